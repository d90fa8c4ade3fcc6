// Entering a board's result. A board gets one game, whoever enters it and however often.

import { z } from 'zod';
import { opposite, type Score, scoreOf } from '../../engine/game.js';
import { code, slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { Kind } from '../games/facts.js';
import { isOpen, type LadderGame, playsIn } from '../games/games.js';
import { asOpponent } from '../games/guests.js';
import { contradiction, reportGame } from '../games/reporting.js';
import { correctGame, recordGame, settleGames } from '../games/rulings.js';
import { agreeWithLoser, confirmGame, mayUndo, reporterOf, waitsFor } from '../games/waiting.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import { fitsResult, mirrored, type Scoreline } from '../scorelines/scoreline.js';
import { addScorelines } from '../scorelines/scorelines.js';
import type { Board } from './boards.js';
import { isPlayable, seated, sitsAt } from './seating.js';

export const ownResultSchema = z.enum(['win', 'draw', 'loss']);
export type OwnResult = z.infer<typeof ownResultSchema>;

export interface BoardOutcome {
  /** `agrees` and `differs` leave the result as it is: the board has a game already. */
  type: 'reported' | 'confirmed' | 'recorded' | 'accepted' | 'corrected' | 'agrees' | 'differs';
  game: number;
}

/** `score` is the member's own. */
export function enterOwnResult(
  change: Change,
  member: Member,
  board: Board,
  score: Score,
  channel: string,
): BoardOutcome {
  const { ladder, actor } = change;
  if (!sitsAt(ladder, board, actor)) refuse(t('Only its two players can give the result of this game.'));
  const known = ladder.boards.gameOf(board);
  if (!known) return report(change, member, board, score, channel);
  const outcome = compare(known, board, actor, score);
  if (outcome.type === 'agrees') agreeWithLoser(change, known);
  if (outcome.type === 'differs' || !waitsFor(ladder, known, actor)) return outcome;
  confirmGame(change, known);
  return { ...outcome, type: 'confirmed' };
}

/** A report takes a score for as long as it could be taken back and made again with one. */
export function checkMayAddScore(ladder: Ladder, game: LadderGame, player: number | undefined, now: number): void {
  const { number } = game;
  if (!playsIn(game, player) || reporterOf(ladder, game) !== player) {
    refuse(t('Only whoever reported #{number} can add its score.', { number }));
  }
  if (game.status === 'disputed' || !mayUndo(ladder, game, now)) {
    refuse(t('It is too late to add a score to #{number}. Ask a moderator about it.', { number }));
  }
}

/** `typed` has the actor's points first, or the winner's: the result is known, and people say "I lost 3-1". */
export function addScore(change: Change, game: LadderGame, typed: Scoreline): void {
  const { ladder, actor, now } = change;
  checkMayAddScore(ladder, game, actor, now);
  const result = scoreOf(game, actor);
  const own = [typed, mirrored(typed)].find((each) => fitsResult(each, result)) ?? refuse(contradiction(typed, result));
  addScorelines(change, [[game.number, game.white === actor ? own : mirrored(own)]]);
}

/** A result from a tournament's host. */
export interface HostResult {
  member: Member;
  isModerator: boolean;
  /** White's. */
  score: Score;
  /** Only a moderator's word makes one. */
  isForfeit: boolean;
  /** The number of the game that they saw on that board. No other is corrected. */
  seen: number;
  channel: string;
}

/** Any member can host a night, so only a moderator's word counts at once. A host's stands as the winner's report. */
export function enterAsHost(change: Change, board: Board, result: HostResult): BoardOutcome {
  const { ladder, actor } = change;
  const { member, score, channel } = result;
  const { white, black } = seated(ladder, board);
  if (!isPlayable(ladder, board)) refuse(t('That board is off: one of its players can no longer play here.'));
  const known = ladder.boards.gameOf(board);
  if (result.isModerator) return known ? overrule(change, known, board, result) : record(change, board, result);
  if (sitsAt(ladder, board, actor)) {
    const ownScore = actor === white ? score : opposite(score);
    return enterOwnResult(change, member, board, ownScore, channel);
  }
  if (known) return compare(known, board, white, score);
  return score === 0
    ? report(change, requireMember(ladder, black), board, 1, channel)
    : report(change, requireMember(ladder, white), board, score, channel);
}

const kindAt = ({ terms }: Board, isForfeit = false): Kind => {
  if (isForfeit) return 'forfeit';
  return terms?.rated === false ? 'unrated' : 'rated';
};

/** The buttons mean a game on the board's terms, so they do not confirm a report of another kind. */
function compare(game: LadderGame, board: Board, player: number, score: Score): BoardOutcome {
  const isOtherKind = isOpen(game) && game.kind !== kindAt(board);
  const agrees = scoreOf(game, player) === score && !isOtherKind;
  return { type: agrees ? 'agrees' : 'differs', game: game.number };
}

function report(change: Change, reporter: Member, board: Board, score: Score, channel: string): BoardOutcome {
  const { ladder, now } = change;
  if (now >= board.until)
    refuse(
      t('These buttons have expired. If you played, use {report}, with {playedOption} for the day.', {
        report: slash('report'),
        playedOption: code('played'),
      }),
    );
  const { white, black } = seated(ladder, board);
  const side = change.playerFor(reporter) === white ? 'white' : 'black';
  const { game } = reportGame(change, reporter, {
    opponent: asOpponent(ladder, side === 'white' ? black : white),
    score,
    colour: ladder.settings.sides ? side : undefined,
    channel,
    // The board is open, so this is none of the games that the two already have.
    another: true,
  });
  change.add({ type: 'board-game', board: board.number, game });
  return { type: 'reported', game };
}

/** A result that comes after its board has closed is dated by its round. */
function record(change: Change, board: Board, { score, isForfeit }: HostResult): BoardOutcome {
  const { ladder, now } = change;
  const at = now < board.until ? now : board.from;
  const game = recordGame(change, {
    ...seated(ladder, board),
    at,
    score,
    neutral: !ladder.settings.sides,
    kind: kindAt(board, isForfeit),
  });
  change.add({ type: 'board-game', board: board.number, game });
  return { type: 'recorded', game };
}

/** The game may have been played with the other colours than the board's. */
function overrule(change: Change, game: LadderGame, board: Board, result: HostResult): BoardOutcome {
  const { score, isForfeit, seen } = result;
  const { white } = seated(change.ladder, board);
  // A game that counts stays rated or unrated, as a moderator may have decided that.
  const keepsKind = !isOpen(game) && !isForfeit && game.kind !== 'forfeit';
  const kind = keepsKind ? game.kind : kindAt(board, isForfeit);
  if (scoreOf(game, white) === score && kind === game.kind) {
    if (!isOpen(game)) return { type: 'agrees', game: game.number };
    settleGames(change, [game.number], 'counted');
    return { type: 'accepted', game: game.number };
  }
  if (game.number !== seen) return { type: 'differs', game: game.number };
  correctGame(change, game, { score: game.white === white ? score : opposite(score), kind });
  return { type: 'corrected', game: game.number };
}

const requireMember = ({ roster }: Ladder, player: number): Member =>
  roster.memberOf(player) ?? refuse(t('One of the players has no account here. Ask a moderator to enter that result.'));
