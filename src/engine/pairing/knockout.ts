// A seeded single-elimination bracket. A player's number is their seed, from 0.
import { everyone, type Results, type ScoredBoard, type Seats } from './results.js';

export interface Knockout extends Results {
  /** The games of a tie, before any decider. A round holds all the boards of its ties. */
  readonly games: number;
  /** They lose any tie that is not decided yet. */
  readonly withdrawn?: readonly number[] | undefined;
}

export interface Tie {
  /** From the upper and the lower half. Undefined for a bye, or while the tie before is not decided. */
  readonly players: readonly [number | undefined, number | undefined];
  readonly points: readonly [number, number];
  readonly isBye: boolean;
  readonly winner: number | undefined;
  /** The boards that it lacks: its games at first, and then one decider after another while it is level. */
  readonly due: readonly Seats[];
}

/** The seeds from the top of the bracket down. The best meet last, and seeds beyond the field are byes. */
export function seedOrder(players: number): number[] {
  let seeds = [0, 1];
  while (seeds.length < players) {
    const size = 2 * seeds.length;
    seeds = seeds.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return seeds;
}

/** Colours alternate from game to game, and the better seed starts with White in every other round. */
export function tieSeats(one: number, other: number, round: number, game: number): Seats {
  const better = Math.min(one, other);
  const worse = Math.max(one, other);
  return (round + game) % 2 === 0 ? { white: better, black: worse } : { white: worse, black: better };
}

const sitsAt = ({ white, black }: Seats, player: number): boolean => white === player || black === player;

export const boardsBetween = ({ rounds }: Results, round: number, one: number, other: number): ScoredBoard[] =>
  rounds[round]?.boards.filter((board) => sitsAt(board, one) && sitsAt(board, other)) ?? [];

export const pointsIn = (boards: readonly ScoredBoard[], player: number): number =>
  boards.reduce((sum, { white, result }) => sum + ((white === player ? result?.white : result?.black) ?? 0), 0);

function tieBetween(knockout: Knockout, round: number, one: number, other: number): Tie {
  const { games, withdrawn = [] } = knockout;
  const boards = boardsBetween(knockout, round, one, other);
  const points = [pointsIn(boards, one), pointsIn(boards, other)] as const;
  const tie = { players: [one, other], points, isBye: false } as const;
  const won = (winner: number): Tie => ({ ...tie, winner, due: [] });

  // Whoever was paired in a later round went through, even if a correction says otherwise since.
  const laterBoards = knockout.rounds.slice(round + 1).flatMap((later) => later.boards);
  const wentOn = tie.players.find((player) => laterBoards.some((board) => sitsAt(board, player)));
  if (wentOn !== undefined) return won(wentOn);

  const open = boards.filter(({ result }) => !result).length;
  const unpaired = Math.max(0, games - boards.length);
  const lead = points[0] - points[1];
  if (Math.abs(lead) > open + unpaired) return won(lead > 0 ? one : other);
  const staying = tie.players.filter((player) => !withdrawn.includes(player));
  if (staying.length < 2) return won(staying[0] ?? Math.min(one, other));

  const needsDecider = open + unpaired === 0;
  const due = everyone(needsDecider ? 1 : unpaired).map((game) => tieSeats(one, other, round, boards.length + game));
  return { ...tie, winner: undefined, due };
}

/** Each round's ties, from the top down. The winners of ties 2n and 2n + 1 meet in tie n of the next round. */
export function bracketOf(knockout: Knockout): Tie[][] {
  const bracket: Tie[][] = [];
  let entrants = seedOrder(knockout.players).map((seed) => (seed < knockout.players ? seed : undefined));
  while (entrants.length > 1) {
    const round = bracket.length;
    const ties = everyone(entrants.length / 2).map((index): Tie => {
      const one = entrants[2 * index];
      const other = entrants[2 * index + 1];
      if (one !== undefined && other !== undefined) return tieBetween(knockout, round, one, other);
      const isBye = round === 0;
      return { players: [one, other], points: [0, 0], isBye, winner: isBye ? one : undefined, due: [] };
    });
    bracket.push(ties);
    entrants = ties.map(({ winner }) => winner);
  }
  return bracket;
}

/** Each player's place. A round's losers share one, and those who are still in share the first. */
export function knockoutPlaces(bracket: readonly (readonly Tie[])[], players: number): number[] {
  const places = new Array<number>(players).fill(1);
  for (const ties of bracket) {
    for (const { players: pair, winner } of ties) {
      const loser = pair.find((player) => player !== winner);
      if (winner !== undefined && loser !== undefined) places[loser] = ties.length + 1;
    }
  }
  return places;
}
