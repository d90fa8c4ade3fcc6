// What the two players may still do about a report, and when it passes to the moderators.

import { DAY, MINUTE, opponentOf } from '../../engine/game.js';
import { slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { Ladder } from '../ladder.js';
import { nameOf } from '../naming.js';
import { refuse } from '../refusal.js';
import type { Status } from './facts.js';
import { isCollected, isOpen, isRated, type LadderGame, playsIn } from './games.js';

const REMIND_AFTER = DAY;
const ANSWER_WITHIN = 2 * DAY;
const DISPUTE_WITHIN = 2 * DAY;
const UNDO_WITHIN = 10 * MINUTE;
/** How far back a member can report a game. */
export const OLDEST_DAYS = 14;

/** After this, an unanswered report has passed to the moderators. */
export const CONFIRM_WITHIN = REMIND_AFTER + ANSWER_WITHIN;

export function reporterOf({ roster }: Ladder, game: LadderGame): number | undefined {
  if (game.source.type !== 'report') return undefined;
  const { by } = game.source;
  if (by === undefined) return undefined;
  return playsIn(game, by) ? by : roster.resolve(by);
}

/** The player whose answer a report asks for. */
export function answererOf(ladder: Ladder, game: LadderGame): number | undefined {
  if (game.source.type !== 'report') return undefined;
  const reporter = reporterOf(ladder, game);
  if (reporter !== undefined && playsIn(game, reporter)) return opponentOf(game, reporter);
  // A night's host entered it, or the bot collected it: the loser answers, and Black for a draw.
  return game.score === 0 ? game.white : game.black;
}

export const waitsFor = (ladder: Ladder, game: LadderGame, player: number | undefined): boolean =>
  game.status === 'waiting' && player !== undefined && answererOf(ladder, game) === player;

/** Undefined once the opponent has been reminded, or needs no reminder. */
export function reminderDue(ladder: Ladder, game: LadderGame): number | undefined {
  const needed =
    game.status === 'waiting' && ladder.reports.remindedAt(game.number) === undefined && !barToAnswer(ladder, game);
  return needed ? game.source.at + REMIND_AFTER : undefined;
}

/** When a report that is still unanswered after its reminder passes to the moderators. */
export function overdueAt(ladder: Ladder, game: LadderGame): number | undefined {
  const reminded = ladder.reports.remindedAt(game.number);
  return game.status === 'waiting' && reminded !== undefined ? reminded + ANSWER_WITHIN : undefined;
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

const wasReportedByLoser = (ladder: Ladder, game: LadderGame): boolean =>
  game.score !== 0.5 && reporterOf(ladder, game) === (game.score === 0 ? game.white : game.black);

/** It counts on the loser's word alone. */
const isOwnLoss = (ladder: Ladder, game: LadderGame): boolean =>
  isRated(game) && !game.ruled && wasReportedByLoser(ladder, game);

export function mayDispute(ladder: Ladder, game: LadderGame, now: number): boolean {
  if (game.status === 'waiting') return true;
  const countsBySite = isCollected(game) && game.status === 'counted' && !game.ruled;
  return (countsBySite || isOwnLoss(ladder, game)) && now - game.source.at <= DISPUTE_WITHIN;
}

/** Neither player has had a say in a collected game. */
const isDisputer = (ladder: Ladder, game: LadderGame, player: number | undefined): boolean =>
  isCollected(game) ? playsIn(game, player) : player !== undefined && player === answererOf(ladder, game);

/** Does nothing if the game no longer waits, so that a second press only shows how it stands. */
export function confirmGame(change: Change, game: LadderGame): void {
  checkAnswerer(change, game);
  if (game.status === 'waiting') answer(change, game, 'counted');
}

/** So many game numbers fit a button's id. */
const LONGEST_SERIES = 8;

/** The reports of one sitting that wait for the same answer as this one, oldest first and ending with it. */
export function seriesUpTo(ladder: Ladder, game: LadderGame): LadderGame[] {
  const answerer = answererOf(ladder, game);
  return ladder.games
    .between(game.white, game.black)
    .filter((each) => each.number <= game.number && Math.abs(each.at - game.at) < DAY)
    .filter((each) => waitsFor(ladder, each, answerer) && !barToAnswer(ladder, each))
    .slice(-LONGEST_SERIES);
}

/** Gives those that still waited. All but the last have messages of their own, which a job brings up to date. */
export function confirmSeries(change: Change, games: LadderGame[]): LadderGame[] {
  for (const game of games) confirmGame(change, game);
  const waited = games.filter((game) => game.status === 'waiting');
  const earlier = waited.filter((game) => game !== games.at(-1)).map((game) => game.number);
  if (earlier.length) change.add({ type: 'notice', about: 'outcome', games: earlier, owed: true });
  return waited;
}

/** Refuses unless this player may still say why they disputed a game. */
export function checkMayGiveReason(ladder: Ladder, game: LadderGame, player: number | undefined): void {
  const { number } = game;
  if (!isDisputer(ladder, game, player)) refuse(t('Only whoever disputed #{number} can add a reason.', { number }));
  if (game.status !== 'disputed') refuse(t('#{number} is no longer disputed.', { number }));
  if (ladder.reports.disputeReason(number)) refuse(t('The moderators have your reason already.'));
}

/** The dispute is stated again, so that the reason has a line in the log. */
export function explainDispute(change: Change, game: LadderGame, text: string): void {
  checkMayGiveReason(change.ladder, game, change.actor);
  change.add({ type: 'status', games: [game.number], status: 'disputed', ruling: false });
  change.addDetail({ type: 'reason', about: [game.white, game.black], text });
}

/** Gives false if the game was disputed or struck out already. Unless the moderators are notified now, they are owed a notice. */
export function disputeGame(change: Change, game: LadderGame, areNotified: boolean): boolean {
  if (!isDisputer(change.ladder, game, change.actor)) checkAnswerer(change, game);
  if (!mayDispute(change.ladder, game, change.now)) {
    if (game.status === 'counted')
      refuse(t('#{number} is settled. If it is wrong, ask a moderator to correct it.', { number: game.number }));
    return false;
  }
  answer(change, game, 'disputed');
  if (!areNotified) change.add({ type: 'notice', about: 'dispute', games: [game.number], owed: true });
  return true;
}

/** The winner gives a result that the loser has already reported. */
export function agreeWithLoser(change: Change, game: LadderGame): void {
  const { ladder, actor, now } = change;
  const isWinner = game.status === 'counted' && answererOf(ladder, game) === actor;
  if (isWinner && mayUndo(ladder, game, now)) change.add({ type: 'agreement', game: game.number });
}

/** A loss that the loser reported soon becomes final, even if the winner disputes its details. */
export function mayUndo(ladder: Ladder, game: LadderGame, now: number): boolean {
  if (wasReportedByLoser(ladder, game)) {
    const isUnsettled = isOpen(game) || (isOwnLoss(ladder, game) && !ladder.reports.isAgreed(game.number));
    return isUnsettled && now - game.source.at <= UNDO_WITHIN;
  }
  if (game.status !== 'disputed') return isOpen(game);
  // The dispute is all that is left of the real game, once the opponent can no longer report that.
  return !ladder.seasons.isClosed(game.at) && now - game.at < OLDEST_DAYS * DAY;
}

/** Takes back one of the actor's reports, by default the last, and gives the game as it was. */
export function undoReport(change: Change, number?: number): LadderGame {
  const { ladder, actor, now } = change;
  const isOwn = (game: LadderGame): boolean => game.status !== 'withdrawn' && reporterOf(ladder, game) === actor;
  // A night's host also reports games that are not their own.
  const own = [...ladder.games.of(actor), ...ladder.games.open].filter(isOwn).sort((a, b) => a.number - b.number);
  const game = number === undefined ? own.at(-1) : own.find((each) => each.number === number);
  if (!game) {
    refuse(
      number ? t('You have no report #{number} to take back.', { number }) : t('You have no report to take back.'),
    );
  }
  if (!mayUndo(ladder, game, now)) refuseLateUndo(ladder, game);
  // Taking back an open game leaves even a closed season as it is.
  if (isOpen(game)) change.add({ type: 'status', games: [game.number], status: 'withdrawn', ruling: false });
  else answer(change, game, 'withdrawn');
  change.add({ type: 'notice', about: 'outcome', games: [game.number], owed: true });
  return game;
}

function refuseLateUndo({ reports }: Ladder, { number, status }: LadderGame): never {
  if (status === 'disputed' || reports.isAgreed(number)) {
    refuse(
      t('It is too late to take back #{number}: your opponent has answered it. Ask a moderator about it.', { number }),
    );
  }
  refuse(
    t(
      'It is too late to take back #{number}. You can take back a loss within ten minutes, and any other report until it counts. Ask a moderator to correct it.',
      { number },
    ),
  );
}

export function refuseIfClosed({ seasons }: Ladder, game: LadderGame): void {
  if (seasons.isClosed(game.at)) refuse(t('That game is in a closed season, so only a moderator can settle it now.'));
}

function checkAnswerer({ ladder, actor }: Change, game: LadderGame): void {
  if (actor === answererOf(ladder, game)) return;
  const { number } = game;
  if (isCollected(game)) {
    refuse(
      playsIn(game, actor)
        ? t('Only {name} can confirm #{number}.', { name: nameOf(ladder, opponentOf(game, actor)), number })
        : t('Only the players of #{number} can answer this.', { number }),
    );
  }
  if (actor !== reporterOf(ladder, game)) refuse(t('Only the opponent in #{number} can answer this.', { number }));
  const undo = slash('undo', { game: number });
  refuse(t('Your opponent has to answer this. To take your report back, use {undo}.', { undo }));
}

function answer(change: Change, game: LadderGame, status: Status): void {
  const { ladder } = change;
  refuseIfClosed(ladder, game);
  if (ladder.isSuspended(game.white) || ladder.isSuspended(game.black)) {
    refuse(t('One of the players is suspended, so only a moderator can settle this game.'));
  }
  change.add({ type: 'status', games: [game.number], status, ruling: false });
}

/** Gives the disputes, and the reports against guests, of which no moderator had been told. */
export function clearDisputeNotices(change: Change): number[] {
  const games = [...change.ladder.reports.noticesOwed('dispute')];
  if (games.length) change.add({ type: 'notice', about: 'dispute', games, owed: false });
  return games;
}
