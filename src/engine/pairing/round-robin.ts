// Berger tables (FIDE Handbook C.05, annex 1).
import { everyone, type ScoredRound, type Seats } from './results.js';

/** One round for an even number of seats, numbered from 0. The last seat stays, and the others move round it. */
function bergerRound(seats: number, round: number): Seats[] {
  const last = seats - 1;
  const pivot = (round * (seats / 2)) % last;
  const top = round % 2 === 0 ? { white: pivot, black: last } : { white: last, black: pivot };
  const others = everyone(seats / 2)
    .slice(1)
    .map((step) => ({ white: (pivot + step) % last, black: (pivot - step + last) % last }));
  return [top, ...others];
}

function bergerTable(group: readonly number[], double: boolean): Seats[][] {
  if (group.length < 2) return [];
  const seats = group.length + (group.length % 2);
  const cycle = everyone(seats - 1).map((round) =>
    bergerRound(seats, round)
      .filter(({ white, black }) => Math.max(white, black) < group.length)
      .map(({ white, black }) => ({ white: group[white]!, black: group[black]! })),
  );
  if (!double) return cycle;
  const returns = cycle.map((boards) => boards.map(({ white, black }) => ({ white: black, black: white })));
  // As FIDE recommends, the first cycle's last two rounds change places, so that nobody has a colour three times running.
  return [...cycle.slice(0, -2), ...cycle.slice(-2).reverse(), ...returns];
}

/** Every round, with the groups side by side. In an odd group one player is free each round, and scores nothing. */
export function bergerSchedule(groups: readonly (readonly number[])[], double: boolean): ScoredRound[] {
  const tables = groups.map((group) => bergerTable(group, double));
  const rounds = Math.max(0, ...tables.map((table) => table.length));
  return everyone(rounds).map((round) => ({ boards: tables.flatMap((table) => table[round] ?? []), byes: [] }));
}

/** Cuts the starting order into so many groups of nearly one size, the larger first. None has fewer than two players. */
export function groupsByRating(players: number, wanted: number): number[][] {
  const count = Math.max(1, Math.min(wanted, Math.floor(players / 2)));
  const size = Math.floor(players / count);
  const startOf = (group: number): number => group * size + Math.min(group, players % count);
  return everyone(count).map((group) => everyone(players).slice(startOf(group), startOf(group + 1)));
}
