// Two players' odds. Everything is from the first one's side.

import type { Outcomes } from '../engine/analysis/career.js';
import type { Forecaster } from '../engine/forecast/forecaster.js';
import { likelyRange, matchOdds } from '../engine/forecast/match.js';
import { meanScore, type Odds } from '../engine/forecast/odds.js';
import type { SiteRating } from '../engine/forecast/site-rating.js';
import { DAY } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Chances, type OddsPlayer, type Prospect, prospectOf, type Rival, type Seat } from '../ladder/prospect.js';
import { shownRating } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import { recordIn } from './games.js';
import { type SideLabel, sideLabel } from './sides.js';

export interface OddsPage {
  rule: Rule;
  timeZone: string;
  hasDraws: boolean;
  rivals: [OddsRival, OddsRival];
  /** One for each colour asked about. */
  rows: OddsRow[];
  match: MatchOdds | undefined;
  /** In all seasons. Undefined if either rival is only a rating. */
  record: Outcomes | undefined;
  /** Present when the odds favour the lower rating. */
  surprise: Surprise | undefined;
  /** Where the true expected score lies four times in five. */
  likelyScore: { low: number; high: number };
  isRough: boolean;
}

export interface OddsRival {
  /** Undefined for anyone of a rating. */
  name: Text | undefined;
  rating: number;
  provisional: boolean;
  games: number;
  lastPlayedAt: number;
  /** The one that the odds lean on. Its figure can identify them, so it is not for a public page. */
  siteRating: SiteRating | undefined;
  /** Why little is known of them, if so. */
  doubt: 'no-games' | 'only-seed' | 'few-games' | 'long-away' | undefined;
}

export interface OddsRow {
  seat: Seat;
  /** Undefined in a game without sides. */
  side: SideLabel | undefined;
  percents: WholePercents;
  expectedScore: number;
  /** Undefined where no result changes anything, as before a first rating. */
  stakes: Chances['stakes'] | undefined;
}

export interface MatchOdds {
  games: number;
  /** Given where it matters: in an odd number of games. */
  startingSide: SideLabel | undefined;
  canTie: boolean;
  percents: WholePercents;
  /** Each rival's points, in tenths that add up to the games. */
  expectedResult: [number, number];
}

export type Surprise = { lower: OddsRival; higher: OddsRival } & (
  | { reason: 'edge'; side: SideLabel }
  | { reason: SurpriseReason }
);

/** Why the odds see more in the lower-rated rival than the ratings do. */
type SurpriseReason =
  | 'pending-games'
  | 'site-ratings'
  | 'season-reset'
  | 'lower-is-newcomer'
  | 'lower-is-provisional'
  | 'higher-is-provisional'
  | 'higher-is-overrated'
  | 'form'
  | 'opponents';

export interface OddsQuery {
  players: readonly [OddsPlayer, OddsPlayer];
  /** The first player's colour, or in a match the colour that they start with. */
  colour: Seat | undefined;
  games: number;
}

const FEW_GAMES = 15;
const LONG_AWAY = 180 * DAY;
/** The widest range of likely scores that still counts as firm. */
const FIRM_RANGE = 0.25;

export function oddsPage(ladder: Ladder, forecaster: Forecaster, query: OddsQuery, now: number): OddsPage {
  const { sides, draws, timeZone } = ladder.settings;
  const colour = sides ? query.colour : undefined;
  const prospect = prospectOf(ladder, forecaster, query.players, now);
  const { chances } = prospect;
  const shown = colour && query.games === 1 ? chances.filter((each) => each.colour === colour) : chances;
  const [own, other] = prospect.rivals;
  const rivals: OddsPage['rivals'] = [oddsRival(own, now), oddsRival(other, now)];
  const likelyScore = likelyScoreOf(shown);
  return {
    rule: prospect.rule,
    timeZone,
    hasDraws: draws,
    rivals,
    rows: shown.map((each) => oddsRow(ladder, each)),
    match: query.games > 1 ? matchOf(ladder, chances, colour, query.games) : undefined,
    record: own.name && other.name ? recordIn(ladder.games.between(own.number, other.number), own.number) : undefined,
    surprise: surpriseIn(ladder, prospect, shown, now),
    likelyScore,
    isRough: rivals.some(({ doubt }) => doubt) || likelyScore.high - likelyScore.low > FIRM_RANGE,
  };
}

export type WholePercents = [win: number, draw: number, loss: number];

/** Whole per cents that add up to 100. Nothing that can happen is shown as 0%. */
export function wholePercents({ win, draw, loss }: Odds): WholePercents {
  const results = [win, draw, loss].map((chance) => ({
    exact: 100 * chance,
    shown: chance > 0 ? Math.max(1, Math.round(100 * chance)) : 0,
  }));
  let excess = results.reduce((sum, { shown }) => sum + shown, 0) - 100;
  while (excess) {
    // Corrects the figure that was rounded furthest in the direction of the excess.
    const step = Math.sign(excess);
    const error = ({ shown, exact }: (typeof results)[number]): number => step * (shown - exact);
    const adjustable = results.filter(({ shown }) => shown > 0 && shown - step > 0);
    const worst = adjustable.reduce((most, each) => (error(each) > error(most) ? each : most));
    worst.shown -= step;
    excess -= step;
  }
  return results.map(({ shown }) => shown) as WholePercents;
}

const labelOf = (ladder: Ladder, seat: Seat): SideLabel | undefined =>
  seat === 'neutral' ? undefined : sideLabel(ladder, seat);

function oddsRow(ladder: Ladder, { colour, forecast: { odds }, stakes }: Chances): OddsRow {
  return {
    seat: colour,
    side: labelOf(ladder, colour),
    percents: wholePercents(odds),
    expectedScore: meanScore(odds),
    stakes: Object.values(stakes).some(Boolean) ? stakes : undefined,
  };
}

function oddsRival(rival: Rival, now: number): OddsRival {
  const { name, rating, provisional, known, siteRating } = rival;
  return {
    name,
    rating,
    provisional,
    games: known.games,
    lastPlayedAt: known.lastAt,
    siteRating: siteRating?.given,
    doubt: name ? doubtAbout(rival, now) : undefined,
  };
}

function doubtAbout({ known, siteRating }: Rival, now: number): OddsRival['doubt'] {
  const { games, lastAt, seed } = known;
  if (!games) return siteRating || seed === undefined ? 'no-games' : 'only-seed';
  if (games < FEW_GAMES) return 'few-games';
  return now - lastAt > LONG_AWAY ? 'long-away' : undefined;
}

function likelyScoreOf(shown: readonly Chances[]): OddsPage['likelyScore'] {
  const ranges = shown.map(({ forecast }) => likelyRange(forecast));
  const meanOfEnd = (end: 0 | 1): number => ranges.reduce((sum, range) => sum + range[end], 0) / ranges.length;
  return { low: meanOfEnd(0), high: meanOfEnd(1) };
}

function matchOf(ladder: Ladder, chances: readonly Chances[], first: Seat | undefined, games: number): MatchOdds {
  const inTurn = chances[1]?.colour === first ? chances.toReversed() : chances;
  const forecasts = inTurn.map(({ forecast }) => forecast);
  const { score, win, draw, loss } = matchOdds(forecasts, games);
  const isEven = games % 2 === 0;
  // A match can be tied even where a game cannot be drawn.
  const canTie = ladder.settings.draws || isEven;
  const points = Math.round(10 * score) / 10;
  return {
    games,
    startingSide: isEven ? undefined : labelOf(ladder, inTurn[0]?.colour ?? 'neutral'),
    canTie,
    percents: wholePercents({ win, draw: canTie ? draw : 0, loss }),
    expectedResult: [points, games - points],
  };
}

function surpriseIn(ladder: Ladder, prospect: Prospect, shown: readonly Chances[], now: number): Surprise | undefined {
  const { rule, chances } = prospect;
  const [own, other] = prospect.rivals;
  if (shownRating(rule, own.rating) === shownRating(rule, other.rating)) return undefined;
  const isOwnLower = own.rating < other.rating;
  const lowersLead = (win: number, loss: number): number => (isOwnLower ? win - loss : loss - win);
  const favoured = shown.find(({ forecast }) => {
    const [win, , loss] = wholePercents(forecast.odds);
    return lowersLead(win, loss) > 0;
  });
  if (!favoured) return undefined;

  const lower = isOwnLower ? own : other;
  const higher = isOwnLower ? other : own;
  const rivals = { lower: oddsRival(lower, now), higher: oddsRival(higher, now) };
  const overallLead = chances.reduce((sum, { forecast: { odds } }) => sum + lowersLead(odds.win, odds.loss), 0);
  if (overallLead > 0 || favoured.colour === 'neutral') return { ...rivals, reason: reasonFor(ladder, lower, higher) };
  const othersColour = favoured.colour === 'white' ? 'black' : 'white';
  return { ...rivals, reason: 'edge', side: sideLabel(ladder, isOwnLower ? favoured.colour : othersColour) };
}

function reasonFor(ladder: Ladder, lower: Rival, higher: Rival): SurpriseReason {
  if (lower.rating + lower.pending > higher.rating + higher.pending) return 'pending-games';
  if (isFavouredBySite(lower, higher)) return 'site-ratings';
  if (playedMostlyBeforeReset(ladder, lower) || playedMostlyBeforeReset(ladder, higher)) return 'season-reset';
  if (lower.name && !lower.known.games && lower.known.seed === undefined) return 'lower-is-newcomer';
  if (lower.provisional && lower.known.games) return 'lower-is-provisional';
  if (higher.provisional) return 'higher-is-provisional';
  if (!lower.known.games) return 'higher-is-overrated';
  return lower.known.form.weeks - higher.known.form.weeks > 1 ? 'form' : 'opponents';
}

function isFavouredBySite(lower: Rival, higher: Rival): boolean {
  const own = lower.siteRating;
  const other = higher.siteRating;
  if (own && own.scale === other?.scale) return own.given.rating > other.given.rating;
  return [lower, higher].some(({ siteRating, known }) => siteRating && known.games < FEW_GAMES);
}

function playedMostlyBeforeReset(ladder: Ladder, { number, known }: Rival): boolean {
  if (ladder.seasons.resets.every(({ carry }) => carry === 'keep')) return false;
  const thisSeason = ladder.history.at(ladder.lastEntryAt).player(number).games;
  return known.games > 2 * thisSeason && thisSeason < 2 * FEW_GAMES;
}
