// A club night from its sign-up to its end, and who may do what there.

import { local } from '../calendar.js';
import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { isBarred } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Board } from './board-list.js';
import { isAvailable, isPlayable } from './boards.js';
import type { Night } from './night-list.js';

/** As many as one message can notify. */
export const MAX_PRESENT = 80;

/** A ladder has one at a time. */
export function runningNight({ nights }: Ladder, now: number): Night | undefined {
  const night = nights.all.at(-1);
  return night && now < night.ends ? night : undefined;
}

/** Who can be paired, in the order they came. */
export function entrants(ladder: Ladder, night: Night): number[] {
  const players = new Set([...night.present].map((player) => ladder.roster.resolve(player)));
  return [...players].filter((player) => isAvailable(ladder, player));
}

export const boardsOf = (night: Night): Board[] => night.rounds.flatMap(({ boards }) => boards);

export const isUnfinished = (ladder: Ladder, board: Board): boolean =>
  isPlayable(ladder, board) && !ladder.boards.gameOf(board);

/** Gives its number. Its name is the event's, so it has to be new. */
export function openNight(change: Change, member: Member, title: string | undefined): number {
  const { ladder, now } = change;
  checkNotBarred(ladder, member);
  const isTaken = (name: string): boolean => ladder.events.named(name) !== undefined;
  const date = local(now, ladder.settings.timeZone).toFormat('d MMM yyyy');
  const dated = `${title ?? 'Club night'} ${date}`;
  let name = title && !isTaken(title) ? title : dated;
  for (let repeat = 2; isTaken(name); repeat++) name = `${dated} (${repeat})`;
  change.add({ type: 'night', event: change.eventNamed(name), host: change.actor });
  return ladder.nights.all.length + 1;
}

export function joinNight(change: Change, night: Night, member: Member): void {
  checkNotBarred(change.ladder, member);
  if (!admit(change, night, change.actor)) refuse('You are in already. `Leave` takes you out of the next round.');
}

/** Gives false if they are in already. */
export function admit(change: Change, night: Night, player: number): boolean {
  const present = entrants(change.ladder, night);
  if (present.includes(player)) return false;
  if (change.ladder.isSuspended(player)) refuse('That player is suspended from this ladder.');
  if (present.length >= MAX_PRESENT) refuse(`This night is full, at ${MAX_PRESENT} players.`);
  change.add({ type: 'attendance', night: night.number, player, present: true });
  return true;
}

/** Gives false if they are not in. Their boards stay, since the games may have been played. */
export function dismiss(change: Change, night: Night, player: number): boolean {
  const numbers = [...night.present].filter((each) => change.ladder.roster.resolve(each) === player);
  for (const each of numbers) change.add({ type: 'attendance', night: night.number, player: each, present: false });
  return numbers.length > 0;
}

/** Its host and the moderators run a night. If the host is suspended or forgotten, any of its players may. */
export function checkRunsNight(ladder: Ladder, night: Night, player: number | undefined, isModerator: boolean): void {
  const host = ladder.roster.resolve(night.host);
  const hosts = isAvailable(ladder, host) ? [host] : entrants(ladder, night);
  if (isModerator || (player !== undefined && hosts.includes(player))) return;
  refuse('Only whoever opened this night, or a moderator, can do that.');
}

function checkNotBarred(ladder: Ladder, member: Member): void {
  if (isBarred(ladder, member.id)) refuse('You are suspended from this ladder. Ask a moderator about it.');
}
