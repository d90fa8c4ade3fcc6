// What the two players may still do about a report, and when it passes to the moderators.
import { DAY, MINUTE, opponentOf } from '../../engine/game.js';
import type { Change } from '../change.js';
import type { Status } from '../facts.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import { isOpen, type LadderGame } from './games.js';

const REMIND_AFTER = DAY;
const SILENCE = 2 * DAY;
const DISPUTE_WITHIN = 2 * DAY;
const UNDO_WITHIN = 10 * MINUTE;

/** After this, an unanswered report has passed to the moderators. */
export const ANSWER_WITHIN = REMIND_AFTER + SILENCE;

export function reporterOf({ roster }: Ladder, game: LadderGame): number | undefined {
  if (game.source.type !== 'report') return undefined;
  const { by } = game.source;
  return by === game.white || by === game.black ? by : roster.resolve(by);
}

/** The player whose answer a report asks for. */
export function answererOf(ladder: Ladder, game: LadderGame): number | undefined {
  const reporter = reporterOf(ladder, game);
  if (reporter === undefined) return undefined;
  if (reporter === game.white || reporter === game.black) return opponentOf(game, reporter);
  // A night's host entered it: the loser answers, and Black for a draw.
  return game.score === 0 ? game.white : game.black;
}

export const waitsFor = (ladder: Ladder, game: LadderGame, player: number | undefined): boolean =>
  game.status === 'waiting' && player !== undefined && answererOf(ladder, game) === player;

/** Undefined once the opponent has been reminded, or needs no reminder. */
export function reminderDue(ladder: Ladder, game: LadderGame): number | undefined {
  const needed = game.status === 'waiting' && !ladder.reminders.has(game.number) && !barToAnswer(ladder, game);
  return needed ? game.source.at + REMIND_AFTER : undefined;
}

/** When the silence after a reminder has lasted too long. */
export function overdueAt(ladder: Ladder, game: LadderGame): number | undefined {
  const reminded = ladder.reminders.get(game.number);
  return game.status === 'waiting' && reminded !== undefined ? reminded + SILENCE : undefined;
}

/** Why the opponent cannot answer a report, if they cannot. */
export function barToAnswer(ladder: Ladder, game: LadderGame): 'closed' | 'suspended' | 'gone' | undefined {
  if (ladder.seasons.isClosed(game.at)) return 'closed';
  if (ladder.isSuspended(game.white) || ladder.isSuspended(game.black)) return 'suspended';
  const answerer = answererOf(ladder, game);
  return answerer === undefined || !ladder.roster.accountOf(answerer) ? 'gone' : undefined;
}

export function needsModerator(ladder: Ladder, game: LadderGame, now: number): boolean {
  if (!isOpen(game)) return false;
  return (
    game.status === 'disputed' ||
    barToAnswer(ladder, game) !== undefined ||
    (overdueAt(ladder, game) ?? Infinity) <= now
  );
}

const isOwnLoss = (ladder: Ladder, game: LadderGame): boolean => {
  const loser = game.score === 0 ? game.white : game.black;
  return game.status === 'counted' && !game.ruled && game.score !== 0.5 && reporterOf(ladder, game) === loser;
};

export function mayDispute(ladder: Ladder, game: LadderGame, now: number): boolean {
  return game.status === 'waiting' || (isOwnLoss(ladder, game) && now - game.source.at <= DISPUTE_WITHIN);
}

/** Does nothing if the game no longer waits, so that a second press only shows how it stands. */
export function confirmGame(change: Change, game: LadderGame): void {
  checkAnswerer(change, game);
  if (game.status === 'waiting') answer(change, game, 'counted');
}

export function disputeGame(change: Change, game: LadderGame): void {
  checkAnswerer(change, game);
  if (mayDispute(change.ladder, game, change.now)) answer(change, game, 'disputed');
  else if (game.status === 'counted')
    refuse(`#${game.number} is settled. If it is wrong, ask a moderator to correct it.`);
}

/** Takes back one of the actor's reports, by default the last, and gives its number. */
export function undoReport(change: Change, number?: number): number {
  const { ladder, actor, now } = change;
  const isWanted = (game: LadderGame): boolean =>
    game.status !== 'withdrawn' && reporterOf(ladder, game) === actor && (number ?? game.number) === game.number;
  // A night's host also reports games that are not their own.
  const own = [...ladder.games.of(actor), ...ladder.games.open].filter(isWanted).sort((a, b) => a.number - b.number);
  const game = own.at(-1) ?? refuse(`You have no report${number ? ` #${number}` : ''} to take back.`);
  if (isOpen(game)) {
    // This leaves even a closed season as it is.
    change.add({ type: 'status', games: [game.number], status: 'withdrawn', ruling: false });
  } else if (isOwnLoss(ladder, game) && now - game.source.at <= UNDO_WITHIN) {
    answer(change, game, 'withdrawn');
  } else {
    refuse(
      `Your report #${game.number} is settled. You can take one back while it waits, or a loss within ten minutes. Ask a moderator to correct it.`,
    );
  }
  return game.number;
}

export function refuseIfClosed({ seasons }: Ladder, game: LadderGame): void {
  if (seasons.isClosed(game.at)) refuse('That game is in a closed season, so only a moderator can settle it now.');
}

function checkAnswerer({ ladder, actor }: Change, game: LadderGame): void {
  if (actor === answererOf(ladder, game)) return;
  refuse(
    actor === reporterOf(ladder, game)
      ? `Your opponent has to answer this. To take your report back, use \`/undo game:${game.number}\`.`
      : `Only the opponent in #${game.number} can answer this.`,
  );
}

function answer(change: Change, game: LadderGame, status: Status): void {
  const { ladder } = change;
  refuseIfClosed(ladder, game);
  if (ladder.isSuspended(game.white) || ladder.isSuspended(game.black)) {
    refuse('One of the players is suspended, so only a moderator can settle this game.');
  }
  change.add({ type: 'status', games: [game.number], status, ruling: false });
}
