import type { DatedRating, GameRatings, SiteRating } from '../../engine/forecast/site-rating.js';
import type { DetailOf } from '../facts.js';
import type { LadderGame } from '../games/games.js';
import type { Parts } from '../parts.js';

interface PlayersRating extends SiteRating {
  readonly player: number;
}

/** The ratings that came with games and proved accounts. */
export class SiteRatings {
  /** By game number. They name their players, so a correction that swaps the colours needs nothing from here. */
  readonly #byGame = new Map<number, PlayersRating[]>();
  /** By `site:player`. */
  readonly #byAccount = new Map<string, DatedRating>();
  readonly #amended: number[] = [];

  constructor(private readonly parts: Pick<Parts, 'games' | 'roster'>) {}

  /** The proved accounts' ratings, oldest first, under their players' present numbers. */
  get accounts(): DatedRating[] {
    return Array.from(this.#byAccount.values(), (rating) => ({
      ...rating,
      player: this.parts.roster.resolve(rating.player),
    }));
  }

  /** When each game was played that got its ratings later, as a typed result does with its link. */
  get amended(): readonly number[] {
    return this.#amended;
  }

  ofGame(game: LadderGame): GameRatings | undefined {
    const white = this.inGame(game.number, game.white);
    const black = this.inGame(game.number, game.black);
    const either = white ?? black;
    if (!either) return undefined;
    return {
      site: either.site,
      speed: either.speed,
      white: white?.rating,
      black: black?.rating,
      whiteProvisional: white?.provisional,
      blackProvisional: black?.provisional,
    };
  }

  inGame(game: number, player: number): SiteRating | undefined {
    return this.#byGame.get(game)?.find((rating) => this.parts.roster.resolve(rating.player) === player);
  }

  foldGames({ player, site, speed, provisional, games, ratings }: DetailOf<'game-ratings'>): void {
    for (const [index, game] of games.entries()) {
      const rating = ratings[index];
      if (rating === undefined) return;
      // An entry's details come before its facts, so a new game is not there yet.
      const entered = this.parts.games.find(game);
      if (entered) this.#amended.push(entered.at);
      // A game has two players, whatever an edited file says.
      const opponents = this.#byGame.get(game)?.slice(-1) ?? [];
      this.#byGame.set(game, opponents.concat({ player, site, speed, rating, provisional }));
    }
  }

  foldAccount({ player, site, speed, provisional, rating }: DetailOf<'account-rating'>, at: number): void {
    const key = `${site}:${player}`;
    // Deleting first keeps the map in order of time.
    this.#byAccount.delete(key);
    if (rating !== null) this.#byAccount.set(key, { player, site, speed, rating, provisional, at });
  }
}
