import { DAY, type Score } from '../engine/game.js';
import { finish } from '../engine/work.js';
import { canonicalLink } from '../ladder/games/links.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';
import { MAX_GAMES, MAX_PLAYERS } from '../ladder/limits.js';
import { findNearMisses, nameKey, tidyName } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { Calendar, type When } from './calendar.js';
import type { BadRow, FileSummary, GamesFile, ReadOptions, Unrated } from './file.js';
import { inPlayingOrder } from './order.js';
import { isBye, type Outcome } from './results.js';
import { spellDate } from './sheets/date-spelling.js';
import { refuseTooManyGames } from './size.js';
import { counted, describeUnrated, quoted } from './wording.js';

const LONGEST_NAME = 100;
const BAD_ROWS_KEPT = 1000;
const SPREADSHEET_ERROR = /^#(N\/[AB]|NV|(REF|VALUE|ERROR|BEZUG|WERT|VERW|WAARDE)!|(NAME|NAAM)\?)$/;

/** A game as one of the readers found it. */
export interface Found {
  readonly where: string;
  readonly white: string;
  readonly black: string;
  readonly outcome: Outcome;
  readonly neutral: boolean;
  readonly when: When | undefined;
  /** Its round or running number, which shows the direction of a day's games. */
  readonly turn?: number | undefined;
  readonly event?: string | undefined;
  readonly link?: string | undefined;
}

interface Spelling {
  readonly name: string;
  readonly player: Player;
  uses: number;
}

interface Player {
  commonest?: Spelling;
  number?: number;
}

interface Kept {
  readonly white: Player;
  readonly black: Player;
  readonly score: Score;
  readonly neutral: boolean;
  readonly turn: number | undefined;
  readonly event: string | undefined;
  readonly link: string | undefined;
  readonly timed: boolean;
  at: number;
}

/** Gathers what a reader finds, and applies the rules that hold for every format. */
export class Collector {
  readonly calendar: Calendar;
  readonly notes = new Set<string>();
  columns: FileSummary['columns'] = [];
  readonly #played: When | undefined;
  readonly #spellings = new Map<string, Spelling>();
  readonly #players = new Map<string, Player>();
  readonly #unrated: Record<Unrated, number> = { unfinished: 0, bye: 0, forfeit: 0, unnamed: 0, friendly: 0 };
  readonly #links = new Set<string>();
  readonly #badRows: BadRow[] = [];
  #badRowCount = 0;
  /** A list for each sheet, since each may run in its own direction. */
  readonly #lists: Kept[][] = [[]];
  #count = 0;
  #lastEvent = { written: '', name: '' };

  constructor(readonly options: ReadOptions) {
    this.calendar = new Calendar(options.timezone);
    if (options.played === undefined) return;
    const played = spellDate(options.played);
    this.#played = played?.order && this.calendar.when(played);
    if (!this.#played) refuse('The `played` option takes a date such as 2026-03-14.');
  }

  startList(): void {
    this.#lists.push([]);
  }

  bad(where: string, cause: string): void {
    if (this.#badRowCount++ < BAD_ROWS_KEPT) this.#badRows.push({ where, cause });
  }

  skip(kind: Unrated): void {
    this.#unrated[kind]++;
  }

  add(found: Found): void {
    const { outcome: score, neutral, turn, when = this.#played } = found;
    if (isBye(found.white) || isBye(found.black)) return void this.skip('bye');
    if (typeof score === 'string') return void this.skip(score);
    const [white, black] = [this.#spelling(found.white), this.#spelling(found.black)];
    const fault = this.#faultOf(white, black, when);
    if (fault) return void this.bad(found.where, fault);
    const link = found.link ? canonicalLink(found.link) : undefined;
    if (link && this.#links.size === this.#links.add(`${link} ${score} ${white.name} ${black.name}`).size) {
      return void this.notes.add('Games that stand twice with the same link count once.');
    }
    if (++this.#count > MAX_GAMES) refuseTooManyGames();
    for (const spelling of [white, black]) {
      if (++spelling.uses > (spelling.player.commonest?.uses ?? 0)) spelling.player.commonest = spelling;
    }
    const event = found.event ? this.#eventNamed(found.event) : undefined;
    const { at = Number.NaN, timed = false } = when ?? {};
    this.#lists
      .at(-1)
      ?.push({ white: white.player, black: black.player, score, neutral, turn, event, link, at, timed });
  }

  #faultOf(white: Spelling, black: Spelling, when: When | undefined): string | undefined {
    for (const { name } of [white, black]) {
      if (/^[-?]*$/.test(name)) return "a player's name is missing";
      if (SPREADSHEET_ERROR.test(name)) return `${quoted(name)} is a formula's error, not a name`;
      if (name.length > LONGEST_NAME) return `the name ${quoted(name)} is longer than ${LONGEST_NAME} characters`;
    }
    if (white.player === black.player) return `${quoted(white.name)} is on both sides`;
    // A day's grace, for a club that is ahead of its ladder's time zone.
    if (when && when.at > (this.options.now ?? when.at) + DAY) {
      return `the date ${new Date(this.calendar.clock.shows(when.at)).toISOString().slice(0, 10)} is in the future`;
    }
    return undefined;
  }

  #eventNamed(written: string): string | undefined {
    if (written !== this.#lastEvent.written)
      this.#lastEvent = { written, name: tidyName(written.slice(0, LONGEST_NAME)) };
    return this.#lastEvent.name || undefined;
  }

  #spelling(written: string): Spelling {
    const known = this.#spellings.get(written);
    if (known) return known;
    const key = nameKey(written);
    const player = this.#players.get(key) ?? {};
    this.#players.set(key, player);
    if (this.#players.size > MAX_PLAYERS)
      refuse(`The file has more than ${counted(MAX_PLAYERS, 'player')}, the limit.`);
    const spelling = { name: tidyName(written), player, uses: 0 };
    this.#spellings.set(written, spelling);
    return spelling;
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
    if (first && missing > 0)
      this.notes.add(`${counted(missing, 'game')} had no date and took that of the game before.`);
    return !first && missing > 0;
  }

  finish(format: FileSummary['format']): GamesFile {
    if (this.#count + this.#badRowCount === 0) {
      const unrated = describeUnrated({ unrated: this.#unrated });
      refuse(`The file has no finished game with a result${unrated && `, only ${unrated}`}.`);
    }
    const undated = this.#fillDates();
    const names: string[] = [];
    const numberOf = (player: Player): number => {
      player.number ??= names.push(player.commonest?.name ?? '') - 1;
      return player.number;
    };
    const games = inPlayingOrder(this.#lists, this.options.order, this.notes).map(
      ({ at, white, black, score, neutral, timed, event, link }): IncomingGame => {
        return { at, white: numberOf(white), black: numberOf(black), score, neutral, timed, event, link };
      },
    );
    return {
      format,
      names,
      games,
      undated,
      unrated: this.#unrated,
      columns: this.columns,
      badRows: this.#badRows,
      badRowCount: this.#badRowCount,
      nearMisses: finish(findNearMisses(names)).map(([a, b]) => [names[a] ?? '', names[b] ?? '']),
      notes: [...this.notes],
    };
  }
}
