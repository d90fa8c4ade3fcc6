import { likelyRange, matchOdds } from '../engine/forecast/match.js';
import { meanScore, type Odds } from '../engine/forecast/odds.js';
import type { Upset } from '../engine/forecast/upset.js';
import { DAY } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Chances, Prospect, Rival, Seat } from '../ladder/prospect.js';
import { shownRating } from '../ladder/standings.js';
import { capitalised } from '../text/characters.js';
import { percent } from './figures.js';
import { sideName } from './game.js';
import { showChange, showRating } from './rating.js';
import { table } from './table.js';
import { count, day, lines, listed, nameOf, plain } from './text.js';

const NO_GAMES = 'has no games yet';
const FEW_GAMES = 15;
const LONG_AWAY = 180 * DAY;
/** The widest range of likely scores that still counts as firm. */
const FIRM_RANGE = 0.25;

/** Whole per cents that add up to 100. Nothing that can happen is shown as 0%. */
export function wholePercents({ win, draw, loss }: Odds): [number, number, number] {
  const exact = [win, draw, loss].map((chance) => 100 * chance);
  const shown = exact.map((each) => (each > 0 ? Math.max(1, Math.round(each)) : 0));
  for (let excess = shown.reduce((sum, each) => sum + each, -100); excess; excess -= Math.sign(excess)) {
    const step = Math.sign(excess);
    const errors = shown.map((each, at) => (each && each - step ? step * (each - (exact[at] ?? 0)) : -Infinity));
    const worst = errors.indexOf(Math.max(...errors));
    shown[worst] = (shown[worst] ?? 0) - step;
  }
  return shown as [number, number, number];
}

const called = (rule: Rule, { name, rating }: Rival): string =>
  name === undefined ? `anyone rated ${showRating(rule, rating)}` : plain(name);

function introduced(rule: Rule, rival: Rival): string {
  const rating = rival.name === undefined ? '' : ` ${showRating(rule, rival.rating, rival.provisional)}`;
  return called(rule, rival) + rating;
}

export const asSide = (name: string): string => (name === 'Home' ? 'at home' : name === 'Away' ? 'away' : `as ${name}`);

function oddsTable(ladder: Ladder, rule: Rule, shown: readonly Chances[]): string {
  const { sides, draws } = ladder.settings;
  const row = (label: string, cells: string[]): string[] => [label, ...cells.filter((_, at) => draws || at !== 1)];
  const rows = shown.flatMap(({ colour, forecast, stakes }) => [
    row(
      sides && colour !== 'neutral' ? capitalised(asSide(sides[colour])) : 'Odds',
      wholePercents(forecast.odds).map((each) => `${each}%`),
    ),
    // Until a first rating is given, no result changes anything.
    ...(stakes.some(Boolean)
      ? [
          row(
            rule.period === 'game' ? ' points' : ' pending',
            stakes.map((stake) => showChange(rule, stake)),
          ),
        ]
      : []),
  ]);
  return table([row('', ['  Win', ' Draw', ' Loss']), ...rows]);
}

function expectation(ladder: Ladder, shown: readonly Chances[]): string {
  const scores = shown.map(({ colour, forecast }) => {
    const side = shown.length > 1 && colour !== 'neutral' ? ` ${asSide(sideName(ladder, colour))}` : '';
    return meanScore(forecast.odds).toFixed(2) + side;
  });
  return `Expected score: ${scores.join(', ')}`;
}

function matchLines(ladder: Ladder, { chances }: Prospect, first: Seat | undefined, games: number): string {
  const inTurn = chances.toSorted((a, b) => Number(b.colour === first) - Number(a.colour === first));
  const { score, ...odds } = matchOdds(
    inTurn.map(({ forecast }) => forecast),
    games,
  );
  // A match can be tied even where a game cannot be drawn.
  const canTie = ladder.settings.draws || games % 2 === 0;
  const [win, tie, loss] = wholePercents({ ...odds, draw: canTie ? odds.draw : 0 });
  const [opening = 'neutral'] = inTurn.map(({ colour }) => colour);
  const start = games % 2 === 1 && opening !== 'neutral' ? `, starting ${asSide(sideName(ladder, opening))}` : '';
  const tenths = Math.round(10 * score);
  return lines(
    `**Match of ${count(games, 'game')}${start}**`,
    `Win ${win}%${canTie ? `, tie ${tie}%` : ''}, loss ${loss}%`,
    `Expected result: ${(tenths / 10).toFixed(1)}–${(games - tenths / 10).toFixed(1)}`,
  );
}

function recordLine({ record, rivals }: Prospect): string | false {
  const times = (score: number): number => record.filter((each) => each === score).length;
  const parts = [count(times(1), 'win'), count(times(0.5), 'draw'), count(times(0), 'loss', 'losses')];
  const told = parts.filter((part) => !part.startsWith('0 ')).join(', ');
  return rivals.every(({ name }) => name !== undefined) && `So far: ${told || 'no games together'}`;
}

/** Why the odds see more in one player, compared with the other, than the ratings do. */
function reasonFor(ladder: Ladder, { rule }: Prospect, lower: Rival, higher: Rival): string {
  const [low, high] = [called(rule, lower), called(rule, higher)];
  const reset = ladder.seasons.resets.findLast(({ carry }) => carry !== 'keep');
  const { history } = ladder;
  const since = ({ number }: Rival): number => history.at(ladder.lastEntryAt).player(number).games;
  const isReset = (rival: Rival): boolean => rival.known.games > 2 * since(rival) && since(rival) < 2 * FEW_GAMES;
  if (lower.rating + lower.pending > higher.rating + higher.pending)
    return 'the odds count games that are still pending';
  if (reset && [lower, higher].some(isReset)) return 'the odds remember the games before the season reset';
  if (lower.name !== undefined && !lower.known.games && lower.known.seed === undefined)
    return `without games, ${low} counts as a typical newcomer here, and not as the start rating`;
  if (lower.provisional && lower.known.games) return `${low} has played better than a new rating can show yet`;
  if (higher.provisional) return `${high}'s rating rests on ${higher.known.games ? 'few' : 'no'} games`;
  if (!lower.known.games) return `by the games here, ${high} looks weaker than the rating shows`;
  if (lower.known.form.weeks - higher.known.form.weeks > 1) return `${low} has been in better form`;
  return `by whom each has played and when, ${low} looks stronger than the ratings show`;
}

function whyFavoured(ladder: Ladder, prospect: Prospect, shown: readonly Chances[]): string | false {
  const { rule, rivals, chances } = prospect;
  const lead = Math.sign(shownRating(rule, rivals[1].rating) - shownRating(rule, rivals[0].rating));
  const [lower, higher] = lead > 0 ? rivals : ([rivals[1], rivals[0]] as const);
  const isFavoured = ({ forecast }: Chances): boolean => {
    const [win, , loss] = wholePercents(forecast.odds);
    return lead * (win - loss) > 0;
  };
  const { colour } = shown.find(isFavoured) ?? {};
  if (!colour) return false;
  const opening = `${capitalised(called(rule, lower))} is rated lower, yet favoured`;
  const overall = chances.reduce((sum, { forecast }) => sum + lead * (forecast.odds.win - forecast.odds.loss), 0);
  if (overall > 0 || colour === 'neutral') return `${opening}: ${reasonFor(ladder, prospect, lower, higher)}.`;
  const side = sideName(ladder, lead > 0 === (colour === 'white') ? 'white' : 'black');
  return `${opening} ${asSide(side)}: here that edge outweighs the gap.`;
}

/** Why little is known of a rival, as it reads after their name. */
function obscurity(ladder: Ladder, { games, lastAt, seed }: Rival['known'], now: number): string | undefined {
  if (!games) return seed === undefined ? NO_GAMES : 'has only a seeded rating';
  if (games < FEW_GAMES) return `has only ${count(games, 'game')}`;
  return now - lastAt > LONG_AWAY ? `last played on ${day(ladder, lastAt)}` : undefined;
}

function roughness(ladder: Ladder, { rivals }: Prospect, shown: readonly Chances[], now: number): string {
  const told = rivals.map(({ name, known }) => name !== undefined && obscurity(ladder, known, now));
  const causes =
    told[0] && told[0] === told[1]
      ? [told[0] === NO_GAMES ? 'neither has played yet' : `each ${told[0]}`]
      : rivals.flatMap(({ name = '' }, at) => (told[at] ? `${plain(name)} ${told[at]}` : []));
  const ranges = shown.map(({ forecast }) => likelyRange(forecast));
  const end = (at: 0 | 1): number => ranges.reduce((sum, range) => sum + range[at], 0) / ranges.length;
  const verdict = causes.length ? `Rough: ${listed(causes)}` : end(1) - end(0) > FIRM_RANGE ? 'Rough' : 'Fairly firm';
  return `-# ${verdict}. The true expected score is likely ${end(0).toFixed(2)} to ${end(1).toFixed(2)}.`;
}

interface OddsAsked {
  readonly colour: Seat | undefined;
  readonly games: number;
  readonly now: number;
}

export function oddsView(ladder: Ladder, prospect: Prospect, { colour, games, now }: OddsAsked): string {
  const { rule, rivals, chances } = prospect;
  const shown = colour && games === 1 ? chances.filter((each) => each.colour === colour) : chances;
  const [own, other] = rivals.map((rival) => introduced(rule, rival));
  return lines(
    `**${rivals[0].name === undefined ? capitalised(own ?? '') : own} v ${other}**`,
    games > 1 && matchLines(ladder, prospect, colour, games),
    oddsTable(ladder, rule, shown),
    games === 1 && expectation(ladder, shown),
    recordLine(prospect),
    whyFavoured(ladder, prospect, shown),
    roughness(ladder, prospect, shown, now),
  );
}

export function showUpset(ladder: Ladder, { game, chance }: Upset<LadderGame>): string {
  const [winner, loser] = game.score === 1 ? [game.white, game.black] : [game.black, game.white];
  const odds = chance < 0.01 ? 'under 1%' : percent(chance);
  return `**Biggest upset:** ${nameOf(ladder, winner)} beat ${nameOf(ladder, loser)} (#${game.number}), with a chance of ${odds}`;
}
