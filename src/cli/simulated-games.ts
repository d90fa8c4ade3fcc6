// Made-up games by Elo's curve, for the demo, the benchmarks and the tests.
import type { Game, Score } from '../engine/game.js';

export interface Simulation {
  /** Each player's true rating. */
  strengths: readonly number[];
  games: number;
  random(): number;
  timeOf(index: number): number;
  /** What the first move is worth, in rating points. */
  edge?: number;
  /** The share of draws between equals. */
  drawRate?(white: number, black: number, index: number): number;
  /** The most by which White's strength moves before a game. */
  drift?: number;
  /** Players meet only those who are within so many places in `strengths`. */
  reach?: number;
}

export interface SimulatedGame extends Game {
  /** White's true expected score. */
  truth: number;
}

/** Written out, so that a test of the engine's own curve does not rest on it. */
const expectedFrom = (lead: number): number => 1 / (1 + 10 ** (-lead / 400));

/** The result for White, who leads by so many rating points. `luck` is between 0 and 1. */
export function simulateScore(lead: number, drawRate: number, luck: number): Score {
  const expected = expectedFrom(lead);
  const halfOfDraws = 2 * expected * (1 - expected) * drawRate;
  if (luck < expected - halfOfDraws) return 1;
  return luck < expected + halfOfDraws ? 0.5 : 0;
}

export function simulateGames(simulation: Simulation): SimulatedGame[] {
  const { random, edge = 0, drift } = simulation;
  const strengths = [...simulation.strengths];
  const strengthOf = (player: number): number => strengths[player] ?? 0;
  return Array.from({ length: simulation.games }, (_, index) => {
    const white = Math.floor(random() * strengths.length);
    const black = opponentOf(white, simulation);
    if (drift !== undefined) strengths[white] = strengthOf(white) + drift * (2 * random() - 1);
    const lead = strengthOf(white) - strengthOf(black) + edge;
    const score = simulateScore(lead, simulation.drawRate?.(white, black, index) ?? 0, random());
    return { at: simulation.timeOf(index), white, black, score, neutral: false, truth: expectedFrom(lead) };
  });
}

function opponentOf(player: number, { strengths, random, reach }: Simulation): number {
  const players = strengths.length;
  if (reach === undefined) return (player + 1 + Math.floor(random() * (players - 1))) % players;
  const lowest = Math.max(0, player - reach);
  const highest = Math.min(players - 1, player + reach);
  const other = lowest + Math.floor(random() * (highest - lowest));
  return other < player ? other : other + 1;
}
