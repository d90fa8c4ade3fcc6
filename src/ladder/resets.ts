import type { Change } from './change.js';
import type { FactOf } from './facts.js';
import type { Ladder } from './ladder.js';
import { nameKey } from './names.js';
import { refuse } from './refusal.js';
import type { Carry } from './settings.js';

export interface Reset {
  carry: Carry;
  /** Shifts everyone so that the active players' mean is the start rating again. */
  recentre?: boolean | undefined;
  /** The new season's. */
  name?: string | undefined;
}

export function planReset(ladder: Ladder, { carry, recentre = false, name }: Reset, at: number): FactOf<'reset'> {
  if (name && ladder.seasons.all.some((season) => nameKey(season.name) === nameKey(name))) {
    refuse('A season already has that name. Choose another, such as one with the year in it.');
  }
  return { type: 'reset', at, carry, recentre, idleMs: ladder.idleMs };
}

export function resetSeason(change: Change, reset: Reset, at = change.now): void {
  change.add(planReset(change.ladder, reset, at));
  if (reset.name) change.addDetail({ type: 'season', start: at, name: reset.name });
}

/** Refuses a preview's `Confirm` when someone else has reset or undone a season since. */
export function checkSeasonIs(ladder: Ladder, start: number): void {
  if (ladder.seasons.current.start !== start)
    refuse('The season has changed since this preview. Run the command again.');
}
