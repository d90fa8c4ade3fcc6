// The seeds that an import gives: from a member list, or from the ratings that come with its games.

import { ratingInGame } from '../../engine/forecast/site-rating.js';
import { DAY, SIDES } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import type { Change } from '../change.js';
import { isRated } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { seedOf, seedPlayer } from '../rules/seeding.js';
import type { SiteStart } from '../rules/seeds.js';
import { startFromSite } from '../rules/site-start.js';
import type { IncomingGame } from './known-games.js';
import type { ImportPlan } from './plan.js';

export interface IncomingSeed {
  readonly player: number;
  readonly rating: number;
  /** Played elsewhere. */
  readonly games?: number | undefined;
}

export interface SeedPlan {
  readonly taken: readonly IncomingSeed[];
  /** Players who have that very seed already. */
  readonly known: number;
  readonly outOfRange: number;
  /** Of those taken, the players who have games in the running season. */
  readonly havePlayed: number;
}

const STEP = 256;

/** As for `/player seed`. */
export const seedRange = ({ rule }: Ladder): { low: number; high: number } => ({
  low: rule.floor ?? 100,
  high: rule.ceiling ?? 4000,
});

function hasPlayed(ladder: Ladder, player: number): boolean {
  const { start } = ladder.seasons.current;
  return ladder.games.hasAny(player, (game) => isRated(game) && game.at >= start);
}

/** The rating that each player took into their first game of the running season, if the ladder has nothing older. */
export function* seedsFromGames(ladder: Ladder, games: readonly IncomingGame[]): Work<IncomingSeed[]> {
  const seen = new Set<number>();
  const seeds: IncomingSeed[] = [];
  for (const [index, game] of games.entries()) {
    if (index % STEP === 0) yield;
    if (ladder.seasons.isClosed(game.at)) continue;
    for (const side of SIDES) {
      const player = game[side];
      if (seen.has(player)) continue;
      seen.add(player);
      const rating = ratingInGame(game.ratings, side)?.rating;
      if (rating === undefined || seedOf(ladder, player)) continue;
      // A day's grace, since the ladder may have this very game at another hour.
      const hasHistory = ladder.games.hasAny(player, (each) => isRated(each) && each.at < game.at - DAY);
      if (!hasHistory) seeds.push({ player, rating });
    }
  }
  return seeds;
}

/** Of two names for one player, the first counts. */
export function* planSeeds(ladder: Ladder, wanted: readonly IncomingSeed[]): Work<SeedPlan> {
  const { low, high } = seedRange(ladder);
  const seen = new Set<number>();
  const taken: IncomingSeed[] = [];
  const counts = { known: 0, outOfRange: 0, havePlayed: 0 };
  for (const [index, seed] of wanted.entries()) {
    if (index % STEP === 0) yield;
    const { player, rating, games } = seed;
    const earlier = seedOf(ladder, player);
    const isKnown = earlier?.rating === rating && (games === undefined || games === earlier.games);
    if (seen.has(player) || isKnown) counts.known++;
    else if (rating < low || rating > high) counts.outOfRange++;
    else {
      taken.push(seed);
      counts.havePlayed += Number(hasPlayed(ladder, player));
    }
    seen.add(player);
  }
  return { taken, ...counts };
}

/** A file's own seeds. An event's newcomers get a start from their site rating, on a ladder that is set to. */
export function* addSeeds(change: Change, { seeds, games, isEvent }: ImportPlan): Work<void> {
  const settled = new Set<number>();
  for (const { player, ...seeding } of seeds.taken) {
    seedPlayer(change, player, seeding);
    settled.add(player);
    if (settled.size % STEP === 0) yield;
  }
  if (!isEvent) return;
  const starts: SiteStart[] = [];
  for (const [index, game] of games.entries()) {
    if (index % STEP === 0) yield;
    for (const side of SIDES) {
      const found = ratingInGame(game.ratings, side);
      if (!found?.site || found.provisional || settled.has(game[side])) continue;
      settled.add(game[side]);
      starts.push({ player: game[side], site: found.site, rating: found.rating, at: game.at });
    }
  }
  startFromSite(change, starts);
}
