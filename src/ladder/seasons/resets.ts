import { idleCutOff, lastActiveAt } from '../../engine/analysis/activity.js';
import { code, slash, t } from '../../text/text.js';
import { local, parseMoment } from '../calendar.js';
import type { Change } from '../change.js';
import type { FactOf } from '../facts.js';
import type { Ladder } from '../ladder.js';
import { nameKey } from '../people/names.js';
import { refuse } from '../refusal.js';
import type { Carry } from '../settings/settings.js';
import { TITLE_RULE } from './final-table.js';

export interface ResetOptions {
  carry: Carry;
  /** Shifts everyone so that the active players' mean is the start rating again. */
  recentre?: boolean | undefined;
  /** The new season's. */
  name?: string | undefined;
}

function checkNameIsNew(ladder: Ladder, name: string | undefined): void {
  if (name && ladder.seasons.all.some((season) => nameKey(season.name) === nameKey(name))) {
    refuse(t('A season already has that name. Choose another, such as one with the year in it.'));
  }
}

export function planReset(
  ladder: Ladder,
  { carry, recentre = false, name }: ResetOptions,
  at: number,
): FactOf<'reset'> {
  checkNameIsNew(ladder, name);
  const { history, idleMs } = ladder;
  const reset = { type: 'reset', at, carry, recentre, idleMs, title: TITLE_RULE } as const;
  if (!recentre) return reset;
  // The mean is that of the latest table, and not of the first two who are back from a break.
  const cutOff = idleCutOff(history, lastActiveAt(history, at, idleMs), idleMs);
  return { ...reset, breakMs: at - idleMs - cutOff };
}

export function resetSeason(change: Change, reset: ResetOptions, at = change.now): void {
  change.add(planReset(change.ladder, reset, at));
  if (reset.name) change.addDetail({ type: 'season', start: at, name: reset.name });
}

/** Refuses a preview's `Confirm` when someone else has reset or undone a season since. */
export function checkSeasonIs(ladder: Ladder, start: number): void {
  if (ladder.seasons.current.start !== start) {
    refuse(t('The season has changed since this preview. Run the command again.'));
  }
}

/** A season that ends on a day includes that day. */
export function parseSeasonEnd(text: string, zone: string, now: number): number {
  const { at, hasTime } = parseMoment(text, zone, now);
  const end = hasTime ? at : local(at, zone).endOf('day').toMillis() + 1;
  if (end > now) return end;
  return refuse(
    t('That has passed. Give a later date, or close the season now with {command}.', {
      command: slash('season reset'),
    }),
  );
}

/** Plans a reset that happens by itself. What `wanted` leaves out stays as it was planned. */
export function scheduleReset(change: Change, wanted: Partial<ResetOptions> & { at: number | undefined }): void {
  const { settings, seasons } = change.ladder;
  const planned = settings.seasonEnd;
  const at = wanted.at ?? planned?.at;
  if (at === undefined) {
    refuse(
      t("Give the season's last day as {date}, such as {example}.", {
        date: code('date'),
        example: code('2026-06-30'),
      }),
    );
  }
  const carry = wanted.carry ?? planned?.carry;
  if (!carry) refuse(t('Say with {carry} what happens to the ratings then.', { carry: code('carry') }));
  const name = wanted.name ?? (planned ? seasons.givenName(planned.at) : undefined);
  checkNameIsNew(change.ladder, name);
  change.add({
    type: 'settings',
    changes: { seasonEnd: { at, carry, recentre: wanted.recentre ?? planned?.recentre } },
  });
  // An earlier plan for the same time may have left its name.
  if (name || seasons.givenName(at)) change.addDetail({ type: 'season', start: at, name: name ?? '' });
}
