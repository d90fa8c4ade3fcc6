import { MAX_GAMES } from '../ladder/limits.js';
import { refuse } from '../ladder/refusal.js';
import { t } from '../text/text.js';

const [TAB, LF, CR, SPACE, COMMA, SEMICOLON, BAR, BRACKET] = Buffer.from('\t\n\r ,;|[');
const WHITE_TAG = Buffer.from('[White "');

export const refuseTooManyGames = (): never =>
  refuse(t('The file has more than {most, number} games, the limit.', { most: MAX_GAMES }));

function whiteTags(bytes: Buffer): number {
  let tags = 0;
  for (let at = bytes.indexOf(WHITE_TAG); at >= 0; at = bytes.indexOf(WHITE_TAG, at + 1)) tags++;
  return tags;
}

/** Lines with three cells or more filled, which a title, an empty row and a PGN tag are not. */
function fullRows(bytes: Buffer): number {
  let rows = 0;
  let cells = 0;
  let inCell = false;
  let isTag = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === LF || byte === CR) {
      cells = 0;
      inCell = false;
    } else if (byte === TAB || byte === COMMA || byte === SEMICOLON || byte === BAR) {
      inCell = false;
    } else if (byte > Number(SPACE) && !inCell) {
      if (cells === 0) isTag = byte === BRACKET;
      inCell = true;
      cells++;
      if (cells === 3 && !isTag) rows++;
    }
  }
  return rows;
}

/** Reading a million games takes many seconds, and counting them a fraction of one. One row may be a header. */
export function checkSize(bytes: Buffer): void {
  const games = whiteTags(bytes) || fullRows(bytes) - 1;
  if (games > MAX_GAMES) refuseTooManyGames();
}
