import { nameKey } from '../ladder/names.js';
import { Refusal, refuse } from '../ladder/refusal.js';
import { spellDate } from './date-spelling.js';
import { isPair, isResultTurnedDate, numberIn, outcomeOf } from './results.js';
import { claimsIn, MEANINGS, type Meaning } from './titles.js';
import { quoted } from './wording.js';

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export type Columns = Partial<Record<Meaning, number>>;

export interface Layout {
  readonly header: Row | undefined;
  /** Whether the header's titles were understood, as opposed to the columns being recognised by what they hold. */
  readonly titled: boolean;
  readonly columns: Columns;
}

/** The rows that are looked at to find the layout. */
export const SAMPLE = 200;
const WIDEST = 300;

const SIDES = [
  ['white', 'black'],
  ['player1', 'player2'],
  ['winner', 'loser'],
  ['white', 'player2'],
  ['player1', 'black'],
] as const;

/** The meanings of the two columns that name the players. */
export const sidesOf = (columns: Columns): readonly [Meaning, Meaning] | undefined =>
  SIDES.find((pair) => pair.every((meaning) => columns[meaning] !== undefined));

const tellsResult = ({ result, winner, score1, score2 }: Columns): boolean =>
  (result ?? winner) !== undefined || (score1 !== undefined && score2 !== undefined);

export const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

const HOW = 'Say what each column holds with the `columns` option, such as `date,white,black,-,result`.';
const filled = (row: Row): number => row.cells.filter(Boolean).length;
const isName = (text: string): boolean => /\p{L}/u.test(text) && !spellDate(text) && !isResultTurnedDate(text);
const looksLikeGame = (row: Row): boolean =>
  filled(row) > 1 && row.cells.some((cell) => isPair(cell) || spellDate(cell) || numberIn(cell) !== undefined);

/** The columns, of those without a meaning yet, in which most cells pass a test. */
function holding(rows: readonly Row[], columns: Columns, test: (cell: string, row: Row) => unknown): number[] {
  const width = Math.min(WIDEST, Math.max(0, ...rows.map((row) => row.cells.length)));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const used = rows.filter((row) => row.cells[column]);
    const passed = used.filter((row) => test(row.cells[column] ?? '', row)).length;
    return !Object.values(columns).includes(column) && used.length > rows.length / 10 && passed > 0.7 * used.length;
  });
}

/** Fills in, from what the cells hold, the meanings that no title gave. A meaning with rivals stays open. */
function recognise(rows: readonly Row[], given: Columns): Columns {
  const columns = { ...given };
  const take = (found: readonly number[], ...meanings: Meaning[]): void => {
    if (found.length === meanings.length) for (const [at, meaning] of meanings.entries()) columns[meaning] = found[at];
  };
  const find = (test: (cell: string, row: Row) => unknown): number[] => holding(rows, columns, test);
  const isResult = (cell: string): boolean => typeof outcomeOf(cell) === 'number';
  if (!tellsResult(columns))
    take(
      find((cell) => isPair(cell) && !/^\d\d:\d\d/.test(cell)),
      'result',
    );
  if (columns.date === undefined && columns.year === undefined) {
    take(
      find((cell) => numberIn(cell) === undefined && spellDate(cell)),
      'date',
    );
  }
  if (!sidesOf(columns)) {
    const repeatsName = (cell: string, row: Row): boolean =>
      isName(cell) && (isResult(cell) || row.cells.filter((other) => other === cell).length > 1);
    const last = find((cell) => isName(cell) && !isResult(cell)).length === 3 ? find(repeatsName).slice(-1) : [];
    if (!tellsResult(columns)) take(last, 'winner');
    take(
      playersAmong(
        rows,
        find((cell) => isName(cell) && !isResult(cell)),
      ),
      'player1',
      'player2',
    );
  }
  const numbers = find((cell) => (numberIn(cell) ?? Number.NaN) < 200).filter((column) => !countsRows(rows, column));
  if (!tellsResult(columns)) take(numbers, 'score1', 'score2');
  if (!tellsResult(columns)) take(find(isResult), 'result');
  return columns;
}

const countsRows = (rows: readonly Row[], column: number): boolean =>
  rows.length > 2 && rows.every((row, at) => Number(row.cells[column]) === Number(rows[0]?.cells[column]) + at);

/** Of several columns of words, the players' are those that have words in common. */
function playersAmong(rows: readonly Row[], candidates: readonly number[]): readonly number[] {
  if (candidates.length <= 2) return candidates;
  const words = candidates.map(
    (column) => new Set(rows.map((row) => nameKey(row.cells[column] ?? '')).filter(Boolean)),
  );
  return candidates.filter((_, a) =>
    words.some((others, b) => a !== b && [...others].some((word) => words[a]?.has(word))),
  );
}

function titledColumns(header: Row, strict: boolean): Columns {
  const claims = claimsIn(header.cells.slice(0, WIDEST));
  const columns: Columns = Object.fromEntries([...claims].map(([meaning, [column]]) => [meaning, column]));
  const sides = sidesOf(columns);
  for (const meaning of strict && sides ? ([...sides, 'result', 'date'] as const) : []) {
    const [first = 0, second] = claims.get(meaning) ?? [];
    if (second === undefined) continue;
    const both = [first, second].map((column) => `${letterOf(column)} (${quoted(header.cells[column] ?? '')})`);
    refuse(
      `Columns ${both.join(' and ')} could both be "${meaning}". Choose with the \`columns\` option: \`${meaning}=${letterOf(first)}\`.`,
    );
  }
  return columns;
}

function statedLayout(rows: readonly Row[], option: string, known: Row | undefined): Layout {
  const items = option.split(/[,;]/).map((item) => item.split('=').map((part) => part.trim()));
  const titles = items.flatMap(([, title]) => (title ? [nameKey(title)] : []));
  const named = rows.find((row) => !looksLikeGame(row) && row.cells.some((cell) => titles.includes(nameKey(cell))));
  const header = known ?? named ?? untitledHeader(rows);
  const stated: Columns = {};
  for (const [position, [word = '', title]] of items.entries()) {
    if (word === '' || word === '-') continue;
    const meaning = MEANINGS.find((each) => each === nameKey(word));
    if (!meaning)
      refuse(`${quoted(word)} is not a column's meaning. Use - for a column to ignore, or: ${MEANINGS.join(', ')}.`);
    stated[meaning] = title === undefined ? position : columnCalled(title, header);
  }
  const fromTitles = Object.entries(header && titles.length > 0 ? titledColumns(header, false) : {}).filter(
    ([meaning, column]) =>
      !Object.values(stated).includes(column) &&
      !(sidesOf(stated) && /white|black|player|loser/.test(meaning)) &&
      !(tellsResult(stated) && /result|score|winner/.test(meaning)),
  );
  return { header, titled: true, columns: { ...Object.fromEntries(fromTitles), ...stated } };
}

function columnCalled(title: string, header: Row | undefined): number {
  const titled = header?.cells.findIndex((cell) => nameKey(cell) === nameKey(title)) ?? -1;
  const lettered = Array.from({ length: WIDEST }, (_, column) => letterOf(column)).indexOf(title.toUpperCase());
  if (titled < 0 && lettered < 0) refuse(`No column has the title or letter ${quoted(title)}.`);
  return titled < 0 ? lettered : titled;
}

/** A header in words that we do not know: the last full row of words before the first game. */
function untitledHeader(rows: readonly Row[]): Row | undefined {
  const first = rows.findIndex(looksLikeGame);
  const above = rows.slice(0, Math.max(first, 0)).findLast((row) => filled(row) > 2);
  return above?.cells.some((cell) => cell.length > 1 && typeof outcomeOf(cell) === 'number') ? undefined : above;
}

/** Finds the header, if there is one, and what each column means. */
export function layoutOf(allRows: readonly Row[], option: string | undefined): Layout {
  const rows = allRows.slice(0, SAMPLE);
  const known = rows.slice(0, 50).find((row) => sidesOf(titledColumns(row, false)) && !row.cells.some(isPair));
  const header = known ?? untitledHeader(rows);
  const games = rows.filter((row) => row.number > (header?.number ?? 0) && filled(row) > 1);
  const layout = option
    ? statedLayout(rows, option, known)
    : { header, titled: !!known, columns: recognise(games, known ? titledColumns(known, true) : {}) };
  const first = quoted((layout.header ?? games[0] ?? rows[0])?.cells.slice(0, 12).join(', ') ?? '');
  if (!sidesOf(layout.columns)) refuse(`I cannot tell which two columns name the players in ${first}. ${HOW}`);
  if (!tellsResult(layout.columns)) refuse(`I cannot tell which column has the result in ${first}. ${HOW}`);
  return layout;
}

/** Those of several tables that hold games: the ones with a known header, if any has one. */
export function holdingGames<T extends { readonly rows: readonly Row[] }>(
  tables: readonly T[],
  option: string | undefined,
): T[] {
  const readable = tables.flatMap((table) => {
    try {
      const { header, titled } = layoutOf(table.rows, option);
      return table.rows.at(-1) === header ? [] : [{ table, titled }];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  return readable.filter(({ titled }) => titled || !readable.some((other) => other.titled)).map(({ table }) => table);
}

/** The table with most in it, whose refusal is the one worth showing when none holds games. */
export function fullest<T extends { readonly rows: readonly Row[] }>(tables: readonly T[]): T | undefined {
  const size = ({ rows }: T): number => rows.slice(0, SAMPLE).reduce((sum, row) => sum + filled(row), 0);
  return tables.toSorted((a, b) => size(b) - size(a))[0];
}
