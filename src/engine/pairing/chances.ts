// Each player's chance of winning an event, by playing the rest of it many times. The seed is fixed, so the same
// results and odds always give the same chances.
import type { Odds } from '../forecast/odds.js';
import { randomFrom } from '../random.js';
import type { Work } from '../work.js';
import { type KeizerRule, keizerOrder, keizerTable, rescore } from './keizer.js';
import { boardsBetween, bracketOf, type Knockout, pointsIn, tieSeats } from './knockout.js';
import { QuickPairer } from './quick-pairing.js';
import {
  type Bye,
  cardsOf,
  everyone,
  type PairingCard,
  playedResult,
  type Result,
  type Results,
  type ScoredRound,
  type Seats,
  wasPaired,
  withResults,
} from './results.js';
import { type TableRule, tableOfCards } from './tie-breaks.js';

/** A round robin's rounds are its whole schedule, with the open boards, so only a Swiss has any left to pair. */
interface PointsEvent extends Results, Omit<TableRule, 'among'> {
  readonly totalRounds?: number;
  /** Who has not withdrawn. */
  readonly present?: readonly number[];
  /** Each has a winner. Without them, all are one group. */
  readonly groups?: readonly (readonly number[])[];
}

interface Keizer extends Results {
  readonly format: 'keizer';
  readonly totalRounds: number;
  /** Who has not withdrawn. They turn up as often as they have so far, and are excused otherwise. */
  readonly present: readonly number[];
  readonly rule: KeizerRule;
}

export type UnfinishedEvent = PointsEvent | Keizer | (Knockout & { readonly format: 'knockout' });

interface Dice {
  random(): number;
  play(seats: Seats): Result;
}

interface Simulation {
  /** Roughly what a run costs, in games. */
  readonly cost: number;
  /** Plays the rest once. It gives each title's winners, who share it. */
  run(dice: Dice): Work<(readonly number[])[]>;
}

const SEED = 1_234_567_891;
/** Runs are as many as this many games allow. The standard error is at most 0.7 percentage points, or 3.5 at the fewest. */
const GAMES_IN_ALL = 1_000_000;
const MOST_RUNS = 5000;
const FEWEST_RUNS = 200;
/** After so many drawn deciders, the better seed goes through. */
const MOST_DECIDERS = 50;

const WIN = playedResult(1);
const DRAW = playedResult(0.5);
const LOSS = playedResult(0);

const winnersOf = (cards: readonly PairingCard[], rule: TableRule): number[] =>
  tableOfCards(cards, rule).flatMap(({ player, place }) => (place === 1 ? [player] : []));

function byPoints(event: PointsEvent): Simulation {
  const { players, format, directFirst, totalRounds = event.rounds.length } = event;
  const { present = [], groups = [everyone(players)] } = event;
  return {
    cost: (totalRounds * players) / 2,
    *run({ play }) {
      const rounds: ScoredRound[] = [];
      const pairer = new QuickPairer({ players, rounds });
      while (rounds.length < Math.max(totalRounds, event.rounds.length)) {
        const round = withResults(event.rounds[rounds.length] ?? pairer.swiss(present), play);
        pairer.add(round);
        rounds.push(round);
        yield;
      }
      const leaders = groups.map((group) => pairer.leaders(group));
      if (leaders.every((tied) => tied.length === 1)) return leaders;
      const cards = cardsOf({ players, rounds });
      return leaders.map((among) => (among.length === 1 ? among : winnersOf(cards, { format, directFirst, among })));
    },
  };
}

function keizer(event: Keizer): Simulation {
  const { players, totalRounds, present, rule } = event;
  const firstOpen = event.rounds.findIndex(({ boards }) => boards.some(({ result }) => !result));
  const settled = firstOpen < 0 ? event.rounds : event.rounds.slice(0, firstOpen);
  const settledOrder = keizerOrder(keizerTable({ players, rounds: settled }, rule));
  // Counted from a player's first round, and with one more visit, so that a newcomer is expected back.
  const attendance = cardsOf(event).map((card) => {
    const sinceJoining = card.slice(card.findIndex(({ kind }) => kind !== 'absent'));
    return (sinceJoining.filter(wasPaired).length + 1) / (sinceJoining.length + 1);
  });
  return {
    // Each round scores all the earlier ones again, which costs about a tenth of playing them.
    cost: ((totalRounds * players) / 2) * (1 + (totalRounds - settled.length) / 20),
    *run({ play, random }) {
      const rounds = [...settled];
      const pairer = new QuickPairer({ players, rounds });
      let order = settledOrder;
      const nextRound = (): ScoredRound => {
        const coming = new Set(present.filter((player) => random() < attendance[player]!));
        const excused = present.flatMap((player): Bye[] => (coming.has(player) ? [] : [{ player, kind: 'excused' }]));
        const ranked = order.filter((player) => coming.has(player));
        const { boards, byes } = pairer.keizer(ranked, rule.rematchAfter);
        return { boards, byes: [...byes, ...excused] };
      };
      while (rounds.length < Math.max(totalRounds, event.rounds.length)) {
        const round = withResults(event.rounds[rounds.length] ?? nextRound(), play);
        pairer.add(round);
        rounds.push(round);
        order = keizerOrder(rescore(order, rounds, rule));
        yield;
      }
      return [order.slice(0, 1)];
    },
  };
}

function knockout(event: Knockout): Simulation {
  const { games, withdrawn = [] } = event;
  const bracket = bracketOf(event);
  const winnerOf = (round: number, one: number, other: number, { play }: Dice): number => {
    if (withdrawn.includes(one)) return other;
    if (withdrawn.includes(other)) return one;
    const boards = boardsBetween(event, round, one, other).map((board) => ({
      ...board,
      result: board.result ?? play(board),
    }));
    const lead = (): number => pointsIn(boards, one) - pointsIn(boards, other);
    while (boards.length < games || (lead() === 0 && boards.length < games + MOST_DECIDERS)) {
      const { white, black } = tieSeats(one, other, round, boards.length);
      boards.push({ white, black, result: play({ white, black }) });
    }
    if (lead() === 0) return Math.min(one, other);
    return lead() > 0 ? one : other;
  };
  return {
    cost: event.players * (games + 2),
    *run(dice) {
      let entrants = bracket[0]!.flatMap((tie) => tie.players) as number[];
      for (const [round, ties] of bracket.entries()) {
        entrants = ties.map(
          ({ winner }, index) => winner ?? winnerOf(round, entrants[2 * index]!, entrants[2 * index + 1]!, dice),
        );
        yield;
      }
      return [entrants];
    },
  };
}

function simulationOf(event: UnfinishedEvent): Simulation {
  if (event.format === 'knockout') return knockout(event);
  return event.format === 'keizer' ? keizer(event) : byPoints(event);
}

/** By player. `oddsOf` gives White's odds, and is asked once at most for each pair and colour that comes up. */
export function* winningChances(
  event: UnfinishedEvent,
  oddsOf: (white: number, black: number) => Odds,
): Work<number[]> {
  const chances = new Array<number>(event.players).fill(0);
  if (event.players < 2) return chances.fill(1);
  const next = randomFrom(SEED);
  let isOver = true;
  const random = (): number => {
    isOver = false;
    return next();
  };
  const known = new Array<Odds | undefined>(event.players ** 2).fill(undefined);
  const play = ({ white, black }: Seats): Result => {
    const key = white * event.players + black;
    known[key] ??= oddsOf(white, black);
    const { win, draw } = known[key];
    const roll = random();
    if (roll < win) return WIN;
    return roll < win + draw ? DRAW : LOSS;
  };

  const { cost, run } = simulationOf(event);
  const runs = Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, Math.round(GAMES_IN_ALL / cost)));
  for (let done = 1; done <= runs; done++) {
    for (const winners of yield* run({ play, random })) {
      for (const winner of winners) chances[winner]! += 1 / winners.length;
    }
    // Nothing was left to chance, so every run would end alike.
    if (isOver) return chances;
    yield done / runs;
  }
  return chances.map((titles) => titles / runs);
}
