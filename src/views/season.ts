// How a season will end, and how it did.

import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Finale } from '../ladder/seasons/champions.js';
import type { FinalTable } from '../ladder/seasons/final-table.js';
import { championsIn } from '../ladder/seasons/final-table.js';
import type { ResetOptions } from '../ladder/seasons/resets.js';
import type { Season } from '../ladder/seasons/seasons.js';
import { mayBeRanked, type Place, shownRating } from '../ladder/standings.js';
import { ENOUGH_GAMES } from './performance.js';
import { showChange, showRating } from './rating.js';
import type { Card } from './reply.js';
import { ownPlace } from './standings.js';
import { count, day, firstOf, lines, moment, nameOf, plain, points } from './text.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export function showCarry({ carry, recentre }: ResetOptions, rule: Rule): string {
  const start = showRating(rule, rule.start);
  const carried = {
    keep: `Ratings ${recentre ? 'keep their gaps' : 'stay as they are'}; wins, draws and losses start again.`,
    soft: `Every rating moves halfway to ${start}.`,
    fresh: `Everyone starts again at ${start}, with a newcomer's K.`,
  }[carry];
  return recentre && carry !== 'fresh' ? `${carried} The active players' mean returns to ${start}.` : carried;
}

/** Undefined for a season without an end date. */
export function seasonEndLine({ settings, seasons }: Ladder): string | undefined {
  const end = settings.seasonEnd?.at;
  return end === undefined ? undefined : `${plain(seasons.current.name)} ends ${moment(end, 'R')}, on ${moment(end)}.`;
}

export function finaleCard(ladderName: string, ladder: Ladder, finale: Finale): Card {
  const { season, games, places } = finale;
  const rule = ladder.history.ruleAt(season.end - 1);
  const reset = ladder.seasons.resets[season.number - 1];
  const open = ladder.games.open.filter(({ at }) => at >= season.start && at < season.end).length;
  const text = lines(
    games ? `${count(games, 'game')}, ${count(places.length, 'player')}` : 'No games were played.',
    ...podium(ladder, rule, finale),
    passedOver(ladder, finale),
    ...honours(ladder, rule, finale),
    open > 0 && `${count(open, 'open game')} may still change this. A moderator can decide in \`/game pending\`.`,
    reset && `\n**${plain(ladder.seasons.at(season.end).name)} has begun.** ${showCarry(reset, rule)}`,
  );
  return { title: `${plain(ladderName)} · ${plain(season.name)} is over`, text };
}

export const rankNeeds = (games: number): string =>
  `A final rank takes ${count(games, 'game')} in the season, and being in the table at its end.`;

/** Says why the highest rating is not the champion's, if it is not. */
export function passedOver(ladder: Ladder, table: FinalTable): string | undefined {
  const [champion] = championsIn(table);
  const isAbove = ({ player, rank, standing }: Place): boolean =>
    rank === undefined && standing.rating > (champion?.standing.rating ?? Infinity) && mayBeRanked(ladder, player);
  const above = table.places.find(isAbove);
  if (!above) return undefined;
  const name = nameOf(ladder, above.player);
  const { games, losses } = above.standing;
  if (games < table.gamesNeeded) {
    return `-# ${name} is rated higher, but played ${count(games, 'game')} of the ${table.gamesNeeded} needed.`;
  }
  if (losses === games) return `-# ${name} is rated higher, but scored no point.`;
  return `-# ${name} is rated higher, but had left the table by the season's last game.`;
}

function podium(ladder: Ladder, rule: Rule, { places, gamesNeeded }: Finale): string[] {
  const top = places.filter(({ rank }) => rank !== undefined && rank <= MEDALS.length);
  if (places.length && !top.length) return ['Nobody was ranked.', rankNeeds(gamesNeeded)];
  return firstOf(top, 6, ({ rank = 1, player, standing }) => {
    const name = rank === 1 ? `**${nameOf(ladder, player)}**` : nameOf(ladder, player);
    return `${MEDALS[rank - 1]} ${name} ${showRating(rule, standing.rating)}, ${count(standing.games, 'game')}`;
  });
}

function honours(
  ladder: Ladder,
  rule: Rule,
  { performances, season, gamesNeeded }: Finale,
): (string | false | undefined)[] {
  const eligible = performances.filter(({ player }) => mayBeRanked(ladder, player, season.end));
  // The only regular of a short season should not be its best for want of rivals.
  const hasRivals = eligible.filter(({ games }) => games >= ENOUGH_GAMES).length > 1;
  const enough = Math.max(hasRivals ? ENOUGH_GAMES : 1, gamesNeeded);
  const best = eligible.find(({ games, score }) => games >= enough && score > 0);
  const [gainer] = eligible.toSorted((a, b) => b.gain - a.gain);
  return [
    best &&
      `**Best performance${enough > 1 ? ` (${enough}+ games)` : ''}:** ${nameOf(ladder, best.player)} ${showRating(rule, best.lpr)}, ${points(best.score)}/${best.games}`,
    gainer &&
      shownRating(rule, gainer.gain) > 0 &&
      `**Biggest gain:** ${nameOf(ladder, gainer.player)} ${showChange(rule, gainer.gain)}`,
  ];
}

/** One member's part in a closed season. */
export function ownSeason(
  ladder: Ladder,
  { season, places, performances }: Finale,
  player: number | undefined,
): string {
  const rule = ladder.history.ruleAt(season.end - 1);
  const own = performances.find((each) => each.player === player);
  const place = places.find((each) => each.player === player);
  if (!own || !place) return `You had no rated games in ${plain(season.name)}.`;
  return lines(
    `**Your ${plain(season.name)}**`,
    place.rank === undefined ? 'You were not ranked.' : ownPlace(ladder, rule, places, place),
    `You scored ${points(own.score)}/${own.games}, where ${own.expected.toFixed(1)} was expected.`,
    `Performance ${showRating(rule, own.lpr)}, rating ${showChange(rule, own.gain)} to ${showRating(rule, place.standing.rating)}.`,
  );
}

export function championLines(ladder: Ladder, season: Season, champions: Place[]): string {
  const rule = ladder.history.ruleAt(season.end - 1);
  const line = ({ player, standing }: Place): string =>
    `${MEDALS[0]} ${nameOf(ladder, player)} ${showRating(rule, standing.rating)}`;
  return lines(
    `**${plain(season.name)}**, to ${day(ladder, season.end - 1)}`,
    lines(...firstOf(champions, 3, line)) || 'Nobody was ranked.',
  );
}
