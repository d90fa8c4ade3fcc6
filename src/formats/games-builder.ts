import { DAY, HOUR, type Score } from '../engine/game.js';
import { sum } from '../engine/lists.js';
import { parseTimeZone } from '../ladder/calendar.js';
import { canonicalLink } from '../ladder/games/links.js';
import { MOST_UNPLAYED } from '../ladder/imports/facts.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';
import type { IncomingSeed } from '../ladder/imports/seeds.js';
import type { IncomingPoint } from '../ladder/imports/unplayed.js';
import { MAX_GAMES } from '../ladder/limits.js';
import { refuse } from '../ladder/refusal.js';
import { fitsResult, readScoreline, type Scoreline, writeScoreline } from '../ladder/scorelines/scoreline.js';
import { WallClock } from '../ladder/wall-clock.js';
import { tidyName } from '../text/characters.js';
import { code, type Text, t } from '../text/text.js';
import { dayOf, parseWrittenDate, type When, type WrittenDate } from './dates/written-date.js';
import { doublesAmong } from './doubles.js';
import type { BadRow, DateOrder, FileSummary, GamesFile, ReadOptions, Unrated } from './file.js';
import { inPlayingOrder } from './order.js';
import { type FileQuestion, Unsettled } from './question.js';
import { isBye, type Outcome } from './results.js';
import type { Assignment } from './sheets/columns-option.js';
import { letterOf, type SheetRow } from './sheets/rows.js';
import { refuseTooManyGames } from './size.js';
import {
  checkPlayerCount,
  commonestNames,
  dropRatings,
  faultOfName,
  LONGEST_WRITTEN_NAME,
  type Spelling,
  Spellings,
} from './spellings.js';
import { describeUnrated, quoted } from './wording.js';

const BAD_ROWS_KEPT = 1000;
/** What passes from a reader to the ladder as it is. */
type Extras = Pick<IncomingGame, 'site' | 'ratings' | 'scoreline'>;

type Seed = Omit<IncomingSeed, 'player'>;

/** A game as one of the readers found it. */
export interface WrittenGame extends Extras {
  readonly where: Text;
  readonly white: string;
  readonly black: string;
  readonly outcome: Outcome;
  readonly neutral: boolean;
  readonly when: When | undefined;
  /** Its round or running number, which shows the direction of a day's games. */
  readonly round?: number | undefined;
  readonly event?: string | undefined;
  readonly link?: string | undefined;
  /** It comes from one of our own exports, where `bye`, `?` and `Ann/Ben` are what members are called. */
  readonly isOwn?: boolean;
}

interface CollectedGame extends Extras {
  readonly white: Spelling;
  readonly black: Spelling;
  readonly score: Score;
  readonly neutral: boolean;
  readonly round: number | undefined;
  readonly event: string | undefined;
  readonly link: string | undefined;
  readonly timed: boolean;
  at: number;
}

/** Gathers what a reader finds, and applies the rules that hold for every format. */
export class GamesBuilder {
  readonly #clock: WallClock;
  #columns: FileSummary['columns'] = [];
  readonly #played: When | undefined;
  /** By their JSON, so that each is said once. */
  readonly #notes = new Map<string, Text>();
  readonly #offers = new Map<FileQuestion['option'], FileQuestion>();
  readonly #spellings = new Spellings();
  readonly #unrated: Partial<Record<Unrated, number>> = {};
  readonly #links = new Set<string>();
  readonly #badRows: BadRow[] = [];
  /** By their names' keys. */
  readonly #members = new Map<string, { spelling: Spelling; seed: Seed }>();
  readonly #unplayed: (Omit<IncomingPoint, 'player'> & { name: string })[] = [];
  #badRowCount = 0;
  /** A list for each sheet, since each may run in its own direction. */
  #lists: CollectedGame[][] = [[]];
  #count = 0;
  #lastEvent = { written: '', name: '' };

  constructor(readonly options: ReadOptions) {
    this.#clock = new WallClock(parseTimeZone(options.timezone ?? 'UTC'));
    if (options.played === undefined) return;
    const played = parseWrittenDate(options.played);
    this.#played = played?.order && this.when(played, played.order);
    if (!this.#played) refuse(t('The {option} option takes a date such as 2026-03-14.', { option: code('played') }));
  }

  /** In the file's time zone, unless the date names its own. A date without a time is at noon. */
  when(date: WrittenDate, order: DateOrder): When | undefined {
    const day = dayOf(date, order);
    if (day === undefined) return undefined;
    const { time = 12 * HOUR, offset } = date.clock ?? {};
    const at = offset === undefined ? this.#clock.momentOf(day + time) : day + time - offset;
    return { at, timed: date.clock !== undefined };
  }

  /** Tells what a sheet's columns were taken for. */
  noteColumns(assignments: readonly Assignment<string>[], header: SheetRow | undefined): void {
    this.#columns = assignments.map(([meaning, column]) => ({
      meaning,
      letter: letterOf(column),
      title: header?.cells[column] ?? '',
    }));
  }

  startList(): void {
    this.#lists.push([]);
  }

  /** Tells of something that a reader decided. */
  note(text: Text): void {
    this.#notes.set(JSON.stringify(text), text);
  }

  bad(where: Text, cause: Text): void {
    this.#badRowCount++;
    if (this.#badRows.length < BAD_ROWS_KEPT) this.#badRows.push({ where, cause });
  }

  skip(kind: Unrated, count = 1): void {
    if (count > 0) this.#unrated[kind] = (this.#unrated[kind] ?? 0) + count;
  }

  /** A question that need not be answered. Of several about one option, the first is kept. */
  offer(question: FileQuestion): void {
    if (!this.#offers.has(question.option)) this.#offers.set(question.option, question);
  }

  add(found: WrittenGame): void {
    const { outcome: score, neutral, round, isOwn = false, when = this.#played } = found;
    if (!isOwn && (isBye(found.white) || isBye(found.black))) return void this.skip('bye');
    if (typeof score === 'string') return void this.skip(score);
    const white = this.#spellings.of(found.white, isOwn);
    const black = this.#spellings.of(found.black, isOwn);
    const fault = faultOfName(white) ?? faultOfName(black) ?? this.#faultOf(white, black, when);
    if (fault) return void this.bad(found.where, fault);
    const link = found.link ? canonicalLink(found.link) : undefined;
    if (link) {
      const identity = `${link} ${score} ${white.name} ${black.name}`;
      if (this.#links.has(identity)) return void this.note(t('Games that stand twice with the same link count once.'));
      this.#links.add(identity);
    }
    this.#count++;
    if (this.#count > MAX_GAMES) refuseTooManyGames();
    white.uses++;
    black.uses++;
    const event = found.event ? this.#eventNamed(found.event) : undefined;
    const { at = Number.NaN, timed = false } = when ?? {};
    const { site, ratings } = found;
    const scoreline = checkedScoreline(found.scoreline, score);
    this.#lists.at(-1)?.push({ white, black, score, neutral, round, event, link, at, timed, site, ratings, scoreline });
  }

  /** What a bye or a forfeit was worth to one player. It is counted by `skip`. */
  addUnplayed(name: string, score: Score, inEvent: string | undefined): void {
    const event = inEvent && this.#eventNamed(inEvent);
    if (event && score !== 0 && this.#unplayed.length < MOST_UNPLAYED) this.#unplayed.push({ name, event, score });
  }

  /** A row of a member list. */
  addMember(where: Text, name: string, seed: Seed): void {
    const spelling = this.#spellings.of(name, false);
    const fault = faultOfName(spelling);
    const earlier = this.#members.get(spelling.key);
    if (fault) this.bad(where, fault);
    else if (!earlier) this.#members.set(spelling.key, { spelling, seed });
    else if (earlier.seed.rating !== seed.rating) {
      this.bad(where, t('{name} stands twice, with different ratings.', { name: quoted(spelling.name) }));
    }
    spelling.uses++;
  }

  #faultOf(white: Spelling, black: Spelling, when: When | undefined): Text | undefined {
    if (white.key === black.key) return t('{name} is on both sides.', { name: quoted(white.name) });
    const { now = Number.POSITIVE_INFINITY } = this.options;
    // A day's grace, for a club that is ahead of its ladder's time zone.
    if (!when || when.at <= now + DAY) return undefined;
    const date = new Date(this.#clock.shows(when.at)).toISOString().slice(0, 10);
    return t('The date {date} is in the future.', { date });
  }

  #eventNamed(written: string): string | undefined {
    if (written !== this.#lastEvent.written) {
      // The cut may leave half of an emoji.
      const name = tidyName(written.slice(0, LONGEST_WRITTEN_NAME).replace(/\p{Cs}/gu, ''));
      this.#lastEvent = { written, name };
    }
    return this.#lastEvent.name || undefined;
  }

  #dropDoubles(spellings: readonly Spelling[]): void {
    const isDoubles = doublesAmong([...new Set(spellings.map(({ name }) => name))]);
    this.#lists = this.#lists.map((games) => games.filter(({ white, black }) => !isDoubles(white.name, black.name)));
    const singles = sum(this.#lists.map((games) => games.length));
    this.skip('doubles', this.#count - singles);
    this.#count = singles;
  }

  /** Dates the games that have no date by their neighbours. Returns whether no game at all had one. */
  #fillDates(): boolean {
    const games = this.#lists.flat();
    const first = games.find((game) => !Number.isNaN(game.at));
    const missing = games.filter((game) => Number.isNaN(game.at)).length;
    let at = first?.at ?? this.options.now ?? Date.now();
    for (const game of games) {
      if (Number.isNaN(game.at)) game.at = at;
      at = game.at;
    }
    if (first && missing > 0) {
      this.note(
        t('{missing, plural, one {# game} other {# games}} had no date and took that of the game before.', { missing }),
      );
    }
    return !first && missing > 0;
  }

  #refuseAsEmpty(): never {
    const unrated = describeUnrated(this.#unrated);
    const cause = unrated
      ? t('The file has no finished game that can be rated, only {unrated}.', { unrated })
      : t('The file has no finished game with a result.');
    throw new Unsettled([...this.#offers.values()], cause);
  }

  finish(format: FileSummary['format']): GamesFile {
    const { used } = this.#spellings;
    const foreign = used.filter(({ isOwn }) => !isOwn);
    const lostRatings = dropRatings(foreign, this.#lists.flat());
    if (lostRatings) this.note(t('The ratings in brackets after the names were left out.'));
    this.#dropDoubles(foreign);
    const undated = this.#fillDates();
    if (!undated) this.#offers.delete('played');
    if (this.#count + this.#members.size + this.#badRowCount === 0) this.#refuseAsEmpty();
    const commonest = commonestNames(used);
    const numbers = new Map<string, number>();
    const numberOf = ({ key }: Spelling): number => {
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) ?? 0;
    };
    const ordered = inPlayingOrder(this.#lists, this.options.order, (text) => this.note(text));
    const games = ordered.map(({ white, black, round, ...game }): IncomingGame => {
      return { ...game, white: numberOf(white), black: numberOf(black) };
    });
    const seeds = [...this.#members.values()].map(({ spelling, seed }) => ({ ...seed, player: numberOf(spelling) }));
    const unplayed = this.#unplayed.flatMap(({ name, ...point }) => {
      const player = numbers.get(this.#spellings.keyOf(name));
      return player === undefined ? [] : [{ ...point, player }];
    });
    checkPlayerCount(numbers.size);
    const names = [...numbers.keys()].map((key) => commonest.get(key) ?? '');
    return {
      format,
      names,
      games,
      gameCount: games.length,
      seeds,
      unplayed,
      hasColours: games.some((game) => !game.neutral),
      undated,
      unrated: this.#unrated,
      columns: this.#columns,
      badRows: this.#badRows,
      badRowCount: this.#badRowCount,
      notes: [...this.#notes.values()],
      offers: [...this.#offers.values()],
    };
  }
}

/** Undefined unless a member could have typed it with this result. */
function checkedScoreline(scoreline: Scoreline | undefined, score: Score): Scoreline | undefined {
  const readBack = scoreline && readScoreline(writeScoreline(scoreline));
  return readBack && fitsResult(readBack, score) ? readBack : undefined;
}
