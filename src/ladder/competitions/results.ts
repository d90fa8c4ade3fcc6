// Entering a board's result. A board gets one game, whoever enters it and however often.

import { opposite, type Score, scoreOf } from '../../engine/game.js';
import { code, slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import { isOpen, type LadderGame } from '../games/games.js';
import { reportGame } from '../games/reporting.js';
import { correctGame, recordGame, settleGames } from '../games/rulings.js';
import { agreeWithLoser, confirmGame, waitsFor } from '../games/waiting.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Board } from './board-list.js';
import { isPlayable, seated, sitsAt } from './boards.js';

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
  const outcome = compare(known, actor, score);
  if (outcome.type === 'agrees') agreeWithLoser(change, known);
  if (outcome.type === 'differs' || !waitsFor(ladder, known, actor)) return outcome;
  confirmGame(change, known);
  return { ...outcome, type: 'confirmed' };
}

/** A result from whoever runs a night. */
export interface HostResult {
  member: Member;
  isModerator: boolean;
  /** White's. */
  score: Score;
  /** The number of the game that they saw on that board. No other is corrected. */
  seen: number;
  channel: string;
}

/** Any member can be a host, so only a moderator's word counts at once. A host's stands as the winner's report. */
export function enterAsHost(change: Change, board: Board, result: HostResult): BoardOutcome {
  const { ladder, actor } = change;
  const { member, score, channel } = result;
  const { white, black } = seated(ladder, board);
  if (!isPlayable(ladder, board)) refuse(t('That board is off: one of its players can no longer play here.'));
  const known = ladder.boards.gameOf(board);
  if (result.isModerator) return known ? overrule(change, known, white, result) : record(change, board, score);
  if (sitsAt(ladder, board, actor)) {
    const ownScore = actor === white ? score : opposite(score);
    return enterOwnResult(change, member, board, ownScore, channel);
  }
  if (known) return compare(known, white, score);
  return score === 0
    ? report(change, requireMember(ladder, black), board, 1, channel)
    : report(change, requireMember(ladder, white), board, score, channel);
}

/** The buttons mean a rated game, so they do not confirm a report of another kind. */
function compare(game: LadderGame, player: number, score: Score): BoardOutcome {
  const isOtherKind = isOpen(game) && game.kind !== 'rated';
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
    opponent: requireMember(ladder, side === 'white' ? black : white),
    score,
    colour: ladder.settings.sides ? side : undefined,
    channel,
    // The board is open, so this is none of the games that the two already have.
    another: true,
  });
  change.add({ type: 'board-game', board: board.number, game });
  return { type: 'reported', game };
}

/** A result that comes after the night is dated by its round. */
function record(change: Change, board: Board, score: Score): BoardOutcome {
  const { ladder, now } = change;
  const at = now < board.until ? now : board.from;
  const game = recordGame(change, {
    ...seated(ladder, board),
    at,
    score,
    neutral: !ladder.settings.sides,
    kind: 'rated',
  });
  change.add({ type: 'board-game', board: board.number, game });
  return { type: 'recorded', game };
}

/** `white` is the board's. The game may have been played the other way round. */
function overrule(change: Change, game: LadderGame, white: number, { score, seen }: HostResult): BoardOutcome {
  const outcome = compare(game, white, score);
  if (outcome.type === 'agrees' && isOpen(game)) {
    settleGames(change, [game.number], 'counted');
    return { ...outcome, type: 'accepted' };
  }
  if (outcome.type === 'agrees' || game.number !== seen) return outcome;
  const kind = isOpen(game) ? 'rated' : undefined;
  correctGame(change, game, { score: game.white === white ? score : opposite(score), kind });
  return { ...outcome, type: 'corrected' };
}

const requireMember = ({ roster }: Ladder, player: number): Member =>
  roster.memberOf(player) ?? refuse(t('One of the players has no account here. Ask a moderator to enter that result.'));
