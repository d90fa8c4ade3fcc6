import { nameKey } from '../../ladder/people/names.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { recognise } from '../recognise.js';
import { isOwnResult, isPair, numberIn, outcomeOf, pairIn, plain } from '../results.js';
import { quoted } from '../wording.js';
import { spellDate } from './date-spelling.js';
import {
  type Columns,
  filled,
  type Layout,
  letterOf,
  type Row,
  sidesOf,
  type Table,
  tellsResult,
  WIDEST,
} from './sheet.js';
import { claimsIn, MEANINGS } from './titles.js';

/** The rows that are looked at to find the layout. */
export const SAMPLE = 200;
const LOWEST_HEADER = 50;
const HOW = 'Say what each column holds with the `columns` option, such as `date,white,black,-,result`.';

const looksLikeGame = (row: Row): boolean =>
  filled(row) > 1 &&
  row.cells.slice(0, WIDEST).some((cell) => isPair(cell) || spellDate(cell) || numberIn(cell) !== undefined);

const titledColumns = (header: Row): Columns =>
  Object.fromEntries([...claimsIn(header.cells.slice(0, WIDEST))].map(([meaning, [column]]) => [meaning, column]));

/** Players may be called "Player 1" or "Red" themselves, so a row with figures in it must prove itself further. */
function isHeader(row: Row): boolean {
  const columns = titledColumns(row);
  const named = sidesOf(columns)?.every((side) => /\p{L}/u.test(row.cells[columns[side] ?? 0] ?? ''));
  return (
    !!named &&
    (!looksLikeGame(row) || (columns.date ?? columns.result ?? columns.winner ?? columns.score1) !== undefined)
  );
}

/** A header in words that we do not know: the last full row of words before the first game. */
function untitledHeader(rows: readonly Row[]): Row | undefined {
  const first = rows.findIndex(looksLikeGame);
  const above = rows.slice(0, Math.max(first, 0)).findLast((row) => filled(row) > 2);
  if (above && titledColumns(above).result !== undefined) return above;
  return above?.cells.some((cell) => cell.length > 1 && typeof outcomeOf(cell) === 'number') ? undefined : above;
}

function checkRivals(header: Row, columns: Columns): void {
  const claims = claimsIn(header.cells.slice(0, WIDEST));
  for (const meaning of [...(sidesOf(columns) ?? []), 'result', 'date'] as const) {
    const [first = 0, second] = claims.get(meaning) ?? [];
    if (second === undefined || columns[meaning] !== first) continue;
    const both = [first, second].map((column) => `${letterOf(column)} (${quoted(header.cells[column] ?? '')})`);
    const remedy = `Choose with the \`columns\` option: \`${meaning}=${letterOf(first)}\`.`;
    refuse(`Columns ${both.join(' and ')} could both be "${meaning}". ${remedy}`);
  }
}

/** 1-0 is White's win wherever White stands, but with the second side named first, 3-1 or "win" may be either's. */
function checkWhoseResult(games: readonly Row[], columns: Columns): void {
  const [one, other] = sidesOf(columns) ?? [];
  if (!one || !other || one === 'winner' || (columns.winner ?? columns.loser) !== undefined) return;
  const [first = 0, second = 0] = [columns[one], columns[other]];
  const isOpen = (cell: string): boolean =>
    pairIn(cell)?.some((side) => side > 1) ?? (one === 'white' && outcomeOf(cell) === 0 && isOwnResult(cell));
  const open = games.map((row) => row.cells[columns.result ?? -1] ?? '').find((cell) => isOpen(plain(cell)));
  if (second >= first || open === undefined) return;
  const [later, earlier] = [letterOf(first), letterOf(second)];
  refuse(
    `Column ${earlier} comes before ${later}, so I cannot tell whose score is first in ${quoted(open)}. ` +
      `Set the \`columns\` option to \`${one}=${later},${other}=${earlier}\` if it is ${later}'s, else to \`player1=${earlier},player2=${later}\`.`,
  );
}

/** Scores that all fall the same way may be the winner's first, if a column of unknown meaning picks a player. */
function checkWinnerFirst(games: readonly Row[], columns: Columns): void {
  const [first = -1, second = -1] = sidesOf(columns)?.map((side) => columns[side]) ?? [];
  const scores = games.map((row) => row.cells[columns.result ?? -1] ?? '').filter(isPair);
  if (scores.length < 2 || scores.some((score) => outcomeOf(score) === 0)) return;
  if ((columns.winner ?? columns.loser) !== undefined) return;
  const naming = (column: number, side: number): number =>
    games.filter(({ cells }) => cells[side] && cells[column] === cells[side]).length;
  const picks = (column: number): boolean =>
    !Object.values(columns).includes(column) &&
    naming(column, second) > 0 &&
    naming(column, first) + naming(column, second) > 0.7 * games.length;
  const column = games[0]?.cells.slice(0, WIDEST).findIndex((_, at) => picks(at)) ?? -1;
  if (column < 0) return;
  refuse(
    `The higher score always comes first, so it may be that of the player in column ${letterOf(column)}. ` +
      `Set the \`columns\` option to \`winner=${letterOf(column)}\` if so, else to \`result=${letterOf(columns.result ?? 0)}\`.`,
  );
}

function columnCalled(title: string, header: Row | undefined): number {
  const titled = header?.cells.findIndex((cell) => nameKey(cell) === nameKey(title)) ?? -1;
  const lettered = Array.from({ length: WIDEST }, (_, column) => letterOf(column)).indexOf(title.toUpperCase());
  if (titled < 0 && lettered < 0) refuse(`No column has the title or letter ${quoted(title)}.`);
  return titled < 0 ? lettered : titled;
}

function statedLayout(rows: readonly Row[], option: string, known: Row | undefined): Layout {
  const items = option.split(/[,;]/).map((item) => item.split('=').map((part) => part.trim()));
  const titles = items.flatMap(([, title]) => (title ? [nameKey(title)] : []));
  const named = rows.find((row) => !looksLikeGame(row) && row.cells.some((cell) => titles.includes(nameKey(cell))));
  const header = known ?? named ?? untitledHeader(rows);
  const stated: Columns = {};
  for (const [position, [word = '', title]] of items.entries()) {
    if (word === '' || word === '-') continue;
    const meaning =
      MEANINGS.find((each) => each === nameKey(word)) ??
      refuse(`${quoted(word)} is not a column's meaning. Use - for a column to ignore, or: ${MEANINGS.join(', ')}.`);
    stated[meaning] = title === undefined ? position : columnCalled(title, header);
  }
  if (titles.length === 0) return { header, titled: true, columns: stated, stated };
  const others = Object.entries(header ? titledColumns(header) : {}).filter(
    ([meaning, column]) =>
      !Object.values(stated).includes(column) &&
      !(sidesOf(stated) && /white|black|player|loser|partner/.test(meaning)) &&
      !(tellsResult(stated) && /result|score|winner/.test(meaning)),
  );
  return {
    header,
    titled: true,
    stated,
    columns: recognise(below(header, rows), header, { ...Object.fromEntries(others), ...stated }),
  };
}

const below = (header: Row | undefined, rows: readonly Row[]): Row[] =>
  rows.filter((row) => row.number > (header?.number ?? 0) && filled(row) > 1);

/** Standings often stand to the right of the games, past an empty column. Their "Won" and "Lost" are not the games'. */
function withoutSideTable(header: Row, games: readonly Row[]): Columns {
  const all = titledColumns(header);
  for (const [gap, title] of header.cells.slice(0, WIDEST).entries()) {
    if (title || !header.cells[gap + 1] || games.some(({ cells }) => cells[gap])) continue;
    const left = titledColumns({ ...header, cells: header.cells.slice(0, gap) });
    if (sidesOf(left) && tellsResult(left) && left.date === all.date) return left;
  }
  return all;
}

function foundLayout(rows: readonly Row[], known: Row | undefined): Layout {
  const header = known ?? untitledHeader(rows);
  const games = below(header, rows);
  const titled = header ? withoutSideTable(header, games) : {};
  if (known) checkRivals(known, titled);
  const columns = recognise(games, header, titled);
  checkWhoseResult(games, columns);
  checkWinnerFirst(games, columns);
  return { header, titled: !!known, columns };
}

/** Whether the players are words, as the counts under "Won" and "Lost" in a table of standings are not. */
function namesPlayers(rows: readonly Row[], { header, columns }: Layout): boolean {
  const names = (sidesOf(columns) ?? []).flatMap((side) =>
    below(header, rows).map((row) => row.cells[columns[side] ?? 0]),
  );
  return names.some((name) => /\p{L}/u.test(name ?? ''));
}

/** Finds the header, if there is one, and what each column means. */
export function layoutOf(allRows: readonly Row[], option: string | undefined): Layout {
  const rows = allRows.slice(0, SAMPLE);
  const known = rows.slice(0, LOWEST_HEADER).find(isHeader);
  const layout = option ? statedLayout(rows, option, known) : foundLayout(rows, known);
  const { header, columns } = layout;
  const sides = sidesOf(columns);
  const isStandings =
    !option && columns.player1 !== undefined && sides?.[0] !== 'player1' && !namesPlayers(rows, layout);
  const first = quoted((header ?? below(header, rows)[0] ?? rows[0])?.cells.slice(0, 12).join(', ') ?? '');
  if (!sides || isStandings) refuse(`I cannot tell which two columns name the players in ${first}. ${HOW}`);
  if (!tellsResult(columns)) refuse(`I cannot tell which column has the result in ${first}. ${HOW}`);
  return layout;
}

/** How much a table looks like a list of games. 0 if it cannot be one. */
function likelihood({ rows }: Table, option: string | undefined): number {
  try {
    const layout = layoutOf(rows, option);
    return rows.at(-1) === layout.header
      ? 0
      : 1 + Number(layout.titled) + 2 * Number(namesPlayers(rows.slice(0, SAMPLE), layout));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its header is that of games, so what is wrong with it is worth telling.
    return rows.slice(0, LOWEST_HEADER).some(isHeader) ? 0.5 : 0;
  }
}

/** The tables that are likeliest to hold games. Failing any, the fullest, whose refusal will say what it lacks. */
export function likeliest<T extends Table>(tables: readonly T[], option: string | undefined): T[] {
  const scores = tables.map((table) => likelihood(table, option));
  const best = Math.max(...scores);
  const size = ({ rows }: T): number => rows.slice(0, SAMPLE).reduce((sum, row) => sum + filled(row), 0);
  const found = tables.filter((_, at) => scores[at] === best);
  return best >= 1 ? found : found.sort((a, b) => size(b) - size(a)).slice(0, 1);
}
