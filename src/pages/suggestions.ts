// Whom a member might play next.

import type { Forecaster } from '../engine/forecast/forecaster.js';
import { meanScore } from '../engine/forecast/odds.js';
import { WEEK } from '../engine/game.js';
import { challengerOf, onOffer } from '../ladder/competitions/challenging.js';
import { stands } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { latestTable } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { ratingOf } from './wording/rating.js';

/** A row of buttons. */
const MOST_OPEN = 5;
const MOST_SUGGESTED = 3;
/** Odds take time, so in a large club only so many of the nearest ratings get them. */
const MOST_COMPARED = 200;
const LATELY = 2 * WEEK;
/** An expected score this far from even makes a poor game, however long ago the two met. */
const LOPSIDED = 0.35;

export interface SuggestionRow extends NamedPlayer {
  rating: Text;
  /** The share of the points that the reader can expect, without a first move for either. */
  expectedScore: number;
  lastMetAt: number | undefined;
}

export interface SuggestionsPage {
  /** Others' open challenges, newest first. */
  open: (SuggestionRow & { openChallenge: number })[];
  /** Active members: of those within reach, first those not met lately, and then the most even. */
  suggested: SuggestionRow[];
}

/** `me` is undefined for a member who is not on the roster yet. */
export function suggestionsPage(
  ladder: Ladder,
  forecaster: Forecaster,
  me: number | undefined,
  now: number,
): SuggestionsPage {
  const own = me ?? ladder.roster.size;
  const ratings = ladder.history.at(now);
  const rowOf = (player: number): SuggestionRow => ({
    ...named(ladder, player),
    rating: ratingOf(ratings, player),
    expectedScore: meanScore(forecaster.forecast(own, player, true, now).odds),
    lastMetAt: lastMeeting(ladder, own, player),
  });
  const open = onOffer(ladder, now)
    .filter((each) => challengerOf(ladder, each) !== own)
    .slice(0, MOST_OPEN)
    .map((each) => ({ ...rowOf(challengerOf(ladder, each)), openChallenge: each.number }));

  const isListed = (player: number): boolean => player === own || open.some((row) => row.player === player);
  const ratingGap = (player: number): number => Math.abs(ratings.rating(player) - ratings.rating(own));
  const metLately = ({ lastMetAt = -Infinity }: SuggestionRow): number => Number(now - lastMetAt < LATELY);
  const unevenness = ({ expectedScore }: SuggestionRow): number => Math.abs(expectedScore - 0.5);
  const lopsided = (row: SuggestionRow): number => Number(unevenness(row) > LOPSIDED);
  const suggested = latestTable(ladder, now, ratings)
    .places.map(({ player }) => player)
    .filter((player) => ladder.roster.accountOf(player) && !isListed(player))
    .sort((a, b) => ratingGap(a) - ratingGap(b))
    .slice(0, MOST_COMPARED)
    .map(rowOf)
    .sort((a, b) => lopsided(a) - lopsided(b) || metLately(a) - metLately(b) || unevenness(a) - unevenness(b));
  return { open, suggested: suggested.slice(0, MOST_SUGGESTED) };
}

function lastMeeting({ games }: Ladder, one: number, other: number): number | undefined {
  const met = games.between(one, other).filter(stands);
  return met.length ? met.reduce((latest, { at }) => Math.max(latest, at), -Infinity) : undefined;
}
