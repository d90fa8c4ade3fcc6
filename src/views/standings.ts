import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Place, shownRating } from '../ladder/standings.js';
import { showChange, showRating, showStep } from './rating.js';
import { table } from './table.js';
import { count, day, nameOf, ordinal, signed } from './text.js';

/** With `earlier` ranks, it shows each player's movement. Under rating periods, what is pending takes the games' place. */
export function standingsTable(
  ladder: Ladder,
  rule: Rule,
  places: Place[],
  earlier?: Map<number, number | undefined>,
): string {
  const anyPending = places.some(({ standing }) => standing.pending !== 0);
  const anyProvisional = places.some((place) => place.provisional);
  const row = ({ player, rank, standing, provisional }: Place): string[] => [
    String(rank ?? '–'),
    ladder.roster.nameOf(player),
    showRating(rule, standing.rating, provisional) + (anyProvisional && !provisional ? ' ' : ''),
    ...(earlier ? [movement(earlier.get(player), rank)] : []),
    anyPending ? showChange(rule, standing.pending) : String(standing.games),
  ];
  const header = ['#', 'Name', 'Rating', ...(earlier ? ['Wk'] : []), anyPending ? 'Pend.' : 'Games'];
  return table([header, ...places.map(row)], 1);
}

function movement(was: number | undefined, rank: number | undefined): string {
  if (rank === undefined) return '';
  if (was === undefined) return 'new';
  return was === rank ? '=' : signed(was - rank);
}

/** Such as `Anna: 23rd, 6 behind Jo`. */
export function ownPlace(ladder: Ladder, rule: Rule, places: Place[], place: Place): string {
  const name = nameOf(ladder, place.player);
  if (place.rank === undefined) {
    const missing = ladder.settings.minGames - place.standing.games;
    return missing > 0 ? `${name}: ${count(missing, 'more game')} to be ranked` : `${name}: not ranked`;
  }
  const own = shownRating(rule, place.standing.rating);
  const above = places.findLast(({ rank, standing }) => rank !== undefined && shownRating(rule, standing.rating) > own);
  if (!above) return `${name}: ${ordinal(place.rank)}`;
  const gap = showStep(rule, own, above.standing.rating).slice(1);
  return `${name}: ${ordinal(place.rank)}, ${gap} behind ${nameOf(ladder, above.player)}`;
}

export const lastTableLine = (ladder: Ladder, asOf: number): string =>
  `As of ${day(ladder, asOf)}, when the last game was played`;
