import { IANAZone } from 'luxon';
import { z } from 'zod';

function between(what: string, min: number, max: number): z.ZodNumber {
  const error = `${what} must be a number from ${min} to ${max}.`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

const count = (what: string, min: number): z.ZodNumber =>
  between(what, min, 10_000).int({ error: `${what} must be a whole number.` });
const rating = (what: string): z.ZodNumber => between(what, 0, 4000);

/** One line of a K table. It applies when all of its conditions hold, and the first that applies wins. */
const kStepSchema = z.strictObject({
  /** On the percent scale this is Pauli's factor: a game moves 100 / factor percentage points per point of surprise. */
  k: between('K', 1, 800),
  gamesBelow: count('The games in a K step', 1).optional(),
  ratingAbove: rating('The rating in a K step').optional(),
  peakFrom: rating('The peak in a K step').optional(),
  peakBelow: rating('The peak in a K step').optional(),
  junior: z.literal(true).optional(),
  /** K is divided by the square root of the games played. */
  overRootGames: z.literal(true).optional(),
  /** K slides in a straight line to another value between two ratings. */
  taper: z.strictObject({ from: rating('A taper'), to: rating('A taper'), k: between('K', 1, 800) }).optional(),
});

/** A newcomer's rating is their performance: the mean opponent plus FIDE's dp. */
const firstRatingSchema = z.strictObject({
  games: count('The games for a first rating', 1),
  /** From this many games on, K takes over. */
  until: count('The games before K takes over', 1),
  /** Imaginary draws that steady the formula. */
  draws: count('The added draws', 0),
  drawsAgainst: rating('The opponent in the added draws'),
  min: rating('The lowest first rating').nullable(),
  max: rating('The highest first rating').nullable(),
  /** A first period without a point is left out. */
  dropsBlankStart: z.boolean(),
});

const fieldsSchema = z.strictObject({
  name: z.string().min(1).max(40),
  scale: z.enum(['points', 'percent']),
  curve: z.enum(['logistic', 'normal', 'table']),
  start: rating('The start rating'),
  /** In rating points on either scale: 20 multiplies the first mover's odds by 10^(20/400). */
  edge: between('The first-move edge', -400, 400),
  k: z.array(kStepSchema).min(1, 'K needs a value.').max(12, 'K can have at most 12 steps.'),
  /** A rating is shown with a question mark until this many games are behind it. */
  provisionalGames: count('The provisional games', 0),
  period: z.enum(['game', 'week', 'month', 'quarter']),
  timeZone: z.string().refine((zone) => IANAZone.isValidZone(zone), 'The time zone must be one like Europe/Amsterdam.'),
  /** K times a player's games in one period may not pass this. */
  periodKLimit: between('The limit on K × games', 1, 100_000).nullable(),
  gapLimit: z
    .strictObject({ points: between('The gap limit', 50, 2000), exemptFrom: rating('The exemption').nullable() })
    .nullable(),
  firstRating: firstRatingSchema.nullable(),
  /** A period with more games and a larger change than these is rated by performance instead. */
  recompute: z
    .strictObject({ games: count('The games for a recount', 1), change: between('The change for a recount', 1, 2000) })
    .nullable(),
  /** A period cannot carry a rating further than this past the player's LPR. */
  lprCap: between('The margin of the LPR cap', 0, 800).nullable(),
  floor: rating('The floor').nullable(),
  ceiling: rating('The ceiling').nullable(),
  /** `whole` rounds each period's change, half away from zero. */
  rounding: z.enum(['none', 'whole']),
});

export type KStep = z.infer<typeof kStepSchema>;
export type FirstRating = z.infer<typeof firstRatingSchema>;
export type Rule = z.infer<typeof fieldsSchema>;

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

function* faultsOfK(steps: KStep[]): Generator<string> {
  const last = steps.at(-1);
  if (last && !shadows(last, { k: last.k })) yield 'The last K step must have no condition, so that everyone has a K.';
  for (const [index, step] of steps.entries()) {
    const earlier = steps.slice(0, index).findIndex((other) => shadows(other, step));
    if (earlier >= 0) yield `K step ${index + 1} would never apply, because step ${earlier + 1} takes all its players.`;
    if (step.taper && step.taper.from >= step.taper.to) yield 'K must taper from a lower rating to a higher one.';
    if ((step.peakFrom ?? -Infinity) >= (step.peakBelow ?? Infinity)) yield `No peak fits K step ${index + 1}.`;
  }
}

function* faultsOfPercent(rule: Rule): Generator<string> {
  if (rule.start < 1 || rule.start > 99) yield 'A strength must start between 1% and 99%.';
  if (!rule.floor || !rule.ceiling || rule.ceiling >= 100) {
    yield 'Percentages need a floor above 0 and a ceiling below 100, or a strength could run off the scale.';
  }
  if (rule.curve !== 'logistic') yield 'Percentages work only with the logistic curve.';
  if (rule.firstRating || rule.recompute || rule.lprCap !== null || rule.periodKLimit !== null) {
    yield 'First ratings, recounts, the LPR cap and the limit on K × games need ratings in points, not percentages.';
  }
  if (rule.rounding !== 'none') yield 'Percentages move too little in a game to be rounded.';
  if (rule.k.some((step) => step.overRootGames)) yield 'A factor cannot shrink with the root of the games played.';
}

function* faultsOf(rule: Rule): Generator<string> {
  yield* faultsOfK(rule.k);
  if (rule.scale === 'percent') yield* faultsOfPercent(rule);
  else if (rule.start < 100) yield 'The start rating must be at least 100.';
  const { floor, ceiling, start, firstRating: first } = rule;
  if (floor !== null && floor > start) yield `The floor (${floor}) cannot be above the start rating (${start}).`;
  if (ceiling !== null && ceiling < start)
    yield `The ceiling (${ceiling}) cannot be below the start rating (${start}).`;
  if (floor !== null && floor === ceiling) yield 'The floor and the ceiling leave a rating no room to move.';
  if (first && first.until < first.games) yield 'K cannot take over before the first rating is given.';
  if (first && (first.min ?? 0) > (first.max ?? Infinity)) yield 'The lowest first rating is above the highest.';
  if (rule.lprCap !== null && rule.period === 'game') yield 'The LPR cap needs a rating period longer than one game.';
}

/** A rule is data, and is kept for ever: a field added later must be optional, and change nothing when absent. */
export const ruleSchema = fieldsSchema.superRefine((rule, context) => {
  for (const message of faultsOf(rule)) context.addIssue({ code: 'custom', message });
});
