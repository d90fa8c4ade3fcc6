// What a tap on a result button comes to. A board gives one game, whoever taps and however often.

import { opposite, type Score, scoreOf } from '../../engine/game.js';
import type { Change } from '../change.js';
import { isOpen, type LadderGame } from '../games/games.js';
import { reportGame } from '../games/reporting.js';
import { correctGame, recordGame, settleGames } from '../games/rulings.js';
import { agreeWithLoser, answererOf, confirmGame } from '../games/waiting.js';
import type { Ladder } from '../ladder.js';
import type { Member } from '../people/roster.js';
import { refuse } from '../refusal.js';
import type { Board } from './board-list.js';
import { isPlayable, seated, sitsAt } from './boards.js';

export interface Tap {
  /** The last two write nothing: the board has its game, which says the same or something else. */
  type: 'reported' | 'confirmed' | 'recorded' | 'accepted' | 'corrected' | 'agrees' | 'differs';
  game: number;
}

/** `score` is the member's own. */
export function tapResult(change: Change, member: Member, board: Board, score: Score, channel: string): Tap {
  const { ladder, actor } = change;
  if (!sitsAt(ladder, board, actor)) refuse('Only its two players can give the result of this game.');
  const known = ladder.boards.gameOf(board);
  if (!known) return report(change, member, board, score, channel);
  const tap = compare(known, actor, score);
  if (tap.type === 'agrees') agreeWithLoser(change, known);
  if (tap.type === 'differs' || known.status !== 'waiting' || answererOf(ladder, known) !== actor) return tap;
  confirmGame(change, known);
  return { ...tap, type: 'confirmed' };
}

/** A result from whoever runs a night. */
export interface BoardResult {
  member: Member;
  isModerator: boolean;
  /** White's. */
  score: Score;
  /** The number of the game that they saw on that board. No other is corrected. */
  seen: number;
  channel: string;
}

/** Any member can be a host, so only a moderator's word counts at once. A host's stands as the winner's report. */
export function enterBoard(change: Change, board: Board, result: BoardResult): Tap {
  const { ladder, actor } = change;
  const { member, score, channel } = result;
  const { white, black } = seated(ladder, board);
  if (!isPlayable(ladder, board)) refuse('That board is off: one of its players can no longer play here.');
  const known = ladder.boards.gameOf(board);
  if (result.isModerator) return known ? overrule(change, known, white, result) : record(change, board, score);
  if (sitsAt(ladder, board, actor))
    return tapResult(change, member, board, actor === white ? score : opposite(score), channel);
  if (known) return compare(known, white, score);
  return score === 0
    ? report(change, memberBehind(ladder, black), board, 1, channel)
    : report(change, memberBehind(ladder, white), board, score, channel);
}

/** A tap means a rated game, so it does not confirm a report of another kind. */
const compare = (game: LadderGame, player: number, score: Score): Tap => ({
  type: scoreOf(game, player) === score && (game.kind === 'rated' || !isOpen(game)) ? 'agrees' : 'differs',
  game: game.number,
});

function report(change: Change, reporter: Member, board: Board, score: Score, channel: string): Tap {
  const { ladder, now } = change;
  if (now >= board.until)
    refuse('These buttons have expired. If you played, use `/report`, with `played` for the day.');
  const { white, black } = seated(ladder, board);
  const isWhite = change.playerFor(reporter) === white;
  const { game } = reportGame(change, reporter, {
    opponent: memberBehind(ladder, isWhite ? black : white),
    score,
    colour: ladder.settings.sides ? (isWhite ? 'white' : 'black') : undefined,
    channel,
    // The board is open, so this is none of the games that the two already have.
    another: true,
  });
  change.add({ type: 'board-game', board: board.number, game });
  return { type: 'reported', game };
}

/** A result that comes after the night is dated by its round. */
function record(change: Change, board: Board, score: Score): Tap {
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
function overrule(change: Change, game: LadderGame, white: number, { score, seen }: BoardResult): Tap {
  const tap = compare(game, white, score);
  if (tap.type === 'agrees' && isOpen(game)) {
    settleGames(change, [game.number], 'counted');
    return { ...tap, type: 'accepted' };
  }
  if (tap.type === 'agrees' || game.number !== seen) return tap;
  const kind = isOpen(game) ? 'rated' : undefined;
  correctGame(change, game, { score: game.white === white ? score : opposite(score), kind });
  return { ...tap, type: 'corrected' };
}

const memberBehind = ({ roster }: Ladder, player: number): Member =>
  roster.memberOf(player) ?? refuse('One of the players has no account here. Ask a moderator to enter that result.');
