// Glickman's formulas for one game (Example of the Glicko-2 system, 2022), in the form that Lichess uses.

/** Rating points in Glicko-2's own unit. */
export const UNIT = 173.7178;

const TOLERANCE = 1e-6;
/** The search takes about five steps. This only guards against one that never closes in. */
const MOST_STEPS = 100;
/** Keeps a game across a gap of thousands from dividing by zero. */
const LEAST_INFORMATION = 1e-12;

/** g: the less is known of an opponent, the less a gap says. */
export const weightOf = (deviation: number): number => 1 / Math.sqrt(1 + 3 * (deviation / UNIT / Math.PI) ** 2);

/** 1/v: how much a game tells about a player. */
export const informationIn = (weight: number, expected: number): number =>
  Math.max(LEAST_INFORMATION, weight * weight * expected * (1 - expected));

/** φ', in points. Unlike Glickman, Lichess adds no volatility here: the deviation grows between games instead. */
export const narrowed = (deviation: number, information: number): number =>
  1 / Math.sqrt(1 / deviation ** 2 + information / UNIT ** 2);

/** The deviation after so many idle periods. */
export const widened = (deviation: number, volatility: number, periods: number): number =>
  Math.sqrt(deviation ** 2 + (volatility * UNIT) ** 2 * periods);

/** σ', by the Illinois method as in the paper's step 5. `surprise` is g × (score − expected). */
export function nextVolatility(
  deviation: number,
  volatility: number,
  information: number,
  surprise: number,
  tau: number,
): number {
  const variance = (deviation / UNIT) ** 2 + 1 / information;
  const excess = (surprise / information) ** 2 - variance;
  const present = 2 * Math.log(volatility);
  const f = (x: number): number => {
    const square = Math.exp(x);
    return (square * (excess - square)) / (2 * (variance + square) ** 2) - (x - present) / (tau * tau);
  };
  let a = present;
  // The paper steps down by τ until f is positive, which for a τ of at most 2 takes one step.
  let b = excess > 0 ? Math.log(excess) : present - tau;
  let fa = f(a);
  let fb = f(b);
  for (let step = 0; step < MOST_STEPS && Math.abs(b - a) > TOLERANCE; step++) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return Math.exp(a / 2);
}
