// What a game between two players would be like: its odds, and what it would do to the ratings.
import type { Contender, Forecast, Forecaster } from '../engine/forecast/forecaster.js';
import { reversed, withDraw } from '../engine/forecast/odds.js';
import type { Player } from '../engine/forecast/player.js';
import { anyoneRated } from '../engine/forecast/stranger.js';
import { type Score, scoreOf } from '../engine/game.js';
import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import { isRated } from './games/games.js';
import type { Ladder } from './ladder.js';

export type Seat = 'white' | 'black' | 'neutral';

/** Someone on the roster, a member who is not on it yet, or anyone of a rating. */
export type OddsPlayer = { player: number } | { newcomer: string } | { rating: number };

export interface Rival {
  /** Undefined for anyone of a rating. */
  readonly name: string | undefined;
  readonly number: number;
  readonly contender: Contender;
  readonly rating: number;
  readonly pending: number;
  readonly provisional: boolean;
  readonly known: Player;
}

/** From the first rival's side. */
export interface Chances {
  readonly colour: Seat;
  readonly forecast: Forecast;
  /** The change of rating on a win, a draw and a loss. */
  readonly stakes: readonly [number, number, number];
}

export interface Prospect {
  readonly rule: Rule;
  readonly rivals: readonly [Rival, Rival];
  /** For each colour that the ladder has, whoever moves first leading. */
  readonly chances: readonly Chances[];
  /** The first rival's scores against the second, in all seasons. */
  readonly record: readonly Score[];
}

/** Enough for any rule to treat a rating as established. */
const SETTLED_GAMES = 1000;

export function prospectOf(
  ladder: Ladder,
  forecaster: Forecaster,
  entrants: [OddsPlayer, OddsPlayer],
  now: number,
): Prospect {
  const { sides, firstMove, draws } = ladder.settings;
  const ratings = ladder.history.at(now).clone();
  const [own, other] = entrants.map((entrant, at) =>
    rivalOf(ladder, entrant, ladder.roster.size + at, { forecaster, ratings, now }),
  ) as [Rival, Rival];

  const chancesAs = (colour: Seat): Chances => {
    const [white, black] = colour === 'black' ? [other, own] : [own, other];
    const { odds, doubt } = forecaster.forecast(white.contender, black.contender, colour === 'neutral', now);
    const possible = draws ? odds : withDraw(odds, 0);
    const { whiteWins, draw, blackWins } = ratings.stakes(white.number, black.number, colour === 'neutral');
    return colour === 'black'
      ? {
          colour,
          forecast: { odds: reversed(possible), doubt },
          stakes: [blackWins.black, draw.black, whiteWins.black],
        }
      : { colour, forecast: { odds: possible, doubt }, stakes: [whiteWins.white, draw.white, blackWins.white] };
  };
  const colours: Seat[] = sides ? [firstMove, firstMove === 'white' ? 'black' : 'white'] : ['neutral'];
  const record = ladder.games.between(own.number, other.number).filter(isRated);
  return {
    rule: ratings.rule,
    rivals: [own, other],
    chances: colours.map(chancesAs),
    record: record.map((game) => scoreOf(game, own.number)),
  };
}

/** Whoever is not on the roster borrows a spare number, in `ratings` alone. */
function rivalOf(
  ladder: Ladder,
  entrant: OddsPlayer,
  spare: number,
  { forecaster, ratings, now }: { forecaster: Forecaster; ratings: Ratings; now: number },
): Rival {
  const number = 'player' in entrant ? ladder.roster.resolve(entrant.player) : spare;
  const given = 'rating' in entrant ? entrant.rating : undefined;
  if (given !== undefined) ratings.take({ type: 'seed', at: now, player: spare, rating: given, games: SETTLED_GAMES });
  const { rating, pending } = ratings.player(number);
  return {
    name: 'player' in entrant ? ladder.roster.nameOf(number) : 'newcomer' in entrant ? entrant.newcomer : undefined,
    number,
    contender: given === undefined ? number : anyoneRated(given, ratings, forecaster, now),
    rating: given ?? rating,
    pending,
    provisional: given === undefined && ratings.isProvisional(number),
    known: forecaster.player(number),
  };
}
