import { MAX_GAMES } from '../ladder/limits.js';
import { refuse } from '../ladder/refusal.js';
import { counted } from './wording.js';

const [TAB, LF, CR, SPACE, COMMA, SEMICOLON, BAR, BRACKET] = Buffer.from('\t\n\r ,;|[');
const WHITE_TAG = Buffer.from('[White "');

export const refuseTooManyGames = (): never =>
  refuse(`The file has more than ${counted(MAX_GAMES, 'game')}, the limit.`);

function whiteTags(bytes: Buffer): number {
  let tags = 0;
  for (let at = bytes.indexOf(WHITE_TAG); at >= 0; at = bytes.indexOf(WHITE_TAG, at + 1)) tags++;
  return tags;
}

/** Lines with three cells or more filled, which a title, an empty row and a PGN tag are not. */
function fullRows(bytes: Buffer): number {
  let [rows, cells, inCell] = [0, 0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === LF || byte === CR) [cells, inCell] = [0, false];
    else if (byte === TAB || byte === COMMA || byte === SEMICOLON || byte === BAR) inCell = false;
    else if (byte > Number(SPACE) && !inCell) {
      inCell = true;
      if (cells === 0 && byte === BRACKET) cells = Number.NEGATIVE_INFINITY;
      if (++cells === 3) rows++;
    }
  }
  return rows;
}

/** Reading a million games takes many seconds, and counting them a fraction of one. One row may be a header. */
export function checkSize(bytes: Buffer): void {
  if ((whiteTags(bytes) || fullRows(bytes) - 1) > MAX_GAMES) refuseTooManyGames();
}
