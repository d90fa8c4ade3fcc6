// Files made for the tests, and a short way to read them.
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { parseGames } from '../../src/formats/parse.js';
import { inEnglish } from '../../src/text/render.js';

const worded = ({ option, text, choices }) => ({
  option,
  text: inEnglish(text),
  choices: choices.map(({ label, value }) => ({ label: inEnglish(label), value })),
});

/** With all that the reader says in English. */
export async function read(data, options = {}) {
  const file = await parseGames(Buffer.from(data), options);
  const badRows = file.badRows.map(({ where, cause }) => ({ where: inEnglish(where), cause: inEnglish(cause) }));
  return { ...file, badRows, notes: file.notes.map(inEnglish), offers: file.offers.map(worded) };
}

const RESULTS = { 1: '1-0', 0.5: '½', 0: '0-1' };

/** Such as `2026-01-13 Ann 1-0 Ben`, with `~` after a neutral game. */
export const told = ({ names, games }) =>
  games.map(
    ({ at, white, black, score, neutral }) =>
      `${new Date(at).toISOString().slice(0, 10)} ${names[white]} ${RESULTS[score]} ${names[black]}${neutral ? '~' : ''}`,
  );

/** The games of a file that has no bad row. */
export async function games(data, options = {}) {
  const file = await read(data, options);
  expect(file.badRows).toEqual([]);
  return told(file);
}

/** The question that stops a file. */
export const questionOn = (data, options = {}) =>
  read(data, options).then(
    () => expect.fail('it was read without a question'),
    (error) => (error.questions?.length ? worded(error.questions[0]) : Promise.reject(error)),
  );

/** The options that choosing this label gives. */
export function answer({ option, choices }, label) {
  const choice = choices.find((each) => each.label.includes(label));
  expect(choice, `"${label}" among ${choices.map((each) => each.label).join(' | ')}`).toBeDefined();
  return { [option]: choice.value };
}

const NS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, column, row) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (value instanceof Date) return `<c ${place} s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** The smallest workbook that has these sheets. A sheet is its rows, or their XML. */
export function workbook(sheets) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(name, at + 1))
      .join('');
  const rowsOf = (rows) =>
    rows
      .map(
        (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
      )
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${NS} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${NS}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet ${NS}><sheetData>${Array.isArray(rows) ? rowsOf(rows) : rows}</sheetData></worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 }),
  );
}

export const pgn = (tags, moves = `1. e4 e5 2. Nf3 ${tags.Result}`) =>
  `${Object.entries({ Event: 'Club night', Date: '2026.01.13', White: 'Ann', Black: 'Ben', Result: '1-0', ...tags })
    .map(([tag, value]) => `[${tag} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;

/** A player's line in FIDE's columns. A round is such as `2 w 1`. */
export const entrant = (number, name, ...rounds) =>
  `${`001 ${String(number).padStart(4)}      ${name}`.padEnd(89)}${rounds.map((round) => round.padStart(10)).join('')}\n`;
