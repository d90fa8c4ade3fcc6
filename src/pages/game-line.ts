// A game in one line, as a chat and a web page both write it.
import type { Score } from '../engine/game.js';
import type { Status } from '../ladder/games/facts.js';
import { inline, joined, type Text, t } from '../text/text.js';
import type { GameRow } from './games.js';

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

/** Such as `Anna 1-0 Ben`. */
export function showPairing({ white, black, score, kind }: Pick<GameRow, 'white' | 'black' | 'score' | 'kind'>): Text {
  const game = inline`${white.name} ${showResult(score)} ${black.name}`;
  if (kind === 'rated') return game;
  return kind === 'unrated' ? t('{game} (unrated)', { game }) : t('{game} (forfeit)', { game });
}

/** Such as `#12 Anna 1-0 Ben, void`. An empty `state` leaves that out. */
export function showGameLine(game: GameRow, state = STATUS_LABELS[game.status]): Text {
  return joined(', ', inline`#${game.number} ${showPairing(game)}`, state);
}
