export type Curve = 'logistic' | 'normal' | 'table';
export type SmoothCurve = Exclude<Curve, 'table'>;

const LOGISTIC_SLOPE = Math.LN10 / 400;
/** Elo's model has 200√2, but his table takes 10/7 for √2. */
const NORMAL_SIGMA = 2000 / 7;

/** FIDE B.02, table 8.1.2: the widest gap at which the favourite expects 50%, 51% … 99%. No formula reproduces it. */
const WIDEST_GAPS = [
  3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188, 197,
  206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619,
  735,
];
const PERCENT_BY_GAP = Uint8Array.from({ length: 736 }, (_, gap) => 50 + WIDEST_GAPS.findIndex((max) => gap <= max));

/** FIDE B.02, table 8.1.1: the gap that a score of 50%, 51% … 100% stands for. */
const GAP_BY_PERCENT = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193, 202,
  211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
];

const normalDensity = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/** Φ(z) from its Taylor series, good to about 1e-15. */
function normalCdf(z: number): number {
  if (Math.abs(z) > 7.5) return z > 0 ? 1 : 0;
  let sum = z;
  for (let term = z, odd = 3; Math.abs(term) > 1e-16; odd += 2) {
    term *= (z * z) / odd;
    sum += term;
  }
  return 0.5 + sum * normalDensity(z);
}

/** The expected score of a player who is `gap` points above the opponent. */
export function expectedScore(curve: Curve, gap: number): number {
  if (curve === 'logistic') return 1 / (1 + Math.exp(-gap * LOGISTIC_SLOPE));
  if (curve === 'normal') return normalCdf(gap / NORMAL_SIGMA);
  const percent = PERCENT_BY_GAP[Math.round(Math.abs(gap))] ?? 100;
  return (gap < 0 ? 100 - percent : percent) / 100;
}

/** How much the expected score rises with one more point of gap. */
export function slope(curve: SmoothCurve, gap: number): number {
  if (curve === 'normal') return normalDensity(gap / NORMAL_SIGMA) / NORMAL_SIGMA;
  const odds = Math.exp(-Math.abs(gap) * LOGISTIC_SLOPE);
  return (LOGISTIC_SLOPE * odds) / (1 + odds) ** 2;
}

/** Equations cannot be solved on the table's steps, so they use the curve that it was made from. */
export const smooth = (curve: Curve): SmoothCurve => (curve === 'table' ? 'normal' : curve);

/** FIDE's dp: the rating gap that a score stands for, ±800 at 100% and 0%. */
export function gapOfScore(score: number, games: number): number {
  const percent = Math.floor((200 * score + games) / (2 * games));
  return percent < 50 ? -GAP_BY_PERCENT[50 - percent]! : GAP_BY_PERCENT[percent - 50]!;
}
