import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { DAY, HOUR } from '../../engine/game.js';
import { nameKey } from '../../ladder/people/names.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { type Text, t, userText } from '../../text/text.js';
import type { GamesBuilder } from '../games-builder.js';
import { ask, type FileChoice } from '../question.js';
import { quoted, withCommas } from '../wording.js';
import { cleanCell } from './cell.js';
import { byFitness, FITNESS } from './likeliest.js';
import type { SheetTable } from './rows.js';
import { withWholeNames } from './whole-names.js';

const MOST_UNPACKED_MIB = 100;
const MOST_CELLS = 20_000_000;
const MOST_PARTS = 5000;
// Deflate packs about 1,000 to 1 at best, so a step overshoots the cap by 16 MiB at most.
const STEP = 16 * 1024;

type NamedTable = Required<SheetTable>;

/** Counts the bytes as they come out, because the sizes that an archive states need not be true. */
function unpack(bytes: Uint8Array): Record<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    if (parts.size > MOST_PARTS) refuse(t('The workbook has over {most, number} parts.', { most: MOST_PARTS }));
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_UNPACKED_MIB * 2 ** 20) {
        refuse(
          t('The workbook unpacks to more than {most} MiB, the limit. Save the sheet of games as CSV.', {
            most: MOST_UNPACKED_MIB,
          }),
        );
      }
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The library fills in every empty cell up to the last used one, which one stray cell can put billions away. */
function cellsSpanned(xml: Buffer): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row] of xml.toString('latin1').matchAll(/ r="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return cleanCell(String(cell ?? ''));
  const at = Math.round(cell.getTime() / 1000) * 1000;
  if (!(Math.abs(at) < 1e14)) return '#DATE';
  const [day = '', time = ''] = new Date(at).toISOString().slice(0, 19).split('T');
  const sinceEpoch = at - SPREADSHEET_EPOCH;
  // A time without a day, which may be a score such as 25:23.
  if (sinceEpoch >= 0 && sinceEpoch < 10 * DAY) return `${Math.floor(sinceEpoch / HOUR)}${time.slice(2)}`;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

async function sheetsOf(bytes: Uint8Array): Promise<NamedTable[]> {
  const parts = unpack(bytes);
  if (parts['content.xml']) refuse(t('This is an OpenDocument file. Save it as xlsx or CSV.'));
  if (!parts['xl/workbook.xml'])
    refuse(t('This is a zip archive, or a damaged workbook. Give the CSV, xlsx, PGN or TRF file itself.'));
  if (Object.values(parts).reduce((sum, xml) => sum + cellsSpanned(xml), 0) > MOST_CELLS) {
    refuse(
      t('The workbook spans more than {most, number} cells, the limit. Save the sheet of games as CSV.', {
        most: MOST_CELLS,
      }),
    );
  }
  const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: withWholeNames(
      data.flatMap((row, at) =>
        row.some((cell) => cell !== null) ? [{ number: at + 1, cells: row.map(textOf) }] : [],
      ),
    ),
  }));
}

const listOf = (sheets: readonly NamedTable[]): Text => withCommas(sheets.slice(0, 10).map(({ name }) => quoted(name)));
const severalHoldGames = (sheets: readonly NamedTable[]): Text =>
  t('Several sheets may hold games: {sheets}.', { sheets: listOf(sheets) });
const choiceOf = ({ name }: NamedTable): FileChoice => ({ label: userText(name), value: name });
const ALL: FileChoice = { label: t('All sheets that hold games'), value: 'all' };

/** The sheet that holds the games, or those that the options choose. */
export async function sheetsOfGames(bytes: Uint8Array, games: GamesBuilder): Promise<NamedTable[]> {
  const { sheet, columns } = games.options;
  const sheets = await sheetsOf(bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return refuse(t('This workbook is damaged or cut short. Save it again, as xlsx or CSV.'));
  });
  const chosen = sheet && (sheets.find(({ name }) => nameKey(name) === nameKey(sheet)) ?? sheets[Number(sheet) - 1]);
  if (chosen) return [chosen];
  if (sheet && sheet !== 'all')
    refuse(
      t('There is no sheet {sheet}. The workbook has {sheets}.', { sheet: quoted(sheet), sheets: listOf(sheets) }),
    );
  const ranked = byFitness(sheets, columns);
  const best = ranked[0] ?? refuse(t('The workbook has no sheets.'));
  const possible = ranked.filter(({ fitness }) => fitness > FITNESS.numbers);
  const equals = best.fitness > FITNESS.none ? ranked.filter(({ fitness }) => fitness === best.fitness) : [best];
  if (sheet) return equals;
  const choices = [...new Set([...equals, ...possible])].map(choiceOf);
  // One may be a copy of another, so taking all could count games twice.
  if (equals.length > 1) ask({ option: 'sheet', text: severalHoldGames(equals), choices: [ALL, ...choices] });
  if (possible.length < 2) return [best];
  const text = severalHoldGames(possible);
  if (best.fitness < FITNESS.crosstable) ask({ option: 'sheet', text, choices });
  games.offer({ option: 'sheet', text, choices: choices.slice(1) });
  return [best];
}
