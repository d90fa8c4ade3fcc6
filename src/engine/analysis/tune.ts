import type { Game } from '../game.js';
import type { Rule } from '../rating/rule.js';
import type { Turn } from '../rating/turns.js';
import type { Work } from '../work.js';
import { type Errors, errorsOf, expectedScores, type Gain, gainOver, type Stretch } from './accuracy.js';

/** With fewer, the later games cannot tell any two sensible rules apart. */
export const LEAST_GAMES_TO_TUNE = 150;

const EARLIER_SHARE = 2 / 3;
/** Ever finer steps: a K is multiplied or divided by the first, and the edge moves by the second. */
const STRIDES = [
  [2, 32],
  [1.4, 16],
  [1.2, 8],
  [1.1, 4],
] as const;
const MOST_SWEEPS = 4;
const CURVE_FACTORS = [1 / 4, 1 / 2.8, 1 / 2, 1 / 1.4, 1, 1.4, 2, 2.8, 4];

export interface Tried {
  readonly rule: Rule;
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

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Scales one K step, or all of them. */
function scaled(rule: Rule, factor: number, only?: number): Rule {
  const k = rule.k.map((step, index) =>
    (only ?? index) === index
      ? { ...step, k: factor === 1 ? step.k : within(Math.round(step.k * factor), 1, 800) }
      : step,
  );
  return { ...rule, k };
}

/** The ways to change a rule by one stride, each in both directions. */
function movesOf(rule: Rule, hasEdge: boolean, [factor, points]: readonly [number, number]): ((from: Rule) => Rule)[] {
  const steps = rule.k.length > 1 ? [undefined, ...rule.k.keys()] : [undefined];
  return [1, -1].flatMap((way) => [
    ...steps.map((step) => (from: Rule) => scaled(from, factor ** way, step)),
    ...(hasEdge ? [(from: Rule) => ({ ...from, edge: within(from.edge + way * points, -400, 400) })] : []),
  ]);
}

/** What straying from the present rule costs, in summed squared error, so that a step with few games stays put. */
function reluctance(present: Rule, rule: Rule): number {
  const doublings = rule.k.map(({ k }, index) => Math.log2(k / present.k[index]!.k));
  return 0.2 * doublings.reduce((sum, each) => sum + each ** 2, ((rule.edge - present.edge) / 50) ** 2);
}

function* search(present: Rule, games: readonly Game[], turns: readonly Turn[], earlier: Stretch): Work<Rule> {
  const hasEdge = games.some((game) => !game.neutral);
  const costs = new Map<string, number>();
  function* costOf(rule: Rule): Work<number> {
    const key = [rule.edge, ...rule.k.map(({ k }) => k)].join();
    if (!costs.has(key)) {
      const { brier } = yield* errorsOf(games, yield* expectedScores(rule, games, turns, earlier.to), earlier);
      costs.set(key, brier * earlier.to + reluctance(present, rule));
    }
    return costs.get(key)!;
  }

  let best = present;
  for (const [round, stride] of STRIDES.entries()) {
    for (let sweep = 0, before: Rule | undefined; sweep < MOST_SWEEPS && best !== before; sweep++) {
      before = best;
      for (const move of movesOf(present, hasEdge, stride)) {
        const tried = move(best);
        if ((yield* costOf(tried)) < (yield* costOf(best))) best = tried;
        yield (round + sweep / MOST_SWEEPS) / (STRIDES.length + 1);
      }
    }
  }
  return best;
}

/** Chooses K and the edge on the earlier games alone, and judges them on the later ones. Changes of rule are left out. */
export function* tune(present: Rule, games: readonly Game[], allTurns: readonly Turn[]): Work<Tuning> {
  const turns = allTurns.filter(({ type }) => type !== 'rule');
  const earlier = { from: 0, to: Math.round(games.length * EARLIER_SHARE) };
  const later = { from: earlier.to, to: games.length };
  const replay = (rule: Rule): Work<Float64Array> => expectedScores(rule, games, turns, later.to);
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
    yield (STRIDES.length + curve.length / CURVE_FACTORS.length) / (STRIDES.length + 1);
  }

  const [was, would] = [yield* replay(present), yield* replay(best)];
  return {
    earlierGames: earlier.to,
    laterGames: later.to - later.from,
    present: { rule: present, later: yield* errorsOf(games, was, later) },
    best: { rule: best, later: yield* errorsOf(games, would, later) },
    gain: yield* gainOver(games, would, was, later),
    curve,
  };
}
