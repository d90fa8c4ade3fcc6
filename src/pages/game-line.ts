// A game in one line, as a chat and a web page both write it.
import type { Score } from '../engine/game.js';
import type { Kind, Status } from '../ladder/games/facts.js';
import { inline, joined, type Text, t } from '../text/text.js';
import type { GameRow } from './games.js';

export const showResult = (score: Score): string => (score === 1 ? '1-0' : score === 0 ? '0-1' : '½-½');

const STATUS_LABELS: Record<Status, Text | undefined> = {
  counted: undefined,
  waiting: t('waiting', {}, 'the state of a game'),
  disputed: t('disputed', {}, 'the state of a game'),
  rejected: t('rejected', {}, 'the state of a game'),
  withdrawn: t('taken back', {}, 'the state of a game'),
  void: t('void', {}, 'the state of a game'),
};

const KIND_LABELS: Record<Kind, Text | undefined> = {
  rated: undefined,
  unrated: t('unrated', {}, 'a kind of game'),
  forfeit: t('forfeit', {}, 'a kind of game'),
};

/** Such as `Anna 1-0 Ben`. */
export function showPairing({ white, black, score, kind }: Pick<GameRow, 'white' | 'black' | 'score' | 'kind'>): Text {
  const label = KIND_LABELS[kind];
  return joined(' ', white.name, showResult(score), black.name, label && inline`(${label})`);
}

/** Such as `#12 Anna 1-0 Ben, void`. */
export function showGameLine(game: GameRow, state = STATUS_LABELS[game.status]): Text {
  return joined(', ', inline`#${game.number} ${showPairing(game)}`, state);
}
