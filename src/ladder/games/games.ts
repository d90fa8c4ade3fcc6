import type { Game, SIDES } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Entry, FactOf } from '../facts.js';
import { numbered } from '../numbered.js';
import type { Events } from './events.js';
import type { Kind, Status } from './facts.js';

export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

/** Never changed in place: a change makes a new object, which is how a replay sees what it can reuse. */
export interface LadderGame extends Game {
  readonly number: number;
  readonly status: Status;
  readonly kind: Kind;
  readonly event: number | undefined;
  readonly source: Source;
  /** The game as it was entered, if a moderator has corrected it since. */
  readonly original: Game | undefined;
  /** A moderator has decided on it, so the players no longer can. */
  readonly ruled: boolean;
}

/** How a game came in. */
export type Source =
  | { type: 'report'; at: number; by: number | undefined; channel: string }
  | { type: 'record'; at: number; by: number | undefined }
  | { type: 'import'; at: number; by: number | undefined; import: number };

export const isRated = (game: LadderGame): boolean => game.status === 'counted' && game.kind === 'rated';
export const isOpen = (game: LadderGame): boolean => game.status === 'waiting' || game.status === 'disputed';
/** It counts, or still may. */
export const stands = (game: LadderGame): boolean => game.status === 'counted' || isOpen(game);
/** The bot took it from a game site, so nobody reported it. */
export const isCollected = ({ source }: LadderGame): boolean => source.type === 'report' && source.by === undefined;
export const playsIn = ({ white, black }: Game, player: number | undefined): boolean =>
  player === white || player === black;
export const byPlayingOrder = (a: LadderGame, b: LadderGame): number => a.at - b.at || a.number - b.number;

/** Its players, now and before any correction. */
export const everPlayersOf = (game: LadderGame | undefined): number[] =>
  [game, game?.original].flatMap((version) => (version ? [version.white, version.black] : []));

/** What a correction changes about its game. */
export function corrected({ changes }: FactOf<'correction'>): Partial<LadderGame> {
  const { event, ...played } = changes;
  return event === undefined ? played : { ...played, event: event ?? undefined };
}

const GAMES_A_STEP = 8192;

/** Every game that was ever entered, by number and by player. */
export class Games {
  readonly #all: LadderGame[] = [];
  readonly #byPlayer = new Map<number, number[]>();
  readonly #open = new Set<number>();
  /** Numbers of the games that were added or changed since the ratings last caught up. */
  #touched: number[] = [];
  #isPastChanged = false;

  constructor(private readonly events: Events) {}

  /** By number. */
  get all(): readonly LadderGame[] {
    return this.#all;
  }

  /** Those that wait for an answer or are disputed, oldest first. */
  get open(): LadderGame[] {
    return [...this.#open].sort((a, b) => a - b).map((number) => this.get(number));
  }

  get openCount(): number {
    return this.#open.size;
  }

  find(number: number): LadderGame | undefined {
    return this.#all[number - 1];
  }

  get(number: number): LadderGame {
    return numbered(this.#all, number, 'game');
  }

  /** A player's games of any status, by number. */
  of(player: number): LadderGame[] {
    return (this.#byPlayer.get(player) ?? []).map((number) => this.get(number));
  }

  firstOf(player: number): LadderGame | undefined {
    const number = this.#byPlayer.get(player)?.[0];
    return number === undefined ? undefined : this.get(number);
  }

  hasAny(player: number, test: (game: LadderGame) => boolean): boolean {
    return this.#byPlayer.get(player)?.some((number) => test(this.get(number))) ?? false;
  }

  between(one: number, other: number): LadderGame[] {
    const mine = this.#byPlayer.get(one) ?? [];
    const theirs = this.#byPlayer.get(other) ?? [];
    const shorter = mine.length <= theirs.length ? mine : theirs;
    const opponent = shorter === mine ? other : one;
    return shorter.map((number) => this.get(number)).filter((game) => playsIn(game, opponent));
  }

  foldGame(fact: FactOf<'game'>, { at, by }: Entry): LadderGame {
    if (fact.source.type === 'record') return this.foldNew(fact, fact.event, { type: 'record', at, by });
    return this.foldNew(fact, fact.event, { type: 'report', at, by, channel: fact.source.channel });
  }

  foldNew(
    game: Pick<LadderGame, keyof Game | 'status' | 'kind'>,
    event: number | undefined,
    source: Source,
  ): LadderGame {
    const { at, white, black, score, neutral, status, kind } = game;
    const number = this.#all.length + 1;
    this.#put({
      at,
      white,
      black,
      score,
      neutral,
      number,
      status,
      kind,
      event: event === undefined ? undefined : this.events.resolve(event),
      source,
      original: undefined,
      ruled: false,
    });
    this.#listFor(white).push(number);
    this.#listFor(black).push(number);
    return this.get(number);
  }

  foldCorrection(correction: FactOf<'correction'>): void {
    const was = this.get(correction.game);
    this.foldChanges(was.number, { ...corrected(correction), original: was.original ?? was, ruled: true });
  }

  /** Only for a game that came or changed in this entry: it does not make the ratings replay. */
  foldEvent(number: number, event: number | undefined): void {
    this.#put({ ...this.get(number), event });
  }

  foldChanges(number: number, changes: Partial<LadderGame>): void {
    const was = this.get(number);
    this.#isPastChanged ||= isRated(was);
    const game = { ...was, ...changes };
    this.#put(game);
    if (game.white === was.white && game.black === was.black) return;
    for (const player of [was.white, was.black]) {
      const list = this.#listFor(player);
      list.splice(list.lastIndexOf(number), 1);
    }
    for (const player of [game.white, game.black]) {
      const list = this.#listFor(player);
      list.splice(list.findLastIndex((earlier) => earlier < number) + 1, 0, number);
    }
  }

  /** Gives the rated games among those touched since the last call, in playing order, and whether any was rated before. */
  *foldTouched(): Work<{ fresh: LadderGame[]; isPastChanged: boolean }> {
    const fresh: LadderGame[] = [];
    for (const [index, number] of Uint32Array.from(this.#touched).sort().entries()) {
      const game = this.get(number);
      if (isRated(game) && game !== fresh.at(-1)) fresh.push(game);
      if (index % GAMES_A_STEP === GAMES_A_STEP - 1) yield;
    }
    const isPastChanged = this.#isPastChanged;
    this.#touched = [];
    this.#isPastChanged = false;
    return { fresh: fresh.sort(byPlayingOrder), isPastChanged };
  }

  /** Merges two lists in playing order, and drops the earlier list's outdated games. */
  *mergeSorted(earlier: readonly LadderGame[], fresh: LadderGame[]): Work<LadderGame[]> {
    const merged: LadderGame[] = [];
    let nextEarlier = 0;
    let nextFresh = 0;
    for (let step = 1; nextEarlier < earlier.length || nextFresh < fresh.length; step++) {
      const kept = earlier[nextEarlier];
      const added = fresh[nextFresh];
      if (added && (!kept || byPlayingOrder(added, kept) < 0)) {
        merged.push(added);
        nextFresh++;
      } else {
        if (kept && kept === this.find(kept.number)) merged.push(kept);
        nextEarlier++;
      }
      if (step % GAMES_A_STEP === 0) yield;
    }
    return merged;
  }

  #put(game: LadderGame): void {
    this.#all[game.number - 1] = game;
    this.#touched.push(game.number);
    if (isOpen(game)) this.#open.add(game.number);
    else this.#open.delete(game.number);
  }

  #listFor(player: number): number[] {
    const list = this.#byPlayer.get(player) ?? [];
    if (!list.length) this.#byPlayer.set(player, list);
    return list;
  }
}
