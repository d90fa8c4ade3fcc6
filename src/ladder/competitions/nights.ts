// A club night from its sign-up to its end, and who may do what there.

import { slash, t } from '../../text/text.js';
import { local } from '../calendar.js';
import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { isBarred } from '../people/fair-play.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Board } from './board-list.js';
import { isAvailable, isPlayable } from './boards.js';
import type { Night, Round } from './night-list.js';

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

/** Those with a board or the bye. */
export function playersIn({ roster }: Ladder, { boards, bye }: Round): number[] {
  const players = boards.flatMap(({ white, black }) => [white, black]);
  if (bye !== undefined) players.push(bye);
  return [...new Set(players.map((player) => roster.resolve(player)))];
}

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
  checkNotOver(night, change.now);
  checkNotBarred(change.ladder, member);
  const isAdded = admit(change, night, change.actor);
  if (!isAdded) refuse(t('You are in already. <code>Leave</code> takes you out of the next round.'));
}

export function leaveNight(change: Change, night: Night): void {
  checkNotOver(night, change.now);
  const isRemoved = dismiss(change, night, change.actor);
  if (!isRemoved) refuse(t('You are not in.'));
}

export function endNight(change: Change, night: Night, isModerator: boolean): void {
  checkNotOver(night, change.now);
  checkRunsNight(change.ladder, night, change.actor, isModerator);
  change.add({ type: 'night-end', night: night.number });
}

/** Gives false if they are in already. */
export function admit(change: Change, night: Night, player: number): boolean {
  const present = entrants(change.ladder, night);
  if (present.includes(player)) return false;
  if (change.ladder.isSuspended(player)) refuse(t('That player is suspended from this ladder.'));
  if (present.length >= MAX_PRESENT) refuse(t('This night is full, at {count} players.', { count: MAX_PRESENT }));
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
  refuse(t('Only whoever opened this night, or a moderator, can do that.'));
}

export function checkNotOver(night: Night, now: number): void {
  if (now >= night.ends) refuse(t('That night is over. {pairings} opens another.', { pairings: slash('pairings') }));
}

function checkNotBarred(ladder: Ladder, member: Member): void {
  if (isBarred(ladder, member.id)) refuse(t('You are suspended from this ladder. Ask a moderator about it.'));
}
