import type { Game } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Entry, Fact, FactOf } from '../facts.js';
import type { Games, LadderGame, Source } from '../games/games.js';
import type { Site } from '../games/links.js';
import type { Parts } from '../parts.js';
import type { SeedFact, Seeds } from '../rules/seeds.js';
import type { Scoreline } from '../scorelines/scoreline.js';
import type { Configuration } from '../settings/configuration.js';

export interface Correction {
  /** As it was before. */
  readonly game: LadderGame;
  readonly changes: Partial<Game>;
}

/** What of `wanted` differs from a game. */
export function differences(game: Game, wanted: Partial<Game>): Partial<Game> {
  const keys = ['at', 'white', 'black', 'score'] as const;
  const changed = keys.filter((key) => wanted[key] !== undefined && wanted[key] !== game[key]);
  return Object.fromEntries(changed.map((key) => [key, wanted[key]]));
}

interface ImportedSeed {
  readonly seed: SeedFact;
  /** The one that it took the place of. */
  readonly replaced: SeedFact | undefined;
}

export interface ImportedScore {
  readonly game: number;
  readonly scoreline: Scoreline;
  readonly replaced: Scoreline | undefined;
}

export type UnplayedPoint = FactOf<'unplayed'>['points'][number];

interface ImportState {
  /** From 1. */
  number: number;
  at: number;
  /** The club's, when the file was read. */
  timeZone: string;
  firstGame: number;
  count: number;
  corrections: readonly Correction[];
  seeds: readonly ImportedSeed[];
  /** Those that it gave to, or may have taken from, games that were here before it. */
  scores: readonly ImportedScore[];
  /** The batches that tell their games' sites. */
  sites: readonly { firstGame: number; byRow: readonly (Site | null)[] }[];
  unplayed: readonly UnplayedPoint[];
  /** Games that were here before it, and that it put into its event. */
  joined: { event: number; games: readonly number[] } | undefined;
  undone: boolean;
}
export type Import = Readonly<ImportState>;

/** How many players an import gave a rating, other than by a start from a game site. */
export const seededBy = ({ seeds }: Import): number =>
  seeds.filter(({ seed }) => seed.rating !== undefined && !seed.fromSite).length;

/** Finds the seed in force for the same player and time as another. */
export function seedFinder(inForce: Pick<Seeds, 'of'>): (seed: SeedFact) => SeedFact | undefined {
  const byPlayer = new Map<number, Map<number, SeedFact>>();
  return ({ player, at }) => {
    if (!byPlayer.has(player)) byPlayer.set(player, new Map(inForce.of(player).map((seed) => [seed.at, seed])));
    return byPlayer.get(player)?.get(at);
  };
}

/** A corrected result takes away a score that contradicts it, unless a later fact gives another. */
function scoresAfter(fact: Fact): [game: number, scoreline: Scoreline][] {
  if (fact.type === 'correction') return [[fact.game, []]];
  return fact.type === 'scorelines' ? fact.games : [];
}

const GAMES_A_STEP = 1024;

/** The files that were imported, undone ones included. */
export class Imports {
  readonly #all: (ImportState & { corrections: Correction[] })[] = [];

  constructor(
    private readonly games: Games,
    private readonly configuration: Configuration,
  ) {}

  /** By number. */
  get all(): readonly Import[] {
    return this.#all;
  }

  get #current(): ImportState {
    const current = this.#all.at(-1);
    if (!current) throw new Error('no import has been started');
    return current;
  }

  /** The site that a game was imported from. Null if none, and undefined if its batch does not tell. */
  siteOf({ number, source }: LadderGame): Site | null | undefined {
    if (source.type !== 'import') return null;
    const batch = this.#all[source.import - 1]?.sites.findLast(({ firstGame }) => firstGame <= number);
    return batch?.byRow[number - batch.firstGame];
  }

  /** The entry's seeds and scores have yet to be folded, so this sees what they replace. */
  foldStart({ at, facts }: Entry, before: Pick<Parts, 'seeds' | 'scorelines'>): void {
    const earlier = facts.flatMap(scoresAfter).filter(([game]) => game <= this.games.all.length);
    const scores = [...new Map(earlier)]
      .map(([game, scoreline]) => ({ game, scoreline, replaced: before.scorelines.of(game) }))
      .filter(({ scoreline, replaced }) => scoreline.length > 0 || replaced);
    const inPlaceOf = seedFinder(before.seeds);
    const seeds = facts.filter((fact) => fact.type === 'seed').map((seed) => ({ seed, replaced: inPlaceOf(seed) }));
    this.#all.push({
      number: this.#all.length + 1,
      at,
      timeZone: this.configuration.settings.timeZone,
      firstGame: this.games.all.length + 1,
      count: 0,
      corrections: [],
      seeds,
      scores,
      sites: [],
      unplayed: [],
      joined: undefined,
      undone: false,
    });
  }

  /** One that stands in an import's entry is that import's. Call this before the game changes. */
  foldCorrection({ game, changes }: FactOf<'correction'>, at: number): void {
    const current = this.#all.at(-1);
    if (current?.at === at) current.corrections.push({ game: this.games.get(game), changes });
  }

  foldBatch(batch: FactOf<'batch'>, entry: Entry): void {
    const current = this.#current;
    const source: Source = { type: 'import', at: entry.at, by: entry.by, import: current.number };
    if (batch.site) current.sites = [...current.sites, { firstGame: this.games.all.length + 1, byRow: batch.site }];
    for (const [row, at] of batch.at.entries()) {
      const white = batch.white[row];
      const black = batch.black[row];
      const score = batch.score[row];
      if (white === undefined || black === undefined || score === undefined) throw new Error('a batch is cut short');
      const neutral = batch.neutral[row] === 1;
      const game = { at, white, black, score, neutral, status: 'counted', kind: 'rated' } as const;
      this.games.foldNew(game, batch.event[row] ?? undefined, source);
    }
    current.count += batch.at.length;
  }

  foldUnplayed({ points }: FactOf<'unplayed'>): void {
    this.#current.unplayed = points;
  }

  *foldEventGames(event: number, games: readonly number[]): Work<void> {
    this.#current.joined = { event, games };
    for (const game of games) {
      this.games.foldChanges(game, { event });
      yield;
    }
  }

  *foldUndo(number: number): Work<void> {
    const undone = this.#all[number - 1];
    if (!undone) throw new Error(`import ${number} does not exist`);
    if (undone.undone) return;
    undone.undone = true;
    for (const game of undone.joined?.games ?? []) {
      if (this.games.get(game).event === undone.joined?.event) this.games.foldChanges(game, { event: undefined });
      yield;
    }
    for (let game = undone.firstGame; game < undone.firstGame + undone.count; game++) {
      this.games.foldChanges(game, { status: 'withdrawn' });
      if (game % GAMES_A_STEP === 0) yield;
    }
  }
}
