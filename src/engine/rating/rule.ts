import { IANAZone } from 'luxon';
import { z } from 'zod';

/** The numbers in a rule. Each has its own range. */
const RANGES = {
  k: { min: 1, max: 800 },
  stepGames: { min: 1, max: 10_000, isWhole: true },
  stepRating: { min: 0, max: 4000 },
  start: { min: 0, max: 4000 },
  edge: { min: -400, max: 400 },
  provisionalGames: { min: 0, max: 10_000, isWhole: true },
  periodKLimit: { min: 1, max: 100_000 },
  gapLimit: { min: 50, max: 2000 },
  gapExemption: { min: 0, max: 4000 },
  firstGames: { min: 1, max: 10_000, isWhole: true },
  firstDraws: { min: 0, max: 10_000, isWhole: true },
  firstOpponent: { min: 0, max: 4000 },
  firstLimit: { min: 0, max: 4000 },
  recountGames: { min: 1, max: 10_000, isWhole: true },
  recountChange: { min: 1, max: 2000 },
  lprCap: { min: 0, max: 800 },
  floor: { min: 0, max: 4000 },
  ceiling: { min: 0, max: 4000 },
  deviation: { min: 10, max: 1000 },
  volatility: { min: 0.01, max: 0.3 },
  tau: { min: 0.2, max: 2 },
  periodsPerDay: { min: 0, max: 10 },
  changeLimit: { min: 1, max: 2000 },
};
export type Quantity = keyof typeof RANGES;

const MOST_K_STEPS = 12;

/** Why a rule cannot be used. Steps are numbered from 1. */
export type RuleFault =
  | { type: 'out-of-range'; quantity: Quantity; min: number; max: number }
  | { type: 'too-many-steps'; max: number }
  | { type: 'unreachable-step'; step: number; earlier: number }
  | { type: 'no-peak-fits'; step: number }
  | { type: 'floor-above-start' | 'ceiling-below-start'; limit: number; start: number }
  | { type: PlainFault };

type PlainFault =
  | 'malformed'
  | 'unknown-time-zone'
  | 'last-step-has-condition'
  | 'taper-reversed'
  | 'start-too-low'
  | 'floor-is-ceiling'
  | 'k-before-first-rating'
  | 'first-limits-reversed'
  | 'lpr-cap-without-period'
  | 'deviations-out-of-order'
  | 'volatility-above-limit'
  | 'percent-start'
  | 'percent-unbounded'
  | 'percent-curve'
  | 'percent-needs-points'
  | 'percent-rounding'
  | 'percent-root';

/** Zod keeps `params` on an issue, where `faultsIn` finds them. */
const issueFor = (fault: RuleFault): { message: string; params: RuleFault } => ({ message: fault.type, params: fault });

function number(quantity: Quantity): z.ZodType<number> {
  const { min, max, isWhole } = { isWhole: false, ...RANGES[quantity] };
  const isInRange = (value: unknown): boolean => typeof value === 'number' && value >= min && value <= max;
  const isValid = (value: unknown): boolean => isInRange(value) && (!isWhole || Number.isInteger(value));
  return z.custom<number>(isValid, issueFor({ type: 'out-of-range', quantity, min, max }));
}

/** One line of a K table. It applies when all of its conditions hold, and the first that applies wins. */
const kStepSchema = z.strictObject({
  /** On the percent scale this is Pauli's factor: a game moves 100 / factor percentage points per point above expectation. */
  k: number('k'),
  gamesBelow: number('stepGames').optional(),
  ratingAbove: number('stepRating').optional(),
  peakFrom: number('stepRating').optional(),
  peakBelow: number('stepRating').optional(),
  junior: z.literal(true).optional(),
  /** K is divided by the square root of the games played. */
  overRootGames: z.literal(true).optional(),
  /** K slides in a straight line to another value between two ratings. */
  taper: z.strictObject({ from: number('stepRating'), to: number('stepRating'), k: number('k') }).optional(),
});

/** A newcomer's rating is their performance: the mean opponent plus FIDE's dp. */
const firstRatingSchema = z.strictObject({
  games: number('firstGames'),
  /** From this many games on, K takes over. */
  until: number('firstGames'),
  /** Imaginary draws that steady the formula. */
  draws: number('firstDraws'),
  drawsAgainst: number('firstOpponent'),
  min: number('firstLimit').nullable(),
  max: number('firstLimit').nullable(),
  /** A first period without a point is left out. */
  dropsBlankStart: z.boolean(),
});

const commonFields = {
  name: z.string().min(1).max(40),
  start: number('start'),
  /** In rating points on either scale: 20 multiplies the first mover's odds by 10^(20/400). */
  edge: number('edge'),
  /** A rating is shown with a question mark until this many games are behind it. */
  provisionalGames: number('provisionalGames'),
  timeZone: z.string().refine((zone) => IANAZone.isValidZone(zone), issueFor({ type: 'unknown-time-zone' })),
  floor: number('floor').nullable(),
  ceiling: number('ceiling').nullable(),
};

const absent = z.undefined().optional();

const eloSchema = z.strictObject({
  /** A rule that names no system is Elo. */
  system: absent,
  ...commonFields,
  scale: z.enum(['points', 'percent']),
  curve: z.enum(['logistic', 'normal', 'table']),
  k: z.array(kStepSchema).min(1),
  period: z.enum(['game', 'week', 'month', 'quarter']),
  /** K times a player's games in one period may not pass this. */
  periodKLimit: number('periodKLimit').nullable(),
  gapLimit: z.strictObject({ points: number('gapLimit'), exemptFrom: number('gapExemption').nullable() }).nullable(),
  firstRating: firstRatingSchema.nullable(),
  /** A period with more games and a larger change than these is rated by performance instead. */
  recompute: z.strictObject({ games: number('recountGames'), change: number('recountChange') }).nullable(),
  /** A period cannot carry a rating further than this past the player's LPR. */
  lprCap: number('lprCap').nullable(),
  /** `whole` rounds each period's change, half away from zero. */
  rounding: z.enum(['none', 'whole']),
});

/** Deviations (RD) are in rating points; volatilities and τ are in Glicko-2's own unit. */
const glickoSchema = z.strictObject({
  system: z.literal('glicko'),
  ...commonFields,
  scale: z.literal('points'),
  curve: z.literal('logistic'),
  period: z.literal('game'),
  rounding: z.literal('none'),
  firstRating: absent,
  recompute: absent,
  /** A newcomer's, and the most that a break can bring. */
  startDeviation: number('deviation'),
  minDeviation: number('deviation'),
  /** A rating is provisional from this deviation up. */
  provisionalDeviation: number('deviation'),
  startVolatility: number('volatility'),
  maxVolatility: number('volatility'),
  /** How freely the volatility moves. */
  tau: number('tau'),
  /** How many of Glickman's idle periods a day without a game counts as. */
  periodsPerDay: number('periodsPerDay'),
  /** The most that one game moves a rating. */
  changeLimit: number('changeLimit').nullable(),
});

export type KStep = z.infer<typeof kStepSchema>;
export type FirstRating = z.infer<typeof firstRatingSchema>;
export type EloRule = z.infer<typeof eloSchema>;
export type GlickoRule = z.infer<typeof glickoSchema>;
export type Rule = EloRule | GlickoRule;

/** Whether `earlier` takes every player whom `later` would. */
function shadows(earlier: KStep, later: KStep): boolean {
  return (
    (earlier.gamesBelow ?? Infinity) >= (later.gamesBelow ?? Infinity) &&
    (earlier.peakBelow ?? Infinity) >= (later.peakBelow ?? Infinity) &&
    (earlier.ratingAbove ?? -Infinity) <= (later.ratingAbove ?? -Infinity) &&
    (earlier.peakFrom ?? -Infinity) <= (later.peakFrom ?? -Infinity) &&
    (!earlier.junior || later.junior === true)
  );
}

function* faultsOfK(steps: KStep[]): Generator<RuleFault> {
  if (steps.length > MOST_K_STEPS) {
    yield { type: 'too-many-steps', max: MOST_K_STEPS };
    return;
  }
  const last = steps.at(-1);
  if (last && !shadows(last, { k: last.k })) yield { type: 'last-step-has-condition' };
  for (const [index, step] of steps.entries()) {
    const earlier = steps.slice(0, index).findIndex((other) => shadows(other, step));
    if (earlier >= 0) yield { type: 'unreachable-step', step: index + 1, earlier: earlier + 1 };
    if (step.taper && step.taper.from >= step.taper.to) yield { type: 'taper-reversed' };
    if ((step.peakFrom ?? -Infinity) >= (step.peakBelow ?? Infinity)) yield { type: 'no-peak-fits', step: index + 1 };
  }
}

function* faultsOfPercent(rule: EloRule): Generator<RuleFault> {
  if (rule.start < 1 || rule.start > 99) yield { type: 'percent-start' };
  if (!rule.floor || !rule.ceiling || rule.ceiling >= 100) yield { type: 'percent-unbounded' };
  if (rule.curve !== 'logistic') yield { type: 'percent-curve' };
  const needingPoints = [rule.firstRating, rule.recompute, rule.lprCap, rule.periodKLimit];
  if (needingPoints.some((part) => part !== null)) yield { type: 'percent-needs-points' };
  if (rule.rounding !== 'none') yield { type: 'percent-rounding' };
  if (rule.k.some((step) => step.overRootGames)) yield { type: 'percent-root' };
}

function* faultsOfElo(rule: EloRule): Generator<RuleFault> {
  yield* faultsOfK(rule.k);
  if (rule.scale === 'percent') yield* faultsOfPercent(rule);
  const first = rule.firstRating;
  if (first && first.until < first.games) yield { type: 'k-before-first-rating' };
  if (first && (first.min ?? 0) > (first.max ?? Infinity)) yield { type: 'first-limits-reversed' };
  if (rule.lprCap !== null && rule.period === 'game') yield { type: 'lpr-cap-without-period' };
}

function* faultsOfGlicko(rule: GlickoRule): Generator<RuleFault> {
  const { minDeviation, provisionalDeviation, startDeviation } = rule;
  const areInOrder = minDeviation < provisionalDeviation && provisionalDeviation <= startDeviation;
  if (!areInOrder) yield { type: 'deviations-out-of-order' };
  if (rule.startVolatility > rule.maxVolatility) yield { type: 'volatility-above-limit' };
}

function* faultsOf(rule: Rule): Generator<RuleFault> {
  yield* rule.system === 'glicko' ? faultsOfGlicko(rule) : faultsOfElo(rule);
  const { floor, ceiling, start } = rule;
  if (rule.scale === 'points' && start < 100) yield { type: 'start-too-low' };
  if (floor !== null && floor > start) yield { type: 'floor-above-start', limit: floor, start };
  if (ceiling !== null && ceiling < start) yield { type: 'ceiling-below-start', limit: ceiling, start };
  if (floor !== null && floor === ceiling) yield { type: 'floor-is-ceiling' };
}

/** A rule is data, and is kept for ever: a field added later must be optional, and change nothing when absent. */
export const ruleSchema = z.discriminatedUnion('system', [eloSchema, glickoSchema]).superRefine((rule, context) => {
  for (const fault of faultsOf(rule)) context.addIssue({ code: 'custom', ...issueFor(fault) });
});

/** Why `ruleSchema` refused a rule, with each reason once. */
export function faultsIn({ issues }: z.ZodError): RuleFault[] {
  const faults = issues.map(
    (issue): RuleFault => (issue.code === 'custom' ? (issue.params as RuleFault) : { type: 'malformed' }),
  );
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
}
