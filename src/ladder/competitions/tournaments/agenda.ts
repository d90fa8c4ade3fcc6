// What the bot owes a tournament unasked: the next step, and what it has to post.
import { DAY } from '../../../engine/game.js';
import type { Change } from '../../change.js';
import type { Ladder } from '../../ladder.js';
import type { Board } from '../boards.js';
import { Field } from './field.js';
import { decidersDue } from './formats/knockout.js';
import { awaitedBoards, hasFormat, hasNextRound, isComplete } from './progress.js';
import { MAX_TOURNAMENT_BOARDS } from './rules.js';
import { boardsOf, type Round, type Tournament } from './tournament.js';

export type Step = 'deciders' | 'pair' | 'end';

/** The key of the post that tells the host that the bot could not pair the next round. */
export const stuckKey = ({ published }: Tournament): string => `stuck-${published}`;

/** Asked at every write, so it looks at a tournament's results only if something could come of them. */
export function nextStep(ladder: Ladder, tournament: Tournament, now: number): Step | undefined {
  const { rules, terms, rounds } = tournament;
  const latest = rounds.at(-1);
  if (!latest || (!terms.automatic && rules.format !== 'knockout')) return undefined;
  const field = new Field(ladder, tournament, now);
  if (hasFormat(field, 'knockout')) {
    const hasRoom = boardsOf(tournament).length < MAX_TOURNAMENT_BOARDS / 2;
    if (decidersDue(field).length) return hasRoom ? 'deciders' : undefined;
    if (!terms.automatic || awaitedBoards(field).length) return undefined;
  } else if (rounds.findLast(({ boards }) => boards.some((board) => field.isAwaited(board)))) {
    return undefined;
  }
  if (isComplete(field)) return 'end';
  // A host who has taken a round back wants to pair it by hand.
  const isLeftToHost = latest.id !== tournament.published || tournament.notices.has(stuckKey(tournament));
  return hasNextRound(field) && !isLeftToHost ? 'pair' : undefined;
}

export function addDeciders(change: Change, field: Field): void {
  if (!hasFormat(field, 'knockout')) return;
  for (const { white, black } of decidersDue(field)) {
    const seats = { white: field.at(white).seat, black: field.at(black).seat };
    change.add({ type: 'tournament-decider', tournament: field.tournament.number, ...seats });
  }
}

export type Notice = { key: string; at: number } & (
  | { type: 'round'; round: Round }
  | { type: 'reminder' | 'overdue'; round: Round; boards: Board[] }
  | { type: 'decider' | 'forfeited' | 'challenge-reminder'; board: Board }
  | { type: 'end' }
);

/** Those that it has something to post about, now or later. */
export const withNotices = ({ tournaments }: Ladder): Tournament[] =>
  tournaments.all.filter(
    ({ ends, endedBy, notices }) => ends === Infinity || (endedBy === 'bot' && !notices.has('end')),
  );

/** What is still to be posted, each with its time. */
export function noticesOwed(field: Field): Notice[] {
  const { tournament } = field;
  if (tournament.endedBy)
    return tournament.notices.has('end') ? [] : [{ type: 'end', key: 'end', at: tournament.ends }];
  const awaited = new Set(awaitedBoards(field));
  const notices: Notice[] = [];
  const latest = tournament.rounds.at(-1);
  if (latest?.isAutomatic) notices.push({ type: 'round', key: `round-${latest.id}`, at: latest.at, round: latest });
  for (const round of tournament.rounds) {
    const boards = round.boards.filter((board) => awaited.has(board));
    if (boards.length) notices.push(...aboutDeadline(field, round, boards));
  }
  for (const board of awaited) {
    if (tournament.deciders.has(board.number)) {
      notices.push({ type: 'decider', key: `decider-${board.number}`, at: board.from, board });
    }
  }
  for (const challenge of tournament.challenges.values()) {
    const { board, period } = challenge;
    const answer = tournament.answers.get(board.number);
    if (answer?.answer === 'unanswered') {
      notices.push({ type: 'forfeited', key: `forfeited-${board.number}`, at: answer.at, board });
    } else if (awaited.has(board) && !field.ladder.boards.gameOf(board)) {
      const at = board.until - Math.min(2 * DAY, period / 2);
      notices.push({ type: 'challenge-reminder', key: `challenge-${board.number}-${at}`, at, board });
    }
  }
  return notices.filter(({ key }) => !tournament.notices.has(key));
}

/** A reminder halfway and one a day before, and then the host's list. After a break only the latest of these is owed. */
function aboutDeadline({ tournament, now }: Field, round: Round, boards: Board[]): Notice[] {
  if (!round.deadline) return [];
  const { at: deadline, setAt } = round.deadline;
  // A round robin's rounds are all set at once, and each has the time since the one before.
  const before = tournament.rounds[round.number - 2];
  const start = before?.at === round.at ? Math.max(setAt, before.deadline?.at ?? setAt) : setAt;
  const halfway = Math.round((Math.min(start, deadline) + deadline) / 2);
  const reminders = deadline - halfway >= 2 * DAY ? [halfway, deadline - DAY] : [halfway];
  const times = [...reminders, deadline];
  return times
    .filter((_, index) => (times[index + 1] ?? Infinity) > now)
    .map((at) => ({ type: at === deadline ? 'overdue' : 'reminder', key: `due-${round.id}-${at}`, at, round, boards }));
}
