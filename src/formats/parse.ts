import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { refuse } from '../ladder/refusal.js';
import { Collector } from './collector.js';
import type { GamesFile, Progress, ReadOptions } from './file.js';
import { isPgn, readPgn } from './pgn.js';
import { csvRows } from './sheets/csv.js';
import { checkSize } from './size.js';
import { readTable } from './table.js';
import { isTrf, readTrf } from './trf.js';
import { quoted } from './wording.js';

const FORMATS = 'Give a CSV, xlsx, PGN or TRF file.';

/** Recognises a file by its content and reads it, all on the calling thread. Others call `readGames`. */
export async function parseGames(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress: Progress = () => {},
): Promise<GamesFile> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const games = new Collector(options);
  const between =
    (from: number, to: number): Progress =>
    (share) =>
      onProgress(from + share * (to - from));
  const signature = buffer.toString('hex', 0, 4);
  onProgress(0);
  if (signature === 'd0cf11e0')
    refuse('This is an old Excel file (xls), or one with a password. Save it as xlsx or CSV.');
  if (signature.startsWith('1f8b')) refuse(`This file is compressed. Unpack it first. ${FORMATS}`);
  if (signature === '504b0304') {
    const { sheetsOfGames } = await import('./sheets/xlsx.js');
    const sheets = await sheetsOfGames(bytes, options);
    for (const { name, rows } of sheets) {
      readTable(sheets.length > 1 ? { name, rows } : { rows }, games, between(0.8, 1));
      games.notes.add(`Read the sheet ${quoted(name)}.`);
    }
    return games.finish('xlsx');
  }
  checkSize(buffer);
  const text = iconv.decode(buffer, detect(buffer) ?? 'utf8');
  if (!text.trim()) refuse('The file is empty.');
  if (isPgn(text)) {
    readPgn(text, games, between(0.5, 1));
    return games.finish('PGN');
  }
  if (isTrf(text)) {
    readTrf(text, games);
    return games.finish('TRF');
  }
  if (text.slice(0, 1000).split('\0').length > 3 || /^\s*(%PDF|<[!?a-z]|\[?\s*\{\s*")/i.test(text.slice(0, 100)))
    refuse(`This is not a list of games that I can read. ${FORMATS}`);
  readTable({ rows: csvRows(text, between(0.5, 0.8)) }, games, between(0.8, 1));
  return games.finish('CSV');
}
