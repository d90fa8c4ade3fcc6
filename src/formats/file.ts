import type { Flaw } from '../ladder/games/site-games.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';
import type { IncomingSeed } from '../ladder/imports/seeds.js';
import type { IncomingPoint } from '../ladder/imports/unplayed.js';
import type { Settings } from '../ladder/settings/settings.js';
import { code, type Text, t } from '../text/text.js';
import type { FileQuestion } from './question.js';

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const GAME_ORDERS = ['oldest-first', 'newest-first'] as const;

/** What settles the things that a file leaves open. Questions name these options, so both front doors use these names. */
export interface ReadOptions {
  /** The IANA time zone of dates and times that name none. UTC unless given. */
  readonly timezone?: string | undefined;
  readonly dates?: DateOrder | undefined;
  readonly order?: (typeof GAME_ORDERS)[number] | undefined;
  /** Every column's meaning in turn (`date,white,black,-,result`), or some by title or letter (`white=Host,black=C`). */
  readonly columns?: string | undefined;
  /** What results mean (`2=1-0,1=draw,0=0-1`), or the order in which a spreadsheet turned them into dates. */
  readonly results?: string | undefined;
  /** A sheet's name or number, or `all`. */
  readonly sheet?: string | undefined;
  /** The day of games that have none. */
  readonly played?: string | undefined;
  /** The code page of a file that is not Unicode, by its WHATWG label. */
  readonly encoding?: string | undefined;
  /** Which variant to take from a PGN, or `any`. Otherwise the ladder's, or else the file's commonest. */
  readonly variant?: string | undefined;
  /** Which speeds to take from a site's PGN, such as `blitz, rapid` or `any`. Otherwise the ladder's. */
  readonly speeds?: string | undefined;
  /** What the ladder takes, if the games are for one. */
  readonly siteGames?: Settings['siteGames'] | undefined;
  /** If given, a game dated well after this moment is a bad row. */
  readonly now?: number | undefined;
}

export type Unrated = Flaw | 'bye' | 'forfeit' | 'unnamed' | 'friendly' | 'doubles' | 'handicap' | 'variant' | 'speed';

export interface BadRow {
  /** Such as `Row 5`. */
  readonly where: Text;
  /** A whole sentence. */
  readonly cause: Text;
}

/** All that is known of a file but its games. */
export interface FileSummary {
  readonly format: 'CSV' | 'xlsx' | 'PGN' | 'TRF';
  /** In order of first appearance. A game's `white` and `black` are positions in this list. */
  readonly names: readonly string[];
  readonly gameCount: number;
  /** A member list has these, and no games. */
  readonly seeds: readonly IncomingSeed[];
  /** What byes and forfeits were worth, where they belong to an event. */
  readonly unplayed: readonly IncomingPoint[];
  /** Whether any game tells who had White. */
  readonly hasColours: boolean;
  readonly unrated: Readonly<Partial<Record<Unrated, number>>>;
  /** A sheet's columns as understood, such as `{ letter: 'B', title: 'Wit', meaning: 'white' }`. */
  readonly columns: readonly { readonly letter: string; readonly title: string; readonly meaning: string }[];
  /** The first few. Their games are left out, so whoever asked must agree to skip them. */
  readonly badRows: readonly BadRow[];
  readonly badRowCount: number;
  /** No game has a date and `played` was not given: all are dated today, in the file's order. */
  readonly undated: boolean;
  /** Sentences on what else the reader decided. */
  readonly notes: readonly Text[];
  /** Other ways to read the file. */
  readonly offers: readonly FileQuestion[];
}

export interface GamesFile extends FileSummary {
  /** In playing order. */
  readonly games: readonly IncomingGame[];
}

/** Why a ladder refuses an `undated` file: it could not recognise the games again on another day. */
export const UNDATED = t(
  'These games have no dates. Add a date column, or give them all one day with the {option} option.',
  { option: code('played') },
);

export type Progress = (share: number) => void;
