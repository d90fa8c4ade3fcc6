// A game in one line, as a chat and a web page both write it.

import type { Score } from '../../engine/game.js';
import { SIDES } from '../../engine/game.js';
import type { Status } from '../../ladder/games/facts.js';
import type { Side } from '../../ladder/games/games.js';
import { describeGame } from '../../ladder/naming.js';
import { mirrored, type Scoreline } from '../../ladder/scorelines/scoreline.js';
import { decimal, points } from '../../text/figures.js';
import { inline, joined, type Text, t } from '../../text/text.js';
import type { GameRow } from '../games.js';

export function showResult(score: Score): string {
  if (score === 0.5) return '½-½';
  return score === 1 ? '1-0' : '0-1';
}

export const STATUS_LABELS: Record<Status, Text> = {
  counted: '',
  waiting: t('waiting', {}, 'state of a game'),
  disputed: t('disputed', {}, 'state of a game'),
  rejected: t('rejected', {}, 'state of a game'),
  withdrawn: t('taken back', {}, 'state of a game'),
  void: t('void', {}, 'state of a game'),
};

/** Such as `11-7 9-11 11-5`. */
export const showScoreline = (scoreline: Scoreline): Text =>
  joined(' ', ...scoreline.map(([first, second]) => inline`${showPoints(first)}-${showPoints(second)}`));

const showPoints = (value: number): Text => (Number.isInteger(2 * value) ? points(value) : decimal(value, 2));

type Pairing = Pick<GameRow, 'white' | 'black' | 'score' | 'kind' | 'scoreline' | 'isChess'>;

/** In the order in which a game's line names them: outside chess, the winner first. */
export const sidesInLine = (score: Score, isChess: boolean): readonly Side[] =>
  score === 0 && !isChess ? SIDES.toReversed() : SIDES;

function inChessNotation({ white, black, score, scoreline }: Pairing): Text {
  const game = inline`${white.name} ${showResult(score)} ${black.name}`;
  return scoreline ? inline`${game} (${showScoreline(scoreline)})` : game;
}

/** The winner is named first, and so are their points. */
function inWords({ white, black, score, scoreline }: Pairing): Text {
  const game = describeGame(white.name, black.name, score);
  if (!scoreline) return game;
  return inline`${game} ${showScoreline(score === 0 ? mirrored(scoreline) : scoreline)}`;
}

/** Such as `Anna 1-0 Ben` in chess, and `Anna beat Ben 3-1` elsewhere. */
export function showPairing(pairing: Pairing): Text {
  const { kind, isChess } = pairing;
  const game = isChess ? inChessNotation(pairing) : inWords(pairing);
  if (kind === 'rated') return game;
  return kind === 'unrated' ? t('{game} (unrated)', { game }) : t('{game} (forfeit)', { game });
}

/** Such as `#12 Anna 1-0 Ben, void`. An empty `state` leaves that out. */
export function showGameLine(game: GameRow, state = STATUS_LABELS[game.status]): Text {
  return joined(', ', inline`#${game.number} ${showPairing(game)}`, state);
}
