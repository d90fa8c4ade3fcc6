import { BEGINNING, DAY } from '../engine/game.js';
import { History, type Turn } from '../engine/rating/history.js';
import type { Rule } from '../engine/rating/rule.js';
import { finish, type Work } from '../engine/work.js';
import { isLogged, kindOfDetail, kindOfFact, sizeOf } from './fact-kinds.js';
import type { Entry, Fact } from './facts.js';
import { bytesOfDetail, bytesOfFact, bytesOfMerge } from './footprint.js';
import { byPlayingOrder, type LadderGame } from './games/games.js';
import { Usage } from './limits.js';
import { Parts, type ReadOnly } from './parts.js';
import type { Settings } from './settings/settings.js';

/** Up to this many new games are rated without yielding to the event loop. */
const FEW_GAMES = 1000;
const DETAILS_A_STEP = 1024;

const ReadOnlyParts: new () => { readonly [Name in keyof Parts]: ReadOnly<Parts[Name]> } = Parts;

/** What a journal's entries add up to. Only `apply` and `fold` change it; everything else reads. */
export class Ladder extends ReadOnlyParts {
  /** The same parts, with their `fold…` methods. */
  readonly #parts = this as unknown as Parts;
  readonly #requestsDone = new Set<string>();
  readonly #usage = new Usage();
  #length = 0;
  #lastEntryAt = BEGINNING;
  #bytes = 0;
  #history = finish(History.build<LadderGame>(this.rules.first, [], []));
  /** Set by a fact that a plain append cannot follow. */
  #needsReplay = false;

  /** How many entries it has taken in. */
  get length(): number {
    return this.#length;
  }

  get lastEntryAt(): number {
    return this.#lastEntryAt;
  }

  /** About how much memory it takes. */
  get bytes(): number {
    return this.#bytes + bytesOfMerge(this.merges.gamesMoved);
  }

  /** A copy. */
  get usage(): Usage {
    return new Usage(this.#usage);
  }

  /** The rated games in playing order, and the ratings at any moment. It is replaced whenever the past changes. */
  get history(): History<LadderGame> {
    return this.#history;
  }

  get settings(): Settings {
    return this.configuration.settings;
  }

  /** The rule in force now. */
  get rule(): Rule {
    return this.rules.current;
  }

  hasDone(request: string): boolean {
    return this.#requestsDone.has(request);
  }

  get idleMs(): number {
    return this.settings.idleDays * DAY;
  }

  /** A suspension does not reach back: given a time, it counts only if it had begun by then. */
  isSuspended(player: number, time = Infinity): boolean {
    if (!this.suspensions.size || this.roster.resolve(player) !== player) return false;
    return this.roster.numbersOf(player).some((each) => {
      const suspension = this.suspensions.of(each);
      return suspension !== undefined && suspension.since <= time;
    });
  }

  /** Tables from before an erasure keep the player's place. An erasure that was cut short does not count. */
  wasForgotten(player: number, time: number): boolean {
    const erasedAt = this.erasures.timeOf(player);
    return erasedAt !== undefined && erasedAt <= time && this.roster.isForgotten(player);
  }

  /** Whether a number on the roster is worth offering: not only a moderator, nor a name from an undone import. */
  isPlayer(player: number): boolean {
    return (
      this.games.hasAny(player, (game) => game.status !== 'withdrawn') ||
      this.roster.numbersOf(player).some((each) => this.seeds.of(each).length > 0)
    );
  }

  get players(): number[] {
    return this.roster.numbers.filter((player) => this.isPlayer(player));
  }

  /** Where a rated game stands in `history.games`, or -1. */
  indexOf(game: LadderGame): number {
    return this.history.games.indexOf(game, this.history.indexAt(game.at));
  }

  /** Takes in entries, then brings the ratings up to date. */
  *apply(entries: Iterable<Entry>): Work<void> {
    for (const entry of entries) yield* this.fold(entry);
    yield* this.settle();
  }

  /** Takes in an entry and leaves the ratings behind until `settle`. */
  *fold(entry: Entry): Work<void> {
    for (const [index, detail] of entry.details.entries()) {
      this.#bytes += bytesOfDetail(detail);
      kindOfDetail(detail).fold(this.#parts, detail, entry);
      if ((index + 1) % DETAILS_A_STEP === 0) yield;
    }
    const reason = entry.details.find((detail) => detail.type === 'reason')?.text;
    for (const fact of entry.facts) yield* this.#foldFact(fact, entry, reason);
    if (entry.once) this.#requestsDone.add(entry.once);
    this.#lastEntryAt = entry.at;
    this.#length++;
    yield;
  }

  *#foldFact(fact: Fact, entry: Entry, reason: string | undefined): Work<void> {
    if (fact !== entry.facts[0]) yield;
    const kind = kindOfFact(fact);
    this.#usage.add(kind.limit, sizeOf(fact));
    this.#bytes += bytesOfFact(fact);
    this.#needsReplay ||= kind.replays ?? false;
    const gameBefore = this.log.subjectOf(fact);
    const rest = kind.fold(this.#parts, fact, entry);
    if (rest) yield* rest;
    if (isLogged(fact)) this.#parts.log.foldLine({ at: entry.at, by: entry.by, fact, game: gameBefore, reason });
  }

  *settle(): Work<void> {
    const { fresh, isPastChanged } = yield* this.#parts.games.foldTouched();
    this.#needsReplay ||= isPastChanged;
    const [first] = fresh;
    const areAllLast = !first || this.#comesLast(first);
    if (!this.#needsReplay && areAllLast && fresh.length <= FEW_GAMES) {
      for (const game of fresh) this.#history.append(game);
      return;
    }
    const games = yield* this.games.mergeSorted(this.#history.games, fresh);
    this.#history = yield* History.build(this.rules.first, games, this.turns(), this.#history);
    this.#needsReplay = false;
  }

  /** What besides games moves ratings, in order. A preview can replay these with one more. */
  turns(): Turn[] {
    // A merged player's seed passes on, and comes first so that the other's own seed prevails.
    const seeds = this.seeds.all.map((seed) => {
      const player = this.roster.resolve(seed.player);
      return { passedOn: player !== seed.player, seed: player === seed.player ? seed : { ...seed, player } };
    });
    seeds.sort((a, b) => Number(b.passedOn) - Number(a.passedOn));
    return [...this.rules.changes, ...this.seasons.resets, ...seeds.map(({ seed }) => seed)].sort(
      (a, b) => a.at - b.at,
    );
  }

  #comesLast(game: LadderGame): boolean {
    const last = this.history.games.at(-1);
    return (!last || byPlayingOrder(last, game) < 0) && game.at >= (this.history.turns.at(-1)?.at ?? BEGINNING);
  }
}
