import { opposite } from '../engine/game.js';
import { nameKey } from '../ladder/people/names.js';
import type { Collector, Found } from './collector.js';
import type { Progress, Unrated } from './file.js';
import { isBye, isPair, outcomeOf } from './results.js';
import { SheetDates } from './sheets/dates.js';
import { layoutOf } from './sheets/layout.js';
import { SheetResults } from './sheets/results.js';
import { Fault, filled, letterOf, type Row, Sheet, type Table, YES } from './sheets/sheet.js';
import { counted, quoted } from './wording.js';

const NO = /^(|0(\.0)?|-|n|no|false|nee|nein|falsch|onwaar)$/i;
const UNRATED = /^(0|n|no|false|nee|nein|falsch|onwaar|unrated|casual|friendly)$/i;
const FOOTER = /^(#\D|(grand )?totals?\b|totaal\b|summe\b|gesamt\b)/i;

const firstRows = (rows: Row[]): string =>
  rows
    .slice(0, 5)
    .map(({ number }) => number)
    .join(', ') + (rows.length > 5 ? ' …' : '');

/** A heading, a rule, a total, or formulas that wait for the next game. */
function isAside(row: Row, sheet: Sheet, results: SheetResults): boolean {
  // A whole game in one cell was typed with another separator.
  if (filled(row) === 1) return !/[;,\t|].+[;,\t|].*\d[-:]\d/.test(row.cells.join('').slice(0, 300));
  const players = sheet.players(row).filter((name) => !/^[-:= ]*$/.test(name));
  if (players.length === 2 && !players.every((name) => /^\d+$/.test(name))) return false;
  return (players.length === 0 || FOOTER.test(row.cells.find(Boolean) ?? '')) && !isPair(results.textOf(row, 'result'));
}

function gameIn(row: Row, sheet: Sheet, results: SheetResults, dates: SheetDates): Found | Unrated | Fault {
  const [first, second] = sheet.players(row);
  if (isBye(first) || isBye(second)) return 'bye';
  if (!first || !second)
    return outcomeOf(sheet.cell(row, 'result')) === 'bye' ? 'bye' : new Fault("a player's name is missing");
  if (sheet.cell(row, 'partner').length > 1) return new Fault('it has more than two players');
  const score = results.outcome(row);
  // Only an unquoted 0,5 at the row's end may spill.
  if (sheet.spills(row) && (typeof score !== 'number' || sheet.layout.columns.result !== sheet.width - 1)) {
    return new Fault('it has more cells than the header; put quotes around a value that contains the separator');
  }
  if (typeof score !== 'number') return score;
  if (UNRATED.test(sheet.cell(row, 'rated'))) return 'friendly';
  const when = dates.when(row);
  if (when instanceof Fault) return when;
  const [colour, neutral] = [sheet.colour(row), sheet.cell(row, 'neutral')];
  if (!YES.test(neutral) && !NO.test(neutral)) return new Fault(`${quoted(neutral)} under "neutral" is not yes or no`);
  const swapped = colour === 'black';
  return {
    where: sheet.where(row),
    white: swapped ? second : first,
    black: swapped ? first : second,
    outcome: swapped ? opposite(score) : score,
    neutral: YES.test(neutral) || !colour,
    when,
    turn: Number.parseInt(sheet.cell(row, 'round'), 10),
    event: sheet.cell(row, 'event'),
    link: sheet.cell(row, 'link'),
  };
}

/** The second row of each pair, if a sheet of players and opponents has its games once from each side. */
function mirrorRows(sheet: Sheet, results: SheetResults, { notes }: Collector): ReadonlySet<Row> {
  const mirrors = new Set<Row>();
  if (!/opp|gegner|tegenstander/i.test(sheet.title(sheet.sides[1]))) return mirrors;
  const unanswered = new Map<string, number>();
  let games = 0;
  for (const row of sheet.paired) {
    const score = results.outcome(row);
    if (typeof score !== 'number' || sheet.players(row).some(isBye)) continue;
    const [first, second] = sheet.players(row).map(nameKey);
    const date = sheet.cell(row, 'date');
    const [own, other] = [`${date} ${first} ${second} ${score}`, `${date} ${second} ${first} ${opposite(score)}`];
    const waiting = unanswered.get(other) ?? 0;
    if (waiting > 0) mirrors.add(row);
    unanswered.set(waiting > 0 ? other : own, waiting > 0 ? waiting - 1 : (unanswered.get(own) ?? 0) + 1);
    games++;
  }
  if (2 * mirrors.size >= 0.9 * games) return mirrors;
  // Two who swap colours and play again give such rows too, so only the club can tell.
  if (mirrors.size > 0) {
    notes.add(
      `These rows mirror another of their day, and count as games of their own: ${firstRows([...mirrors])}. Delete any that tell one game twice.`,
    );
  }
  return new Set();
}

/** Reads the games in a CSV file or on one sheet. */
export function readTable(table: Table, games: Collector, onProgress: Progress): void {
  const layout = layoutOf(table.rows, games.options.columns);
  const sheet = new Sheet(table, layout);
  const results = new SheetResults(sheet, games.options.results);
  const dates = new SheetDates(sheet, games);
  const mirrors = mirrorRows(sheet, results, games);
  const asides: Row[] = [];
  games.startList();
  for (const [index, row] of sheet.rows.entries()) {
    if (index % 10_000 === 0) onProgress(index / sheet.rows.length);
    dates.pass(row);
    if (isAside(row, sheet, results)) asides.push(row);
    else if (!mirrors.has(row)) {
      const found = gameIn(row, sheet, results, dates);
      if (found instanceof Fault) games.bad(sheet.where(row), found.cause);
      else if (typeof found === 'string') games.skip(found);
      else games.add(found);
    }
  }
  games.columns = Object.entries(layout.columns)
    .sort(([, a], [, b]) => a - b)
    .map(([meaning, column]) => ({ meaning, title: layout.header?.cells[column] || `column ${letterOf(column)}` }));
  if (asides.length > 0)
    games.notes.add(`Passed over ${counted(asides.length, 'row')} without a game: ${firstRows(asides)}.`);
  if (sheet.hasRatedNames) games.notes.add('The ratings in brackets after the names were left out.');
  if (mirrors.size > 0) games.notes.add('Games that stand once for each player count once.');
}
