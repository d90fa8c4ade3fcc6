// What a game between two players would be like: its odds, and what it would do to the ratings.

import type { Forecaster } from '../engine/forecast/forecaster.js';
import type { Contender, Forecast } from '../engine/forecast/model.js';
import { type Odds, reversed, withDraw } from '../engine/forecast/odds.js';
import type { KnownRating, Player } from '../engine/forecast/player.js';
import { anyoneRated } from '../engine/forecast/stranger.js';
import type { Ratings } from '../engine/rating/ratings.js';
import type { Rule } from '../engine/rating/rule.js';
import { type Text, userText } from '../text/text.js';
import type { Ladder } from './ladder.js';
import { nameOf } from './naming.js';
import { inMovingOrder } from './settings/sides.js';

export type Seat = 'white' | 'black' | 'neutral';

/** Someone on the roster, a member who is not on it yet, or anyone of a rating. */
export type OddsPlayer = { player: number } | { newcomer: string } | { rating: number };

export interface Rival {
  /** Undefined for anyone of a rating. */
  readonly name: Text | undefined;
  /** Whoever is not on the roster borrows a spare one. */
  readonly number: number;
  readonly contender: Contender;
  readonly rating: number;
  readonly pending: number;
  readonly provisional: boolean;
  /** What the forecaster knows of them. */
  readonly known: Player;
  /** The site rating that these odds lean on. */
  readonly siteRating?: KnownRating | undefined;
}

/** From the first rival's side. */
export interface Chances {
  readonly colour: Seat;
  readonly forecast: Forecast;
  /** The change of rating that each result brings. */
  readonly stakes: Record<keyof Odds, number>;
}

export interface Prospect {
  readonly rule: Rule;
  readonly rivals: readonly [Rival, Rival];
  /** For each colour that the ladder has, starting with the one that moves first. */
  readonly chances: readonly Chances[];
}

/** Enough for any rule to treat a rating as established. */
const SETTLED_GAMES = 1000;
/** After so many games here without a newer one, a site rating hardly counts any more. */
const OUTWEIGHING_GAMES = 30;

export function prospectOf(
  ladder: Ladder,
  forecaster: Forecaster,
  players: readonly [OddsPlayer, OddsPlayer],
  now: number,
): Prospect {
  const { sides, draws } = ladder.settings;
  // A copy, since a spare number is seeded in it.
  const ratings = ladder.history.at(now).clone();
  const own = rivalOf(ladder, players[0], ladder.roster.size, { forecaster, ratings, now });
  const other = rivalOf(ladder, players[1], ladder.roster.size + 1, { forecaster, ratings, now });

  const chancesAs = (colour: Seat): Chances => {
    const isBlack = colour === 'black';
    const isNeutral = colour === 'neutral';
    const white = isBlack ? other : own;
    const black = isBlack ? own : other;
    const { odds, doubt } = forecaster.forecast(white.contender, black.contender, isNeutral, now);
    const whitesOdds = draws ? odds : withDraw(odds, 0);
    const { whiteWins, draw, blackWins } = ratings.stakes(white.number, black.number, isNeutral);
    return {
      colour,
      forecast: { odds: isBlack ? reversed(whitesOdds) : whitesOdds, doubt },
      stakes: isBlack
        ? { win: blackWins.black, draw: draw.black, loss: whiteWins.black }
        : { win: whiteWins.white, draw: draw.white, loss: blackWins.white },
    };
  };
  const colours: Seat[] = sides ? inMovingOrder(ladder.settings) : ['neutral'];
  const [ownSiteRating, otherSiteRating] = forecaster.siteRatings(own.contender, other.contender, now);
  const rivals = [leaningOn(own, ownSiteRating), leaningOn(other, otherSiteRating)] as const;
  return { rule: ratings.rule, rivals, chances: colours.map(chancesAs) };
}

function leaningOn(rival: Rival, siteRating: KnownRating | undefined): Rival {
  const stillCounts = siteRating && rival.known.games - siteRating.games < OUTWEIGHING_GAMES;
  return stillCounts ? { ...rival, siteRating } : rival;
}

function rivalOf(
  ladder: Ladder,
  who: OddsPlayer,
  spare: number,
  { forecaster, ratings, now }: { forecaster: Forecaster; ratings: Ratings; now: number },
): Rival {
  const number = 'player' in who ? ladder.roster.resolve(who.player) : spare;
  const known = forecaster.player(number);
  if ('rating' in who) {
    const { rating } = who;
    ratings.take({ type: 'seed', at: now, player: number, rating, games: SETTLED_GAMES });
    const contender = anyoneRated(rating, ratings, forecaster, now);
    return { name: undefined, number, contender, rating, pending: 0, provisional: false, known };
  }
  const name = 'player' in who ? nameOf(ladder, number) : userText(who.newcomer);
  const { rating, pending } = ratings.player(number);
  return { name, number, contender: number, rating, pending, provisional: ratings.isProvisional(number), known };
}
