import type { GameRatings } from '../../engine/forecast/site-rating.js';
import { opposite } from '../../engine/game.js';
import type { Colour } from '../../engine/pairing/results.js';
import { parseGameLink } from '../../ladder/games/links.js';
import { nameKey } from '../../ladder/people/names.js';
import { mirrored } from '../../ladder/scorelines/scoreline.js';
import { code, t } from '../../text/text.js';
import { isGamesExport } from '../export.js';
import type { Progress, Unrated } from '../file.js';
import type { GamesBuilder, WrittenGame } from '../games-builder.js';
import { gameRatings } from '../ratings.js';
import { isBye, isNo, isPair, isYes, outcomeOf } from '../results.js';
import { quoted } from '../wording.js';
import { cellWords, wholeMatcher } from '../words/words.js';
import { assignmentsOf } from './columns-option.js';
import { SheetDates } from './dates.js';
import { headingDate } from './headings.js';
import { layoutOf } from './layout.js';
import { codeQuestion } from './result-column.js';
import { SheetResults, UnknownCode } from './row-result.js';
import { filled, type SheetRow, type SheetTable } from './rows.js';
import { SheetScores } from './scores.js';
import { RowFault, Sheet } from './sheet.js';
import { titleHas } from './titles.js';
import { addUnplayed } from './unplayed.js';

const isFriendly = wholeMatcher(cellWords('friendly'));
const isFooter = wholeMatcher(String.raw`#\D.*|${cellWords('total')}\b.*`);

const ROWS_NAMED = 5;

function firstRows(rows: SheetRow[]): string {
  const numbers = rows.slice(0, ROWS_NAMED).map(({ number }) => number);
  return numbers.join(', ') + (rows.length > ROWS_NAMED ? ' …' : '');
}

/** A heading, a rule, a total, or formulas that wait for the next game. */
function hasNoGame(row: SheetRow, sheet: Sheet, results: SheetResults): boolean {
  if (headingDate(row)) return true;
  // A whole game in one cell was typed with another separator.
  if (filled(row) === 1) return !/[;,\t|].+[;,\t|].*\d[-:]\d/.test(row.cells.join('').slice(0, 300));
  const players = sheet.players(row).filter((name) => !/^[-:= ]*$/.test(name));
  if (players.length === 2 && !players.every((name) => /^\d+$/.test(name))) return false;
  if (isPair(results.textOf(row, 'result'))) return false;
  return players.length === 0 || isFooter(row.cells.find(Boolean) ?? '');
}

function ratingsIn(row: SheetRow, sheet: Sheet, colour: Colour | undefined): GameRatings | undefined {
  if (!sheet.has('rating1') && !sheet.has('rating2')) return undefined;
  const first = sheet.cell(row, 'rating1');
  const second = sheet.cell(row, 'rating2');
  const origin = { site: parseGameLink(sheet.cell(row, 'link'))?.site };
  if (sheet.ratesByColour) return colour && gameRatings(first, second, origin);
  return colour === 'black' ? gameRatings(second, first, origin) : gameRatings(first, second, origin);
}

function gameIn(
  row: SheetRow,
  sheet: Sheet,
  results: SheetResults,
  scores: SheetScores,
  dates: SheetDates,
  isOwn: boolean,
): WrittenGame | Unrated | RowFault {
  const [first, second] = sheet.players(row);
  if (!isOwn && (isBye(first) || isBye(second))) return 'bye';
  if (!isOwn && sheet.isDoubles(row)) return 'doubles';
  if (!first || !second)
    return outcomeOf(sheet.cell(row, 'result')) === 'bye' ? 'bye' : new RowFault(t("A player's name is missing."));
  const score = results.outcome(row);
  // Only an unquoted 0,5 at the row's end may spill.
  if (sheet.spills(row) && (typeof score !== 'number' || sheet.layout.columns.result !== sheet.width - 1)) {
    return new RowFault(t('It has more cells than the header. Put quotes around a value that contains the separator.'));
  }
  if (typeof score !== 'number') return score;
  const rated = sheet.cell(row, 'rated');
  if (isNo(rated) || isFriendly(rated)) return 'friendly';
  if (sheet.hasHandicap(row)) return 'handicap';
  const when = dates.when(row);
  if (when instanceof RowFault) return when;
  const colour = sheet.colour(row);
  const neutral = sheet.cell(row, 'neutral');
  if (!/^-?$/.test(neutral) && !isYes(neutral) && !isNo(neutral)) {
    return new RowFault(
      t('{value} under {column} is not yes or no.', { value: quoted(neutral), column: code('neutral') }),
    );
  }
  const swapped = colour === 'black';
  const scoreline = scores.of(row, score);
  return {
    where: sheet.where(row),
    white: swapped ? second : first,
    black: swapped ? first : second,
    outcome: swapped ? opposite(score) : score,
    neutral: isYes(neutral) || !colour,
    when,
    round: Number.parseInt(sheet.cell(row, 'round'), 10),
    event: sheet.cell(row, 'event'),
    link: sheet.cell(row, 'link'),
    scoreline: scoreline && swapped ? mirrored(scoreline) : scoreline,
    ratings: ratingsIn(row, sheet, colour),
    isOwn,
  };
}

/** The second row of each pair, if a sheet of players and opponents has its games once from each side. */
function mirrorRows(sheet: Sheet, results: SheetResults, builder: GamesBuilder): ReadonlySet<SheetRow> {
  const mirrors = new Set<SheetRow>();
  if (!titleHas(sheet.title(sheet.sides[1]), 'opponent')) return mirrors;
  const unanswered = new Map<string, number>();
  let games = 0;
  for (const row of sheet.paired) {
    const score = results.outcome(row);
    if (typeof score !== 'number' || sheet.players(row).some(isBye)) continue;
    const [first, second] = sheet.players(row).map(nameKey);
    const date = sheet.cell(row, 'date');
    const own = `${date} ${first} ${second} ${score}`;
    const other = `${date} ${second} ${first} ${opposite(score)}`;
    const waiting = unanswered.get(other) ?? 0;
    if (waiting > 0) {
      mirrors.add(row);
      unanswered.set(other, waiting - 1);
    } else {
      unanswered.set(own, (unanswered.get(own) ?? 0) + 1);
    }
    games++;
  }
  if (2 * mirrors.size >= 0.9 * games) return mirrors;
  // Two who swap colours and play again give such rows too, so only the club can tell.
  if (mirrors.size > 0) {
    const rows = firstRows([...mirrors]);
    builder.note(
      t(
        'These rows mirror another of their day, and count as games of their own: {rows}. Delete any that tell one game twice.',
        { rows },
      ),
    );
  }
  return new Set();
}

/** Reads a list of games, one a row. */
export function readList(table: SheetTable, games: GamesBuilder, onProgress: Progress): void {
  const layout = layoutOf(table.rows, games.options.columns);
  const sheet = new Sheet(table, layout);
  const results = new SheetResults(sheet, games.options.results);
  const scores = new SheetScores(sheet, results, games.options.results);
  const dates = new SheetDates(sheet, games);
  const mirrors = mirrorRows(sheet, results, games);
  const isExport = isGamesExport(layout.header?.cells.join() ?? '');
  const passedOver: SheetRow[] = [];
  for (const [index, row] of sheet.rows.entries()) {
    if (index % 10_000 === 0) onProgress(index / sheet.rows.length);
    dates.pass(row);
    if (hasNoGame(row, sheet, results)) passedOver.push(row);
    else if (!mirrors.has(row)) {
      // A row that someone has added to an export has no game's number.
      const isOwn = isExport && sheet.cell(row, 'round') !== '';
      const found = gameIn(row, sheet, results, scores, dates, isOwn);
      if (found instanceof UnknownCode)
        games.offer(codeQuestion(found.code, sheet.players(row), games.options.results));
      if (found === 'bye' || found === 'forfeit') addUnplayed(row, found, sheet, games);
      if (found instanceof RowFault) games.bad(sheet.where(row), found.cause);
      else if (typeof found === 'string') games.skip(found);
      else games.add(found);
    }
  }
  const fromLeft = assignmentsOf(layout.columns).sort(([, one], [, other]) => one - other);
  games.noteColumns(fromLeft, layout.header);
  if (passedOver.length > 0) {
    games.note(
      t('Passed over {count, plural, one {# row} other {# rows}} without a game: {rows}.', {
        count: passedOver.length,
        rows: firstRows(passedOver),
      }),
    );
  }
  if (mirrors.size > 0) games.note(t('Games that stand once for each player count once.'));
}
