import { refuse } from '../ladder/refusal.js';
import { t } from '../text/text.js';
import { findCrosstables, readCrosstables } from './crosstables/crosstable.js';
import { isGamesExport } from './export.js';
import type { GamesFile, Progress, ReadOptions } from './file.js';
import { GamesBuilder } from './games-builder.js';
import { readPgn } from './pgn/pgn.js';
import { isPgn } from './pgn/scan.js';
import { Unsettled } from './question.js';
import { csvRows } from './sheets/csv.js';
import { readList } from './sheets/list.js';
import { findMemberList, readMemberList } from './sheets/member-list.js';
import type { SheetTable } from './sheets/rows.js';
import { checkSize } from './size.js';
import { decode, encodingQuestions } from './text.js';
import { isTrf, readTrf } from './trf/games.js';
import { quoted } from './wording.js';

// The first bytes of each kind of file.
const OLD_EXCEL = 'd0cf11e0';
const GZIP = '1f8b';
const ZIP = '504b0304';

/** Reports one step's progress as this part of the whole. */
const between =
  (from: number, to: number, onProgress: Progress): Progress =>
  (share) =>
    onProgress(from + share * (to - from));

function readTable(table: SheetTable, games: GamesBuilder, onProgress: Progress): void {
  const crosstables = games.options.columns ? [] : findCrosstables(table);
  const members = crosstables.length > 0 ? undefined : findMemberList(table, games.options.columns);
  games.startList();
  if (crosstables.length > 0) readCrosstables(table, crosstables, games);
  else if (members) readMemberList(table, members, games);
  else readList(table, games, between(0.8, 1, onProgress));
}

async function readWorkbook(bytes: Uint8Array, games: GamesBuilder, onProgress: Progress): Promise<GamesFile> {
  const { sheetsOfGames } = await import('./sheets/xlsx.js');
  const sheets = await sheetsOfGames(bytes, games);
  for (const { name, rows } of sheets) {
    games.note(t('Read the sheet {name}.', { name: quoted(name) }));
    readTable(sheets.length > 1 ? { name, rows } : { rows }, games, onProgress);
  }
  return games.finish('xlsx');
}

const isOtherFormat = (text: string): boolean =>
  text.slice(0, 1000).split('\0').length > 3 || /^\s*(%PDF|<[!?a-z]|\[?\s*\{\s*")/i.test(text.slice(0, 100));

function readText(text: string, games: GamesBuilder, onProgress: Progress): GamesFile {
  if (!text.trim()) refuse(t('The file is empty.'));
  if (!isGamesExport(text) && isPgn(text)) {
    readPgn(text, games, between(0.5, 1, onProgress));
    return games.finish('PGN');
  }
  if (isTrf(text)) {
    readTrf(text, games);
    return games.finish('TRF');
  }
  if (isOtherFormat(text)) refuse(t('This is not a list of games that I can read. Give a CSV, xlsx, PGN or TRF file.'));
  readTable({ rows: csvRows(text, between(0.5, 0.8, onProgress)) }, games, onProgress);
  return games.finish('CSV');
}

/** Recognises a file by its content and reads it, all on the calling thread. Others call `readGames`. */
export async function parseGames(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress: Progress = () => {},
): Promise<GamesFile> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const games = new GamesBuilder(options);
  const signature = buffer.toString('hex', 0, 4);
  onProgress(0);
  if (signature === OLD_EXCEL)
    refuse(t('This is an old Excel file (xls), or one with a password. Save it as xlsx or CSV.'));
  if (signature.startsWith(GZIP)) refuse(t('This file is compressed. Unpack it first.'));
  if (signature === ZIP) return readWorkbook(bytes, games, onProgress);
  checkSize(buffer);
  const { text, codePage } = decode(buffer, options.encoding);
  if (!codePage) return readText(text, games, onProgress);
  try {
    const file = readText(text, games, onProgress);
    return { ...file, offers: [...encodingQuestions(buffer, codePage, file.names), ...file.offers] };
  } catch (error) {
    // The wrong code page may be why the titles or the results made no sense.
    if (!(error instanceof Unsettled)) throw error;
    throw new Unsettled([...error.questions, ...encodingQuestions(buffer, codePage, [])], error.reason);
  }
}
