// A Swiss tournament of invented players, with forfeits, half-point byes and absences.

import type { Odds } from '../src/engine/forecast/odds.js';
import type { SwissRequest } from '../src/engine/pairing/dutch.js';
import type { PairedRound } from '../src/engine/pairing/request.js';
import {
  type Bye,
  everyone,
  playedResult,
  type Result,
  type ScoredRound,
  type Seats,
} from '../src/engine/pairing/results.js';
import { randomFrom } from '../src/engine/random.js';
import type { TrfTournament } from '../src/formats/trf/write.js';

const ratingOf = (player: number, players: number): number => 2300 - (1200 * player) / players;

export function simulatedOdds({ white, black }: Seats, players: number): Odds {
  const expected = 1 / (1 + 10 ** ((ratingOf(black, players) - ratingOf(white, players)) / 400));
  const draw = 0.8 * expected * (1 - expected);
  return { win: expected - draw / 2, draw, loss: 1 - expected - draw / 2 };
}

/** Ends early at a round that cannot be paired. */
export function simulatedSwiss(
  players: number,
  totalRounds: number,
  seed: number,
  pair: (request: SwissRequest) => PairedRound | undefined,
): TrfTournament {
  const random = randomFrom(1_000_003 * seed);
  const play = (seats: Seats): Result => {
    if (random() < 0.04) return { white: Number(random() < 0.5), black: 0, played: false };
    const { win, draw } = simulatedOdds(seats, players);
    const roll = random();
    return playedResult(Number(roll < win) / 2 + Number(roll < win + draw) / 2);
  };
  const firstColour = seed % 2 === 1 ? 'white' : 'black';
  const rounds: ScoredRound[] = [];
  while (rounds.length < totalRounds) {
    const present = everyone(players).filter(() => random() > 0.05);
    const paired = pair({ players, rounds: [...rounds], present, totalRounds, firstColour });
    if (!paired) break;
    const asked = everyone(players).filter((player) => !present.includes(player) && random() < 0.5);
    const byes = asked.map((player): Bye => ({ player, kind: 'half' }));
    if (paired.bye !== undefined) byes.push({ player: paired.bye, kind: 'allocated' });
    rounds.push({ boards: paired.boards.map((seats) => ({ ...seats, result: play(seats) })), byes });
  }
  const entrants = everyone(players).map((player) => ({
    name: `Player ${player + 1}`,
    rating: ratingOf(player, players),
    place: player + 1,
  }));
  return { name: 'Simulated Swiss', format: 'swiss', players, entrants, rounds, totalRounds, firstColour };
}
