import type { Game } from '../game.js';
import { clamp } from '../lists.js';
import type { EloRule } from '../rating/rule.js';
import type { Turn } from '../rating/turns.js';
import type { Work } from '../work.js';
import { type Errors, errorsOf, expectedScores, type Gain, gainOver, type Stretch } from './accuracy.js';

/** With fewer, the later games cannot tell any two sensible rules apart. */
export const LEAST_GAMES_TO_TUNE = 150;

const EARLIER_SHARE = 2 / 3;
/** Ever finer steps: a K is multiplied or divided by the first, and the edge moves by the second. */
const STEP_SIZES = [
  [2, 32],
  [1.4, 16],
  [1.2, 8],
  [1.1, 4],
] as const;
const MOST_PASSES = 4;
const CURVE_FACTORS = [1 / 4, 1 / 2.8, 1 / 2, 1 / 1.4, 1, 1.4, 2, 2.8, 4];

export interface Tried {
  readonly rule: EloRule;
  readonly later: Errors;
}

export interface Tuning {
  readonly earlierGames: number;
  readonly laterGames: number;
  readonly present: Tried;
  readonly best: Tried;
  readonly gain: Gain;
  /** The best rule with all its K steps scaled alike, by the last step's K. */
  readonly curve: readonly { k: number; earlier: Errors; later: Errors }[];
}

/** Scales one K step, or all of them. */
function scaled(rule: EloRule, factor: number, only?: number): EloRule {
  const k = rule.k.map((step, index) => {
    const isScaled = factor !== 1 && (only === undefined || only === index);
    return isScaled ? { ...step, k: clamp(Math.round(step.k * factor), 1, 800) } : step;
  });
  return { ...rule, k };
}

/** The ways to change a rule by one step, each in both directions. */
function movesOf(
  rule: EloRule,
  hasEdge: boolean,
  [factor, points]: readonly [number, number],
): ((from: EloRule) => EloRule)[] {
  const steps = rule.k.length > 1 ? [undefined, ...rule.k.keys()] : [undefined];
  return [1, -1].flatMap((direction) => [
    ...steps.map((step) => (from: EloRule) => scaled(from, factor ** direction, step)),
    ...(hasEdge ? [(from: EloRule) => ({ ...from, edge: clamp(from.edge + direction * points, -400, 400) })] : []),
  ]);
}

/** What straying from the present rule costs, in summed squared error, so that a step with few games stays put. */
function penalty(present: EloRule, rule: EloRule): number {
  const doublings = rule.k.map(({ k }, index) => Math.log2(k / present.k[index]!.k));
  return 0.2 * doublings.reduce((sum, each) => sum + each ** 2, ((rule.edge - present.edge) / 50) ** 2);
}

function* search(present: EloRule, games: readonly Game[], turns: readonly Turn[], earlier: Stretch): Work<EloRule> {
  const hasEdge = games.some((game) => !game.neutral);
  const costs = new Map<string, number>();
  function* costOf(rule: EloRule): Work<number> {
    const key = [rule.edge, ...rule.k.map(({ k }) => k)].join();
    if (!costs.has(key)) {
      const { brier } = yield* errorsOf(games, yield* expectedScores(rule, games, turns, earlier.to), earlier);
      costs.set(key, brier * earlier.to + penalty(present, rule));
    }
    return costs.get(key)!;
  }

  let best = present;
  for (const [round, stepSize] of STEP_SIZES.entries()) {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = best;
      for (const move of movesOf(present, hasEdge, stepSize)) {
        const tried = move(best);
        if ((yield* costOf(tried)) < (yield* costOf(best))) best = tried;
        yield (round + pass / MOST_PASSES) / (STEP_SIZES.length + 1);
      }
      if (best === before) break;
    }
  }
  return best;
}

/** Chooses K and the edge on the earlier games alone, and judges them on the later ones. Changes of rule are left out. */
export function* tune(present: EloRule, games: readonly Game[], allTurns: readonly Turn[]): Work<Tuning> {
  const turns = allTurns.filter(({ type }) => type !== 'rule');
  const earlier = { from: 0, to: Math.round(games.length * EARLIER_SHARE) };
  const later = { from: earlier.to, to: games.length };
  const replay = (rule: EloRule): Work<Float64Array> => expectedScores(rule, games, turns, later.to);
  const best = yield* search(present, games, turns, earlier);

  const curve: Tuning['curve'][number][] = [];
  for (const factor of CURVE_FACTORS) {
    const rule = scaled(best, factor);
    const { k } = rule.k.at(-1)!;
    if (k === curve.at(-1)?.k) continue;
    const expected = yield* replay(rule);
    curve.push({
      k,
      earlier: yield* errorsOf(games, expected, earlier),
      later: yield* errorsOf(games, expected, later),
    });
    yield (STEP_SIZES.length + curve.length / CURVE_FACTORS.length) / (STEP_SIZES.length + 1);
  }

  const untuned = yield* replay(present);
  const tuned = yield* replay(best);
  return {
    earlierGames: earlier.to,
    laterGames: later.to - later.from,
    present: { rule: present, later: yield* errorsOf(games, untuned, later) },
    best: { rule: best, later: yield* errorsOf(games, tuned, later) },
    gain: yield* gainOver(games, tuned, untuned, later),
    curve,
  };
}
