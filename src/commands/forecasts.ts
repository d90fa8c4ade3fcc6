// What commands and jobs ask of a ladder's forecaster.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Odds, withDraw } from '../engine/forecast/odds.js';
import { toPoints } from '../engine/rating/scale.js';
import type { ProgressListener, TrackReader } from '../ladder/forecasters.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Pacer } from '../paced.js';
import { type Habits, habitsOf, LEAST_GAMES_FOR_HABITS } from '../pages/habits.js';
import { type UpsetRow, upsetRow } from '../pages/upset.js';
import type { Store } from '../storage/store.js';
import { percent } from '../text/figures.js';
import { t } from '../text/text.js';
import type { Context } from './core/context.js';

/** A command's context, or a job's. */
export interface ForecastContext {
  readonly ladder: Ladder;
  readonly store: Store;
  readonly pacer: Pacer;
}

const HABITS_TIMEOUT_MS = 2000;

export function withTrack<T>(
  context: ForecastContext,
  reader: TrackReader<T>,
  onProgress?: ProgressListener,
): Promise<T> {
  return context.store.forecasters.read(context.ladder, context.pacer, reader, onProgress);
}

/** White's odds. A player without a number yet is `undefined`. */
export function oddsOf(
  context: ForecastContext,
  game: { white: number | undefined; black: number | undefined; neutral: boolean },
  now: number,
): Promise<Odds> {
  return withTrack(context, ({ forecaster }) => {
    const { white = forecaster.size, black = forecaster.size, neutral } = game;
    const { odds } = forecaster.forecast(white, black, neutral, now);
    return context.ladder.settings.draws ? odds : withDraw(odds, 0);
  });
}

/** Estimated strengths in rating points, with the club's centre at the start rating. Newcomers have one too. */
export function strengthsOf(context: ForecastContext, players: readonly number[], now: number): Promise<number[]> {
  const { rule } = context.ladder;
  const centre = toPoints(rule, rule.start);
  return withTrack(context, ({ forecaster }) => players.map((player) => centre + forecaster.strength(player, now)));
}

/** A profile does not wait for a long rebuild: the habits are then `undefined`. */
export async function habitsIfReady(context: ForecastContext, player: number): Promise<Habits | undefined> {
  const { ladder } = context;
  if (ladder.games.of(player).length < LEAST_GAMES_FOR_HABITS) return {};
  return Promise.race([
    withTrack(context, ({ forecaster }) => habitsOf(ladder, forecaster.player(player))),
    sleep(HABITS_TIMEOUT_MS, undefined, { ref: false }),
  ]);
}

/** The least likely win from `from` until `to`, if any was a surprise. */
export async function upsetOf(context: ForecastContext, from: number, to: number): Promise<UpsetRow | undefined> {
  const { ladder } = context;
  if (ladder.history.indexAt(from) === ladder.history.indexAt(to)) return undefined;
  return withTrack(context, (track, history) => context.pacer.run(upsetRow(ladder, track, history, { from, to })));
}

export const learning =
  ({ request }: Context): ProgressListener =>
  (share) =>
    request.progress(t('Learning from the games: {share}', { share: percent(share) }));
