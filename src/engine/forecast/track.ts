import type { Game } from '../game.js';
import type { Rule } from '../rating/rule.js';
import { toPoints } from '../rating/scale.js';
import type { Turn } from '../rating/turns.js';
import type { Work } from '../work.js';
import { commonPrefixLength } from '../work.js';
import { Forecaster } from './forecaster.js';
import type { Odds } from './odds.js';
import { type DatedRating, NO_SITE_RATINGS, type SiteRatingSource } from './site-rating.js';

/** All that the forecaster takes from a history. `History` is one. */
export interface Past<G extends Game> {
  readonly games: readonly G[];
  readonly turns: readonly Turn[];
  ruleAt(time: number): Rule;
}

/** A rating that comes without a game: a seeded one, or a proved account's. */
type Seed = { readonly at: number; readonly player: number; readonly points: number } | DatedRating;

/** The forecaster after so many games and seeds. */
interface Cursor {
  readonly forecaster: Forecaster;
  games: number;
  seeds: number;
}

const GAMES_PER_PAUSE = 8;
const LEAST_SPACING = 128;

const fork = (cursor: Cursor): Cursor => ({ ...cursor, forecaster: cursor.forecaster.clone() });

function seedsOf(past: Past<Game>): Seed[] {
  return past.turns.flatMap((turn) => {
    // A start from a site rating only repeats that rating, and is dated before it was known.
    if (turn.type !== 'seed' || turn.rating === undefined || turn.fromSite) return [];
    const scale = turn.under ?? past.ruleAt(turn.at);
    return { at: turn.at, player: turn.player, points: toPoints(scale, turn.rating) - toPoints(scale, scale.start) };
  });
}

const oddsAt = (given: Float32Array, index: number): Odds => ({
  win: given[3 * index]!,
  draw: given[3 * index + 1]!,
  loss: given[3 * index + 2]!,
});

const sizeOf = (seed: Seed): number => ('points' in seed ? seed.points : seed.rating);

const isSameSeed = (a: Seed, b: Seed): boolean => a.at === b.at && a.player === b.player && sizeOf(a) === sizeOf(b);

/** A seed is taken before any game at its time or later. */
function isInOrder(cursor: Cursor, games: readonly Game[], seeds: readonly Seed[]): boolean {
  const lastGameAt = games[cursor.games - 1]?.at ?? -Infinity;
  const nextGameAt = games[cursor.games]?.at ?? Infinity;
  const lastSeedAt = seeds[cursor.seeds - 1]?.at ?? -Infinity;
  const nextSeedAt = seeds[cursor.seeds]?.at ?? Infinity;
  return nextSeedAt > lastGameAt && lastSeedAt <= nextGameAt;
}

/** A forecaster that keeps up with a history, and the odds that it gave before each game. */
export class Track<G extends Game = Game> {
  private past: Past<G> | undefined;
  private accounts: readonly DatedRating[] = [];
  private amendments = 0;
  private seeds: Seed[] = [];
  private head: Cursor;
  private checkpoints: Cursor[] = [];
  /** Win, draw and loss for each game. */
  private given = new Float32Array(0);

  constructor(readonly firstMove: 'white' | 'black' = 'white') {
    this.head = this.beginning();
  }

  get forecaster(): Forecaster {
    return this.head.forecaster;
  }

  /** How many games it has learnt. */
  get length(): number {
    return this.head.games;
  }

  /** About how much memory it holds. */
  get bytes(): number {
    return this.checkpoints.reduce(
      (sum, { forecaster }) => sum + forecaster.bytes,
      this.forecaster.bytes + this.given.byteLength,
    );
  }

  oddsBefore(index: number): Odds {
    return oddsAt(this.given, index);
  }

  /** `oddsBefore` as it is now, for a long reading while the track moves on. */
  snapshot(): (index: number) => Odds {
    const given = this.given.slice(0, 3 * this.length);
    return (index) => oddsAt(given, index);
  }

  /** Learns the games added to the same past in place. For another past, it first goes back to the first difference. */
  *follow(past: Past<G>, siteRatings: SiteRatingSource<G> = NO_SITE_RATINGS): Work<void> {
    const { accounts, amended = [] } = siteRatings;
    if (!this.canGoOn(past, accounts)) yield* this.rewindFor(past, accounts);
    for (const at of amended.slice(this.amendments)) {
      this.rewindTo((cursor) => (past.games[cursor.games - 1]?.at ?? -Infinity) < at);
      this.amendments++;
    }
    const { head } = this;
    const { games } = past;
    const from = head.games;
    for (;;) {
      const game = games[head.games];
      const seed = this.seeds[head.seeds];
      if (seed && seed.at <= (game?.at ?? Infinity)) {
        if ('points' in seed) head.forecaster.seed(seed.player, seed.points, seed.at);
        else head.forecaster.rate(seed.player, seed, seed.at);
        head.seeds++;
      } else if (game) {
        this.note(head.games++, head.forecaster.learn(game, siteRatings.ofGame(game)));
        this.keepCheckpoints(games.length);
      } else return;
      if ((head.games + head.seeds) % GAMES_PER_PAUSE === 0) yield (head.games - from) / (games.length - from || 1);
    }
  }

  private beginning(): Cursor {
    return { forecaster: new Forecaster(this.firstMove), games: 0, seeds: 0 };
  }

  private canGoOn(past: Past<G>, accounts: readonly DatedRating[]): boolean {
    if (past !== this.past || accounts.length !== this.accounts.length) return false;
    if (!accounts.every((account, index) => isSameSeed(account, this.accounts[index]!))) return false;
    // A game that was added in place may be older than an account's proof.
    return isInOrder(this.head, past.games, this.seeds);
  }

  private *rewindFor(past: Past<G>, accounts: readonly DatedRating[]): Work<void> {
    const seeds = [...seedsOf(past), ...accounts].sort((a, b) => a.at - b.at);
    const sharedGames = yield* commonPrefixLength(past.games, this.past?.games ?? []);
    const sharedSeeds = yield* commonPrefixLength(seeds, this.seeds, isSameSeed);
    this.rewindTo(
      (cursor) => cursor.games <= sharedGames && cursor.seeds <= sharedSeeds && isInOrder(cursor, past.games, seeds),
    );
    this.past = past;
    this.accounts = accounts;
    this.seeds = seeds;
  }

  private rewindTo(isValid: (cursor: Cursor) => boolean): void {
    this.checkpoints = this.checkpoints.filter(isValid);
    const latest = this.checkpoints.at(-1);
    if (!isValid(this.head)) this.head = latest ? fork(latest) : this.beginning();
  }

  /** Most corrections are to recent games, so checkpoints thin out with age: a handful serve a million games. */
  private keepCheckpoints(total: number): void {
    const { head } = this;
    const isWanted = ({ games, forecaster }: Cursor): boolean => {
      // The largest power of two that divides `games`.
      const spacing = games & -games;
      return spacing >= Math.max(LEAST_SPACING, forecaster.size) && total - games < 2 * spacing;
    };
    if (isWanted(head)) this.checkpoints = [...this.checkpoints.filter(isWanted), fork(head)];
  }

  private note(index: number, { win, draw, loss }: Odds): void {
    if (3 * index >= this.given.length) {
      const larger = new Float32Array(3 * Math.ceil(1.5 * index + 16));
      larger.set(this.given);
      this.given = larger;
    }
    this.given[3 * index] = win;
    this.given[3 * index + 1] = draw;
    this.given[3 * index + 2] = loss;
  }
}
