// Where a list of games has its header, and what each column means: by the option, by its title, or else by its cells.

import { nameKey } from '../../ladder/people/names.js';
import { allOf, code, inline, t, userText } from '../../text/text.js';
import { parseWrittenDate } from '../dates/written-date.js';
import { isPair, outcomeOf } from '../results.js';
import { type Assignment, assignmentsAmong, statedTitles } from './columns-option.js';
import { findRatings, findScore } from './find-extras.js';
import { findPartners, findPlayers } from './find-players.js';
import { checkWhoseResult, findResult } from './find-result.js';
import { headingDate } from './headings.js';
import { columnsOf, filled, LOWEST_HEADER, SAMPLE, type SheetRow, WIDEST } from './rows.js';
import { isNumber, isWords, Sample } from './sample.js';
import { type Columns, type Layout, sidesOf, tellsResult } from './sheet.js';
import { claimsIn, isListMeaning, MEANINGS, titleIs } from './titles.js';

const isFigure = (cell = ''): boolean => isPair(cell) || isNumber(cell) || parseWrittenDate(cell) !== undefined;
const hasFigures = (row: SheetRow): boolean => row.cells.slice(0, WIDEST).some(isFigure);
const isDate = (cell: string): boolean => (!isNumber(cell) || /^(19|20)\d{6}$/.test(cell)) && !!parseWrittenDate(cell);

export function titledColumns({ cells }: SheetRow): Columns {
  const claims = [...claimsIn(cells.slice(0, WIDEST))];
  return Object.fromEntries(claims.map(([meaning, all]) => [meaning, isListMeaning(meaning) ? all : all[0]]));
}

/** Players may be called "Player 1" or "Red" themselves, so a row with figures in it must prove itself further. */
function isHeader(row: SheetRow): boolean {
  const columns = titledColumns(row);
  const named = sidesOf(columns)?.every((side) => /\p{L}/u.test(row.cells[columns[side] ?? 0] ?? ''));
  const hasOtherTitle = (columns.date ?? columns.result ?? columns.winner ?? columns.score1) !== undefined;
  return named === true && (hasOtherTitle || !hasFigures(row));
}

/** A header whose titles name both players. */
export const knownHeader = (rows: readonly SheetRow[]): SheetRow | undefined =>
  rows.slice(0, LOWEST_HEADER).find(isHeader);

/** A header in words that we do not know: the last row above the games that has words where they have figures. */
function unknownHeader(rows: readonly SheetRow[]): SheetRow | undefined {
  const full = rows.filter((row) => filled(row) > 2);
  const ofFigures = columnsOf(full).filter(
    (column) => 2 * full.filter(({ cells }) => isFigure(cells[column])).length >= full.length,
  );
  if (ofFigures.length === 0) return headerOfNames(rows.filter((row) => filled(row) > 1));
  const figuresIn = ({ cells }: SheetRow): number => ofFigures.filter((column) => isFigure(cells[column])).length;
  const firstGame = full.findIndex((row) => 2 * figuresIn(row) > ofFigures.length);
  const above = full.slice(0, Math.max(firstGame, 0)).findLast((row) => figuresIn(row) === 0);
  if (above && titledColumns(above).result !== undefined) return above;
  return above?.cells.some((cell) => cell.length > 1 && typeof outcomeOf(cell) === 'number') ? undefined : above;
}

/** Without any figures, a header stands out only in that players come up again, and titles do not. */
function headerOfNames([first, ...games]: readonly SheetRow[]): SheetRow | undefined {
  const cells = games.flatMap((row) => row.cells.slice(0, WIDEST)).filter(Boolean);
  const distinct = new Set(cells);
  const comeUpAgain = cells.length >= 2 * distinct.size && games.length > 0;
  return comeUpAgain && !first?.cells.some((cell) => distinct.has(cell)) ? first : undefined;
}

/** The row with a title that the `columns` option gives. Short ones may be letters. */
function namedHeader(rows: readonly SheetRow[], option: string): SheetRow | undefined {
  const titles = statedTitles(option)
    .filter((title) => !/^[a-z]{1,2}$/i.test(title))
    .map(nameKey);
  if (titles.length === 0) return undefined;
  return rows.find(
    (row) => filled(row) > 1 && !hasFigures(row) && row.cells.some((cell) => titles.includes(nameKey(cell))),
  );
}

/** Standings often stand to the right of the games, past an empty column. Their "Won" and "Lost" are not the games'. */
function withoutSideTable(header: SheetRow, games: readonly SheetRow[]): SheetRow {
  const { date } = titledColumns(header);
  for (const [gap, title] of header.cells.slice(0, WIDEST).entries()) {
    if (title || !header.cells[gap + 1] || games.some(({ cells }) => cells[gap])) continue;
    const left = { ...header, cells: header.cells.slice(0, gap) };
    const columns = titledColumns(left);
    if (sidesOf(columns) && tellsResult(columns) && columns.date === date) return left;
  }
  return header;
}

/** What the option says of the players or of the result replaces all that the titles say of them. */
function dropOverruled(sample: Sample): void {
  const { stated, columns } = sample;
  const overruled: (keyof Columns)[] = [];
  const sides = sidesOf(stated);
  if (sides) overruled.push('white', 'black', 'player1', 'player2', 'players', 'loser');
  if (tellsResult(stated) && sides?.[0] !== 'winner') overruled.push('result', 'score1', 'score2', 'winner');
  for (const meaning of overruled) if (stated[meaning] === undefined) delete columns[meaning];
}

function checkRivals(sample: Sample, header: SheetRow): void {
  const claims = claimsIn(header.cells.slice(0, WIDEST));
  for (const meaning of [...(sidesOf(sample.columns) ?? []), 'result', 'date'] as const) {
    const rivals = claims.get(meaning) ?? [];
    if (rivals.length < 2 || sample.stated[meaning] !== undefined || sample.columns[meaning] !== rivals[0]) continue;
    const readings = rivals.map((column) => ({
      assignments: [[meaning, column] as const],
      label: sample.nameOf(column),
    }));
    const columns = allOf(readings.map(({ label }) => label));
    sample.ask(t('Columns {columns} could each be {meaning}.', { columns, meaning: code(meaning) }), readings);
  }
}

function findDate(sample: Sample): void {
  const { date, time, day } = sample.columns;
  // A form's timestamp tells when a game was entered, so it serves only if nothing else may be the date.
  const isSure = sample.stated.date !== undefined || !titleIs(sample.title(date), 'timestamp');
  if (date !== undefined && isSure) return;
  // "Time" and "Day" are sometimes the title of the whole date.
  const whole = [time, day].filter((column): column is number =>
    sample.mostly(column, (cell) => !!parseWrittenDate(cell)),
  );
  const [only, ...rivals] = [...whole, ...sample.find(isDate), ...(date === undefined ? [] : [date])];
  if (only === undefined) return;
  if (rivals.length === 0) return void sample.take(['date', only]);
  const readings = [only, ...rivals].map((column) => {
    const example = userText(sample.cells(column)[0]?.slice(0, 80) ?? '');
    return { assignments: [['date', column] as const], label: inline`${sample.nameOf(column)}: ${example}` };
  });
  sample.ask(t('Several columns hold dates, and I cannot tell which is the day of play.'), readings);
}

/** Under "Won" and "Lost", a table of standings has counts beside its one column of names. */
function dropCounts(sample: Sample): void {
  const { player1 } = sample.columns;
  const { sides } = sample;
  if (player1 === undefined || sides.includes(player1) || sidesOf(sample.stated)) return;
  if (!sides.some((side) => sample.mostly(side, isWords))) sample.ignore(...sides);
}

/** Finds the header, if there is one, and what each column means. It asks where the cells fit two readings. */
export function layoutOf(allRows: readonly SheetRow[], option = ''): Layout {
  const rows = allRows.slice(0, SAMPLE);
  const known = knownHeader(rows);
  const header = known ?? namedHeader(rows, option) ?? unknownHeader(rows);
  const games = rows.filter((row) => row.number > (header?.number ?? 0) && filled(row) > 1 && !headingDate(row));
  const assignments: Assignment[] = assignmentsAmong(MEANINGS, option, header);
  const listsAll = option !== '' && statedTitles(option).length === 0;
  const titles = header && !listsAll ? withoutSideTable(header, games) : undefined;
  const sample = new Sample(games, header, titles ? titledColumns(titles) : {}, assignments);
  dropOverruled(sample);
  if (games.length > 0) dropCounts(sample);
  findPlayers(sample);
  if (!listsAll) findPartners(sample);
  if (titles) checkRivals(sample, titles);
  if (!listsAll) findRatings(sample);
  findResult(sample);
  checkWhoseResult(sample, known !== undefined);
  if (!listsAll) findScore(sample);
  if (!listsAll) findDate(sample);
  return { header, titled: known !== undefined, columns: sample.columns, stated: sample.stated };
}
