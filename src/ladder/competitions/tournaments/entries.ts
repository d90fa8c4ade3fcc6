// Who is in a tournament, who misses which round, and who is not to meet whom.

import { t } from '../../../text/text.js';
import type { Change } from '../../change.js';
import { MAX_ROUNDS, MOST_CHOICES } from '../../limits.js';
import { nameOf } from '../../naming.js';
import { checkNotBarred } from '../../people/fair-play.js';
import type { Member } from '../../people/roster.js';
import { refuse } from '../../refusal.js';
import { isAvailable } from '../seating.js';
import { type Entrant, Field } from './field.js';
import { checkNotOver } from './hosting.js';
import { formatOf, hasFormat } from './progress.js';
import {
  type Attendance,
  hasAbsences,
  hasSchedule,
  MAX_APART,
  MAX_AT_NIGHT,
  MAX_ENTRANTS,
  MAX_ENTRIES,
} from './rules.js';
import { isNight, type Tournament } from './tournament.js';

/** How far ahead a round can be skipped. */
const ROUNDS_AHEAD = MOST_CHOICES;

export function requireEntrant(field: Field, player: number | undefined): Entrant {
  const entrant = field.find(player);
  return entrant?.isIn ? entrant : refuse(t('You have not joined this one.'));
}

export function join(change: Change, field: Field, member: Member): void {
  checkNotBarred(change.ladder, member);
  const added = admit(change, field, [change.actor]);
  if (!added) refuse(t('You are in already. <code>Leave</code> takes you out of the next round.'));
}

export function leave(change: Change, field: Field): void {
  const removed = dismiss(change, field, [change.actor]);
  if (!removed) refuse(t('You have not joined this one.'));
}

/** Gives how many of them were not in yet. */
export function admit(change: Change, field: Field, wanted: readonly number[]): number {
  const { ladder, tournament } = field;
  checkNotOver(field);
  const players = [...new Set(wanted)].filter((player) => !field.find(player)?.isIn);
  if (!players.length) return 0;
  const suspended = players.find((player) => ladder.isSuspended(player));
  if (suspended !== undefined) refuse(t('{name} is suspended from this ladder.', { name: nameOf(ladder, suspended) }));
  checkRoom(field, players);
  change.add({ type: 'tournament-entry', tournament: tournament.number, players, present: true });
  return players.length;
}

function checkRoom(field: Field, players: number[]): void {
  const { tournament, rules, active, entrants } = field;
  const newcomers = players.filter((player) => !field.find(player)).length;
  if (newcomers && hasSchedule(rules) && tournament.rounds.length) {
    refuse(t('The draw is made, so nobody new can enter. A moderator can take it back while it has no results.'));
  }
  if (isNight(tournament) && active.length + players.length > MAX_AT_NIGHT) {
    refuse(t('This night is full, at {count} players.', { count: MAX_AT_NIGHT }));
  }
  // Those who have left keep their line in a table, but not their place on a position ladder.
  const size = rules.format === 'ladder' ? active.length + players.length : entrants.length + newcomers;
  checkFieldSize(size);
  if (tournament.entries.length + players.length > MAX_ENTRIES) {
    refuse(t('Players have come and gone here {most, number} times, the limit.', { most: MAX_ENTRIES }));
  }
}

export function checkFieldSize(size: number): void {
  if (size <= MAX_ENTRANTS) return;
  refuse(t('A tournament has {most} players at most, and that would make {size}.', { most: MAX_ENTRANTS, size }));
}

/** Gives how many of them were in. Their boards stay, since the games may have been played. */
export function dismiss(change: Change, field: Field, players: readonly number[]): number {
  const { ladder, tournament } = field;
  checkNotOver(field);
  const numbers = [...tournament.present].filter((number) => players.includes(ladder.roster.resolve(number)));
  if (!numbers.length) return 0;
  change.add({ type: 'tournament-entry', tournament: tournament.number, players: numbers, present: false });
  for (const round of tournament.attendance.keys()) {
    if (round >= field.nextRound) clearAttendance(change, tournament, round, players);
  }
  return new Set(numbers.map((number) => ladder.roster.resolve(number))).size;
}

/** Those who were still in at the end of the latest other tournament: of this format, if there was one. */
export function playersLastTime(field: Field): number[] {
  const { ladder, now, rules } = field;
  const others = ladder.tournaments.all.filter((each) => each !== field.tournament && each.rounds.length);
  const last = others.findLast((each) => each.rules.format === rules.format) ?? others.at(-1);
  const players = last ? new Field(ladder, last, now).activePlayers : [];
  return players.filter((player) => isAvailable(ladder, player));
}

/** The rounds that are still to be paired, in the formats in which one can be skipped. */
export function comingRounds(field: Field): number[] {
  if (!hasAbsences(field.rules)) return [];
  const last = formatOf(field).length(field) ?? MAX_ROUNDS;
  const count = Math.max(0, Math.min(ROUNDS_AHEAD, last - field.tournament.rounds.length));
  return Array.from({ length: count }, (_, ahead) => field.nextRound + ahead);
}

/** What it would count as, if they skipped that round. A Swiss gives no half point in its last. */
export function absenceFor(field: Field, entrant: Entrant, round: number): Attendance {
  if (!hasFormat(field, 'swiss')) return 'excused';
  const rounds = [...field.tournament.attendance.keys()];
  const taken = rounds.filter((other) => other !== round && field.attendance(other, entrant) === 'excused').length;
  return taken < field.rules.halfPointByes && round < field.rules.rounds ? 'excused' : 'absent';
}

export function skipRound(change: Change, field: Field, round: number, isSkipping: boolean): void {
  checkNotOver(field);
  const entrant = requireEntrant(field, change.actor);
  if (!comingRounds(field).includes(round)) refuse(t('Round {round} is paired already. Ask a moderator.', { round }));
  const attendance = isSkipping ? absenceFor(field, entrant, round) : null;
  markAttendance(change, field, round, [entrant.player], attendance);
}

/** For a Keizer's next round. A newcomer joins by it. */
export function checkIn(change: Change, field: Field, member: Member): void {
  checkNotBarred(change.ladder, member);
  if (!comingRounds(field).length) refuse(t('The last round is paired already.'));
  admit(change, field, [change.actor]);
  markAttendance(change, field, field.nextRound, [change.actor], 'here');
}

/** A host can also mark a past round, for those who were not paired in it. */
export function markAttendance(
  change: Change,
  field: Field,
  round: number,
  players: readonly number[],
  attendance: Attendance | null,
): void {
  const { ladder, tournament } = field;
  checkNotOver(field);
  const paired = field.pairedIn(round);
  const playing = players.find((player) => paired.includes(player));
  if (playing !== undefined) refuse(t('{name} was paired in round {round}.', { name: nameOf(ladder, playing), round }));
  const isNews = (player: number): boolean => tournament.attendance.get(round)?.get(player) !== attendance;
  const changed = players.filter(isNews);
  clearAttendance(change, tournament, round, changed);
  if (attendance === null || !changed.length) return;
  change.add({ type: 'tournament-attendance', tournament: tournament.number, round, players: changed, attendance });
}

function clearAttendance(change: Change, tournament: Tournament, round: number, of: readonly number[]): void {
  const marked = [...(tournament.attendance.get(round)?.keys() ?? [])];
  const players = marked.filter((number) => of.includes(change.ladder.roster.resolve(number)));
  if (!players.length) return;
  change.add({ type: 'tournament-attendance', tournament: tournament.number, round, players, attendance: null });
}

/** Keeps two players from meeting, or lets them again. */
export function toggleApart(change: Change, field: Field, one: number, other: number): void {
  const { ladder, tournament } = field;
  checkNotOver(field);
  const isThisPair = (pair: readonly number[]): boolean =>
    pair.every((number) => [one, other].includes(ladder.roster.resolve(number)));
  const pairs = tournament.apart.filter((pair) => !isThisPair(pair)).map((pair): [number, number] => [...pair]);
  if (pairs.length === tournament.apart.length) pairs.push([one, other]);
  if (pairs.length > MAX_APART) refuse(t('{most} pairs at most can be kept apart.', { most: MAX_APART }));
  change.add({ type: 'tournament-apart', tournament: tournament.number, pairs });
}
