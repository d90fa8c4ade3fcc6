import { DAY } from '../../engine/game.js';
import type { Seats } from '../../engine/pairing/results.js';
import { local } from '../calendar.js';
import type { FactOf } from '../facts.js';
import { type Games, type LadderGame, stands } from '../games/games.js';
import { numbered } from '../numbered.js';
import type { Roster } from '../people/roster.js';
import type { Configuration } from '../settings/configuration.js';
import type { Settings } from '../settings/settings.js';
import { PairIndex } from './pair-index.js';

/** How a tournament's games are played. */
export interface BoardTerms {
  readonly rated: boolean;
  /** False for over the board, where a game from a site is not the one that was meant. */
  readonly online: boolean;
  /** Null leaves it to the ladder's setting. */
  readonly clock: Settings['playClock'];
}

/**
 * A game that two players are due to play. An accepted challenge has one, and a round has one for each pair.
 * It knows them by their numbers when it was set: `seated` follows later merges.
 */
export interface Board extends Seats {
  /** From 1. */
  readonly number: number;
  /** Undefined for a challenge's board. */
  readonly event: number | undefined;
  /** Undefined where nobody has said: for a challenge, or at a club night. */
  readonly terms?: BoardTerms | undefined;
  /** A game played from this time on, and before `until`, settles it. */
  readonly from: number;
  readonly until: number;
  /** Every game that was entered for it. The board reopens if its game is taken back or struck out. */
  readonly games: ReadonlySet<number>;
}

interface BoardState extends Board {
  until: number;
  readonly games: Set<number>;
}

/** Who is due to play whom, in every competition, and which game settled it. */
export class Boards {
  readonly #all: BoardState[] = [];
  readonly #byPair: PairIndex<BoardState>;
  readonly #playersWithBoards = new Set<number>();
  /** The numbers of the games that were entered as rated, on a board that is not. */
  readonly #madeUnrated = new Set<number>();

  constructor(
    private readonly games: Games,
    private readonly roster: Roster,
    private readonly configuration: Configuration,
  ) {
    this.#byPair = new PairIndex(roster);
  }

  get byPair(): Pick<PairIndex<Board>, 'between'> {
    return this.#byPair;
  }

  /** By number. */
  get all(): readonly Board[] {
    return this.#all;
  }

  /** Oldest first, whoever has White. */
  between(one: number, other: number): readonly Board[] {
    return this.#byPair.between(one, other);
  }

  /** The game that settles a board: one between its players that counts, or still may. */
  gameOf(board: Board): LadderGame | undefined {
    const white = this.roster.resolve(board.white);
    const black = this.roster.resolve(board.black);
    const isSeated = (player: number): boolean => player === white || player === black;
    for (const number of board.games) {
      const game = this.games.get(number);
      if (stands(game) && isSeated(game.white) && isSeated(game.black)) return game;
    }
    return undefined;
  }

  /**
   * The open board that a game between these two at that time would settle, whoever had White. An event's board comes
   * before a challenge's, and of those the latest to open. Of several that opened together, it is the first at which
   * `one` has White. Given an event, other events' boards are left out.
   */
  openFor(one: number, other: number, at: number, event?: number): Board | undefined {
    const open = this.between(one, other).filter((board) => this.#covers(board, at) && !this.gameOf(board));
    const inEvents = open.filter((board) => board.event !== undefined && board.event === (event ?? board.event));
    const latest = inEvents.filter(({ from }) => from === inEvents.at(-1)?.from);
    const withColours = latest.find(({ white }) => this.roster.resolve(white) === one);
    return withColours ?? latest[0] ?? open.find((board) => board.event === undefined);
  }

  /** Whether it was entered as a rated game, and is unrated because its board is. */
  wasMadeUnrated(game: number): boolean {
    return this.#madeUnrated.has(game);
  }

  foldBoard({ white, black }: Seats, from: number, until: number, event?: number, terms?: BoardTerms): Board {
    const board = { number: this.#all.length + 1, white, black, event, terms, from, until, games: new Set<number>() };
    this.#all.push(board);
    this.#playersWithBoards.add(white).add(black);
    this.#byPair.add(board);
    return board;
  }

  foldClosing(board: number, at: number): void {
    this.#get(board).until = at;
  }

  /** Any game between a board's players settles that board, unless the game belongs to another event. */
  foldGame({ number, white, black, at, event, kind }: LadderGame): void {
    const board = this.openFor(white, black, at, event);
    if (!board) return;
    // A tournament's board can be open for months, and its players must be able to have a friendly meanwhile.
    const isFriendly = kind === 'unrated' && event === undefined && board.terms?.rated;
    if (isFriendly) return;
    if (event === undefined || event === board.event) this.foldBoardGame(board.number, number);
    else this.#get(board.number).games.add(number);
  }

  /** A game that was entered for the wrong player, day or tournament finds its board once that is put right. */
  foldCorrection({ game: number, changes }: FactOf<'correction'>): void {
    if (changes.event !== undefined) this.#followEvent(this.games.get(number));
    if (changes.white === undefined && changes.black === undefined && changes.at === undefined) return;
    const game = this.games.get(number);
    const hasBoard = this.between(game.white, game.black).some(({ games }) => games.has(number));
    if (!hasBoard) this.foldGame(game);
  }

  /** Moves a game to this board, and into the board's event and terms. */
  foldBoardGame(number: number, game: number): void {
    const board = this.#get(number);
    for (const other of this.#byPair.between(board.white, board.black)) other.games.delete(game);
    board.games.add(game);
    if (this.games.get(game).event !== board.event) this.games.foldEvent(game, board.event);
    this.#setRated(game, board.terms?.rated ?? true);
  }

  /** Takes a game off its board, and out of that board's event. */
  foldRelease(game: number): void {
    const { white, black, event } = this.games.get(game);
    const board = this.#byPair.between(white, black).find(({ games }) => games.has(game));
    if (!board) return;
    board.games.delete(game);
    if (event !== undefined && event === board.event) this.games.foldEvent(game, undefined);
    this.#setRated(game, true);
  }

  #followEvent({ number, white, black, at, event }: LadderGame): void {
    const held = this.#byPair.between(white, black).find(({ games }) => games.has(number));
    if (held?.terms && held.event !== event) this.foldRelease(number);
    const wanted = event === undefined ? undefined : this.openFor(white, black, at, event);
    if (wanted?.terms) this.foldBoardGame(wanted.number, number);
  }

  /** A board's terms hold however its game comes in. A game that leaves an unrated board is as it was entered. */
  #setRated(game: number, isRated: boolean): void {
    const { kind } = this.games.get(game);
    if (!isRated && kind === 'rated') {
      this.#madeUnrated.add(game);
      this.games.foldChanges(game, { kind: 'unrated' });
    } else if (isRated && this.#madeUnrated.has(game)) {
      this.#madeUnrated.delete(game);
      if (kind === 'unrated') this.games.foldChanges(game, { kind: 'rated' });
    }
  }

  /** Rebuilds the index of pairs after a merge, or after one is undone. */
  foldMerge(from: number): void {
    if (!this.roster.numbersOf(from).some((player) => this.#playersWithBoards.has(player))) return;
    this.#byPair.clear();
    for (const board of this.#all) this.#byPair.add(board);
  }

  #get(number: number): BoardState {
    return numbered(this.#all, number, 'board');
  }

  /** A game dated without a time is stored at noon, so noon also counts for a board that opened later that day. */
  #covers({ from, until }: Board, at: number): boolean {
    if (at >= from) return at < until;
    // Avoids the slow calendar look-up.
    if (from - at > DAY || until < from) return false;
    const day = local(from, this.configuration.settings.timeZone).startOf('day');
    return at === day.set({ hour: 12 }).toMillis();
  }
}
