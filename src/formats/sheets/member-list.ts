// A list of members, one a row, with a rating and perhaps the games played.

import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { inline, type Text, t, userText } from '../../text/text.js';
import type { GamesBuilder } from '../games-builder.js';
import { ask } from '../question.js';
import { eloIn, isUnrated, ratingIn } from '../ratings.js';
import { isPair, numberIn } from '../results.js';
import { quoted } from '../wording.js';
import { cellWords, wholeMatcher } from '../words/words.js';
import { type Assignment, assignmentsAmong, optionFor } from './columns-option.js';
import { knownHeader, titledColumns } from './layout.js';
import { columnsOf, filled, LOWEST_HEADER, letterOf, placeOf, SAMPLE, type SheetRow, type SheetTable } from './rows.js';
import { isNumber, isWords } from './sample.js';
import { sidesOf } from './sheet.js';
import { titleHas, titleIs } from './titles.js';

const MEANINGS = ['name', 'rating', 'games'] as const;
const NAMES_A_MEANING = /(^|[,;])\s*(name|rating|games)\s*($|[=,;])/i;

/** As for `/player seed`. More would change nothing. */
const MOST_GAMES = 10_000;

const NOBODY_RATED = t('This looks like a list of members, but nobody in it has a rating.');

const isMemberTitle = wholeMatcher(cellWords('member'));
const isGamesTitle = wholeMatcher(cellWords('gamesPlayed'));
const isFooter = wholeMatcher(`${cellWords('total', 'average')}:?`);
const isNameTitle = (title: string): boolean => titleIs(title, 'person') || isMemberTitle(title);
const isRatingTitle = (title: string): boolean => titleHas(title, 'rating') && !titleHas(title, 'id', 'number');

export interface MemberList {
  readonly header: SheetRow | undefined;
  /** The columns that may be meant. */
  readonly names: readonly number[];
  readonly ratings: readonly number[];
  readonly games: number | undefined;
  /** Under a title that we do not know, the figures may as well be years of birth. */
  readonly isSure: boolean;
}

function headerOf(rows: readonly SheetRow[]): SheetRow | undefined {
  const full = rows.slice(0, LOWEST_HEADER).filter((row) => filled(row) > 1);
  const firstRated = full.findIndex(({ cells }) => cells.some((cell) => eloIn(cell)) && !cells.some(isRatingTitle));
  const above = (firstRated < 0 ? full : full.slice(0, firstRated)).filter(({ cells }) => !cells.some(isNumber));
  const titled = full.find(({ cells }) => cells.some(isRatingTitle) && cells.some(isNameTitle));
  const untitled = above.findLast(({ cells }) => !cells.filter(Boolean).some(isUnrated));
  return titled ?? above.find(({ cells }) => cells.some(isRatingTitle)) ?? untitled;
}

/** The rows under a header, by column. */
class Cells {
  readonly columns: number[];
  readonly #rows: readonly SheetRow[];

  constructor(
    rows: readonly SheetRow[],
    readonly header: SheetRow | undefined,
  ) {
    this.#rows = rows.filter((row) => row.number > (header?.number ?? 0) && filled(row) > 1);
    this.columns = columnsOf(this.#rows);
  }

  title(column: number): string {
    return this.header?.cells[column]?.slice(0, 60) ?? '';
  }

  of(column: number): string[] {
    return this.#rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isUnrated(cell));
  }

  mostly(column: number | undefined, test: (cell: string) => unknown): boolean {
    const cells = this.of(column ?? -1);
    return cells.filter(test).length > 0.6 * cells.length;
  }

  /** Words, of which hardly any stands twice. */
  holdsNames(column: number): boolean {
    const cells = this.of(column);
    return this.mostly(column, isWords) && new Set(cells.map(nameKey)).size > 0.7 * cells.length;
  }
}

/** Whether a table has two players to a row, or results. */
function hasGames(rows: readonly SheetRow[], cells: Cells): boolean {
  const header = knownHeader(rows);
  const titled = header ? titledColumns(header) : {};
  const namesTwo = sidesOf(titled)?.every((side) => cells.mostly(titled[side], isWords)) ?? false;
  const tellsResult = (column: number): boolean =>
    titleIs(cells.title(column), 'result') || cells.mostly(column, (cell) => isPair(cell) && !eloIn(cell));
  return namesTwo || cells.columns.some(tellsResult);
}

const firstFilled = (...lists: number[][]): number[] => lists.find((list) => list.length > 0) ?? [];

/** Without its names or its ratings, only the titles show that a table is a member list. */
function refuseBlankList(rows: readonly SheetRow[], header: SheetRow | undefined): void {
  if (!header || knownHeader(rows)) return;
  const titled = (test: (title: string) => boolean): number[] =>
    columnsOf([header]).filter((column) => test(header.cells[column]?.slice(0, 60) ?? ''));
  const below = rows.filter((row) => row.number > header.number);
  const isBlank = (column: number): boolean => below.every(({ cells }) => isUnrated(cells[column] ?? ''));
  const names = titled(isNameTitle);
  const ratings = titled(isRatingTitle);
  const hasWords = below.some(({ cells }) => cells.some(isWords));
  if (names.length === 0 && (ratings.length === 0 || hasWords)) return;
  if (ratings.length === 0 && rows.some((row) => filled(row) > 1)) return;
  if (names.every(isBlank)) refuse(t('This looks like a list of members, but it has no names.'));
  if (ratings.every(isBlank)) refuse(NOBODY_RATED);
}

/** Undefined unless the table is such a list, by the `columns` option, its titles or its cells. */
export function findMemberList(table: SheetTable, option = ''): MemberList | undefined {
  if (option && !NAMES_A_MEANING.test(option)) return undefined;
  const rows = table.rows.slice(0, SAMPLE);
  const header = headerOf(rows);
  const cells = new Cells(rows, header);
  if (!option && hasGames(rows, cells)) return undefined;
  const assignments = assignmentsAmong(MEANINGS, option, header);
  const stated = (meaning: (typeof MEANINGS)[number]): number[] =>
    assignments.filter(([each]) => each === meaning).map(([, column]) => column);
  const free = cells.columns.filter((column) => !assignments.some(([, each]) => each === column));

  const wordy = free.filter((column) => cells.holdsNames(column));
  const names = firstFilled(
    stated('name'),
    wordy.filter((column) => isNameTitle(cells.title(column))),
    wordy,
  );
  const onEloScale = free.filter((column) => cells.mostly(column, eloIn));
  const titled = free.filter((column) => isRatingTitle(cells.title(column)));
  const sure = firstFilled(
    stated('rating'),
    titled.filter((column) => onEloScale.includes(column)),
    titled.filter((column) => cells.mostly(column, ratingIn)),
    titled,
  );
  // Without titles to go by, a second column of words may be the opponents.
  const isBare = names.length === 1 && free.filter((column) => cells.mostly(column, isWords)).length <= 1;
  const ratings = firstFilled(sure, isBare ? onEloScale : []);
  if (names.length === 0 || ratings.length === 0) {
    refuseBlankList(rows, header ?? rows.find(filled));
    return undefined;
  }
  const [games] = firstFilled(
    stated('games'),
    free.filter((column) => isGamesTitle(cells.title(column))),
  );
  return { header, names, ratings, games, isSure: sure.length > 0 || !header };
}

function assignmentsFor(name: number, rating: number, games: number | undefined): Assignment<string>[] {
  const played = games === undefined ? [] : [['games', games] as const];
  return [['name', name], ['rating', rating], ...played];
}

function askWhichColumns(table: SheetTable, { header, names, ratings, games }: MemberList): never {
  const example = table.rows.find((row) => row.number > (header?.number ?? 0) && filled(row) > 1)?.cells ?? [];
  const shown = (column: number): Text =>
    inline`${userText(letterOf(column))} ${quoted(header?.cells[column] || example[column] || '', 20)}`;
  const choices = names.slice(0, MOST_CHOICES).flatMap((name) =>
    ratings.map((rating) => ({
      label: t('Names in {names}, ratings in {ratings}', { names: shown(name), ratings: shown(rating) }),
      value: optionFor(assignmentsFor(name, rating, games), header),
    })),
  );
  const text = t('This looks like a list of members. Which columns have the names and the ratings to start from?');
  return ask({ option: 'columns', text, choices: choices.slice(0, MOST_CHOICES) });
}

/** Undefined if there is none, and NaN if it cannot be read. */
function gamesIn(text: string): number | undefined {
  if (/^[-–—?]*$/.test(text)) return undefined;
  const count = numberIn(text.replace(/^(\d+)[.,'’\s](\d{3})$/, '$1$2')) ?? Number.NaN;
  return Number.isInteger(count) && count >= 0 ? Math.min(count, MOST_GAMES) : Number.NaN;
}

export function readMemberList(table: SheetTable, list: MemberList, builder: GamesBuilder): void {
  const { header, names, ratings, games: gamesColumn = -1 } = list;
  if (!list.isSure || names.length > 1 || ratings.length > 1) askWhichColumns(table, list);
  const [nameColumn = 0] = names;
  const [ratingColumn = 0] = ratings;
  let unrated = 0;
  let rated = 0;
  for (const row of table.rows.filter(({ number }) => number > (header?.number ?? 0))) {
    const name = row.cells[nameColumn] ?? '';
    const written = row.cells[ratingColumn] ?? '';
    const played = row.cells[gamesColumn] ?? '';
    if (isFooter(name) || (written && written === header?.cells[ratingColumn])) continue;
    if (isUnrated(written)) {
      unrated += Number(name !== '');
      continue;
    }
    rated++;
    const where = placeOf(table, row);
    const rating = ratingIn(written)?.rating;
    const games = gamesIn(played);
    if (rating === undefined) builder.bad(where, t('{text} is not a rating.', { text: quoted(written) }));
    else if (Number.isNaN(games)) builder.bad(where, t('{text} is not a number of games.', { text: quoted(played) }));
    else builder.addMember(where, name, { rating, games });
  }
  if (rated === 0) refuse(NOBODY_RATED);
  builder.noteColumns(assignmentsFor(nameColumn, ratingColumn, list.games), header);
  if (unrated > 0) {
    builder.note(t('Passed over {unrated, plural, one {# name} other {# names}} without a rating.', { unrated }));
  }
}
