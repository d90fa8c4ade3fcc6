// What a file's games add to a ladder.

import type { Game } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { gameWithLink } from '../games/duplicates.js';
import { isOpen, type LadderGame, stands } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { checkFits } from './fit.js';
import { type Correction, differences } from './imports.js';
import { type IncomingGame, KnownGames } from './known-games.js';
import { findMended } from './mended.js';
import { FilePlayers, type Newcomer } from './players.js';
import { type GameScore, missingScore, scoreFor } from './scores.js';
import { type IncomingSeed, planSeeds, type SeedPlan, seedsFromGames } from './seeds.js';
import { type IncomingPoint, newPoints } from './unplayed.js';

/** What whoever imports a file can choose. */
export interface ImportChoices {
  /** `members` leaves out the games of anyone whom the server does not know yet. */
  readonly players?: 'all' | 'members' | undefined;
  /** What becomes of a row that was mended since an earlier import. Unless told, it corrects its game. */
  readonly changed?: 'correct' | 'add' | undefined;
  /** Whether the ratings that come with the games also seed new players. Unless told, they serve only the odds. */
  readonly ratings?: 'odds' | 'seeds' | undefined;
}

/** A file's games in playing order. Their players are positions in `names`. */
export interface Incoming extends ImportChoices {
  readonly names: readonly string[];
  readonly games: readonly IncomingGame[];
  /** A member list's. */
  readonly seeds?: readonly IncomingSeed[] | undefined;
  readonly unplayed?: readonly IncomingPoint[] | undefined;
  /** It is a site's event, where only a proof tells who is a member, and a suspension keeps games out. */
  readonly isEvent?: boolean | undefined;
  /** The server's other ladders, since a game from a site counts on one ladder only. */
  readonly others: readonly Ladder[];
}

export interface ImportPlan {
  /** The new games in playing order, with the ladder's numbers for their players. */
  readonly games: readonly IncomingGame[];
  readonly corrections: readonly Correction[];
  /** For games that the ladder has already. */
  readonly scores: readonly GameScore[];
  /** The numbers of a site's event's games that the ladder has already, but in no event. */
  readonly forEvent: readonly number[];
  /** Games that came with an earlier version of the file and are no longer in it, though it covers their day. They stay. */
  readonly gone: readonly LadderGame[];
  /** The players to add, who are numbered from `firstNewcomer`. */
  readonly newcomers: readonly Newcomer[];
  readonly firstNewcomer: number;
  /** Rows that the ladder has already, and how many of those games are void, corrected or waiting. */
  readonly known: { all: number; void: number; corrected: number; waiting: number };
  /** Rows between two names that the ladder knows as one player. */
  readonly selfGames: number;
  /** Rows whose site link another ladder has. */
  readonly elsewhere: number;
  /** New games of someone who is no member. */
  readonly outsiders: { taken: number; leftOut: number };
  /** An event's games of someone who is suspended. */
  readonly suspended: number;
  /** They come along with new games, and make no import by themselves. */
  readonly unplayed: readonly (IncomingPoint & { at: number })[];
  readonly seeds: SeedPlan;
  /** How many players the games' ratings would seed, if asked to. */
  readonly seedsOnOffer: number;
  readonly isEvent: boolean;
}

export const isEmptyPlan = ({ games, corrections, scores, forEvent, seeds }: ImportPlan): boolean =>
  games.length + corrections.length + scores.length + forEvent.length + seeds.taken.length === 0;

const STEP = 256;

function tally(known: ImportPlan['known'], game: LadderGame): void {
  known.all++;
  if (game.status === 'void' || game.status === 'rejected') known.void++;
  else if (isOpen(game)) known.waiting++;
  else if (game.original && Object.keys(differences(game, game.original)).length > 0) known.corrected++;
}

function standsOn(ladder: Ladder, { link }: IncomingGame): boolean {
  const game = gameWithLink(ladder, link);
  return game !== undefined && stands(game);
}

/** Gives the numbers past the roster to those names only that have a new game or a seed. */
class Newcomers {
  readonly #numbers = new Map<number, number>();

  constructor(readonly first: number) {}

  numberOf(player: number): number {
    if (player >= this.first && !this.#numbers.has(player)) this.#numbers.set(player, this.first + this.#numbers.size);
    return this.#numbers.get(player) ?? player;
  }

  renumbered<T extends Partial<Game>>(game: T): T {
    const white = game.white === undefined ? {} : { white: this.numberOf(game.white) };
    const black = game.black === undefined ? {} : { black: this.numberOf(game.black) };
    return { ...game, ...white, ...black };
  }

  /** Whether a player is on the roster, or will be. */
  includes(player: number): boolean {
    return player < this.first || this.#numbers.has(player);
  }

  among(candidates: readonly Newcomer[]): Newcomer[] {
    return [...this.#numbers.keys()].flatMap((player) => candidates[player - this.first] ?? []);
  }
}

function* seedsOf(
  ladder: Ladder,
  incoming: Incoming,
  rows: readonly IncomingGame[],
  players: FilePlayers,
  joining: Newcomers,
): Work<Pick<ImportPlan, 'seeds' | 'seedsOnOffer'>> {
  const listed = (incoming.seeds ?? [])
    .map((seed) => ({ ...seed, player: players.numberOf(seed.player) }))
    .filter(({ player }) => incoming.players !== 'members' || players.isMember(player));
  const inGames = (yield* seedsFromGames(ladder, rows)).filter(({ player }) => joining.includes(player));
  const isAsked = incoming.ratings === 'seeds';
  const seeds = yield* planSeeds(ladder, isAsked ? [...listed, ...inGames] : listed);
  const taken = seeds.taken.map((seed) => ({ ...seed, player: joining.numberOf(seed.player) }));
  // A site's ratings are on a scale of their own, so they are taken only when asked for.
  const isOffered = incoming.ratings === undefined && !rows.some(({ ratings }) => ratings?.site);
  const seedsOnOffer = isOffered ? (yield* planSeeds(ladder, inGames)).taken.length : 0;
  return { seeds: { ...seeds, taken }, seedsOnOffer };
}

/** Works out what an import would add and correct, and refuses one that the ladder cannot take. */
export function* planImport(ladder: Ladder, incoming: Incoming, now: number): Work<ImportPlan> {
  const joining = new Newcomers(ladder.roster.size);
  const existing = yield* KnownGames.between(ladder, incoming.games[0]?.at ?? 0, incoming.games.at(-1)?.at ?? 0);
  const players = yield* FilePlayers.match(ladder, incoming, existing);
  const rows: IncomingGame[] = [];
  for (const game of incoming.games) {
    const neutral = game.neutral || !ladder.settings.sides;
    const white = players.numberOf(game.white, game.site);
    const black = players.numberOf(game.black, game.site);
    rows.push({ ...game, neutral, white, black });
    if (rows.length % STEP === 0) yield;
  }
  const matches = yield* existing.match(rows);
  const known = { all: 0, void: 0, corrected: 0, waiting: 0 };
  const scores: GameScore[] = [];
  const unmatched: IncomingGame[] = [];
  for (const [index, row] of rows.entries()) {
    const match = matches[index];
    if (match) {
      scores.push(...missingScore(ladder, match.number, row));
      tally(known, match);
    } else {
      const isLaterToday = row.at > now && existing.dayOf(row.at) === existing.dayOf(now);
      unmatched.push(isLaterToday ? { ...row, at: now } : row);
    }
    if (index % STEP === 0) yield;
  }
  const isWithoutEvent = (game: LadderGame): boolean => stands(game) && game.event === undefined;
  const forEvent = incoming.isEvent ? matches.flatMap((game) => (game && isWithoutEvent(game) ? game.number : [])) : [];
  const mended = yield* findMended(existing, incoming.changed === 'add' ? [] : unmatched);
  const games: IncomingGame[] = [];
  const corrections: Correction[] = [];
  const outsiders = { taken: 0, leftOut: 0 };
  let selfGames = 0;
  let elsewhere = 0;
  let suspended = 0;
  for (const [index, row] of unmatched.entries()) {
    const { game, changes = {} } = mended.corrections.get(row) ?? {};
    const hasOutsider = !players.isMember(row.white) || !players.isMember(row.black);
    const hasSuspended = incoming.isEvent && (players.isSuspended(row.white) || players.isSuspended(row.black));
    if (game && Object.keys(changes).length === 0) tally(known, game);
    else if (game) {
      corrections.push({ game, changes: joining.renumbered(changes) });
      scores.push(...scoreFor({ ...game, ...changes }, row));
    } else if (row.white === row.black) selfGames++;
    else if (incoming.others.some((other) => standsOn(other, row))) elsewhere++;
    else if (hasOutsider && incoming.players === 'members') outsiders.leftOut++;
    else if (hasSuspended) suspended++;
    else {
      games.push(joining.renumbered(row));
      outsiders.taken += Number(hasOutsider);
    }
    if (index % STEP === 0) yield;
  }
  const seeding = yield* seedsOf(ladder, incoming, rows, players, joining);
  const points = (incoming.unplayed ?? [])
    .map((point) => ({ ...point, player: players.numberOf(point.player, incoming.games[0]?.site) }))
    .filter(({ player }) => joining.includes(player));
  const unplayed = newPoints(
    ladder,
    points.map((point) => ({ ...point, player: joining.numberOf(point.player) })),
    games,
  );
  const newcomers = joining.among(players.newcomers);
  const firstDay = existing.dayOf(rows[0]?.at ?? now);
  const lastDay = existing.dayOf(rows.at(-1)?.at ?? now);
  const gone = mended.gone.filter(({ at }) => existing.dayOf(at) >= firstDay && existing.dayOf(at) <= lastDay);
  const plan = {
    games,
    corrections,
    scores,
    forEvent,
    gone,
    newcomers,
    firstNewcomer: joining.first,
    known,
    selfGames,
    elsewhere,
    outsiders,
    suspended,
    unplayed,
    ...seeding,
    isEvent: incoming.isEvent ?? false,
  };
  checkFits(ladder, plan);
  return plan;
}
