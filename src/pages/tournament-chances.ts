// Each player's chance of winning a tournament, by playing the rest of it with the ladder's odds.

import { type Odds, withDraw } from '../engine/forecast/odds.js';
import { winningChances } from '../engine/pairing/chances.js';
import { Field } from '../ladder/competitions/tournaments/field.js';
import { formatOf } from '../ladder/competitions/tournaments/progress.js';
import { hasEnded, type Tournament } from '../ladder/competitions/tournaments/tournament.js';
import type { Forecasters } from '../ladder/forecasters.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Pacer } from '../paced.js';

/** By the entrant's seat. */
export type WinningChances = ReadonlyMap<number, number>;

export interface ChanceServices {
  ladder: Ladder;
  forecasters: Forecasters;
  pacer: Pacer;
}

/** The latest answer for each, until its ladder is written to. */
const known = new WeakMap<Tournament, { length: number; chances: Promise<WinningChances> }>();

/** Undefined once it is over, and for one without a last round. */
export async function chancesOf(
  { ladder, forecasters, pacer }: ChanceServices,
  number: number,
  now: number,
): Promise<WinningChances | undefined> {
  const tournament = ladder.tournaments.all[number - 1];
  if (!tournament || hasEnded(tournament, now)) return undefined;
  const earlier = known.get(tournament);
  if (earlier?.length === ladder.length) return earlier.chances;
  const field = new Field(ladder, tournament, now);
  const work = field.entrants.length >= 2 && formatOf(field).remainder?.(field);
  const { length } = ladder;
  const remainder = work && (await pacer.run(work));
  if (!remainder) return undefined;
  const chances = forecasters.read(ladder, pacer, async ({ forecaster }) => {
    const { sides, draws } = ladder.settings;
    const oddsOf = (white: number, black: number): Odds => {
      const { odds } = forecaster.forecast(field.at(white).player, field.at(black).player, !sides, now);
      return draws ? odds : withDraw(odds, 0);
    };
    const byIndex = await pacer.run(winningChances(remainder, oddsOf));
    return new Map(field.entrants.map(({ seat, index }) => [seat, byIndex[index] ?? 0]));
  });
  known.set(tournament, { length, chances });
  chances.catch(() => known.delete(tournament));
  return chances;
}
