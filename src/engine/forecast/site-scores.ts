// What a member could tell from two profiles alone, for the odds to be compared with.
import { type Game, SIDES, scoreOf } from '../game.js';
import { expectedScore } from '../rating/curves.js';
import type { Work } from '../work.js';
import { evidenceAfter, isFromAfter } from './rating-timing.js';
import { type GameRatings, isSameScale, ratingInGame, type SiteRating } from './site-rating.js';

/** What White is usually worth in chess, in points. */
const FIRST_MOVE = 20;
const GAMES_PER_PAUSE = 4096;

/** White's expected score in each game by Elo's curve. It is NaN unless both had a rating on one scale before the game. */
export function* siteScores<G extends Game>(
  games: readonly G[],
  ratingsOf: (game: G) => GameRatings | undefined,
): Work<Float64Array> {
  const scores = new Float64Array(games.length).fill(Number.NaN);
  const latest = new Map<number, SiteRating>();
  let evidence = 0;
  for (const [index, game] of games.entries()) {
    if (index % GAMES_PER_PAUSE === 0) yield;
    const ratings = ratingsOf(game);
    if (!ratings) continue;
    const isAfter = isFromAfter(ratings, evidence);
    const [white, black] = SIDES.map((side) => (isAfter ? latest.get(game[side]) : ratingInGame(ratings, side)));
    if (white && black && isSameScale(white, black)) {
      scores[index] = expectedScore('logistic', white.rating - black.rating + (game.neutral ? 0 : FIRST_MOVE));
    }
    for (const side of SIDES) {
      const rating = ratingInGame(ratings, side);
      if (!rating) continue;
      const change = rating.rating - (latest.get(game[side]) ?? rating).rating;
      if (!ratings.site) evidence = evidenceAfter(evidence, change, scoreOf(game, game[side]));
      latest.set(game[side], rating);
    }
  }
  return scores;
}
