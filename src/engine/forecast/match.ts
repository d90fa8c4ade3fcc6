import type { Forecast } from './model.js';
import { meanScore, type Odds } from './odds.js';
import { GRID, oddsGiven, POINTS } from './outcome.js';

// The 90th percentile of a normal distribution.
const LIKELY = 1.2816;
const LEAST_CHANCE = 1e-9;

/** The odds of one game if the true gap lies so many standard deviations from the estimate. They average to the forecast. */
function oddsByGap({ odds, doubt }: Forecast): (offset: number) => Odds {
  const deviation = doubt / POINTS;
  const logit = (chance: number): number => Math.log(Math.max(LEAST_CHANCE, chance) / (1 - chance));
  let mean = 0;
  let drawWeight = 1;
  for (let round = 0; round < 50; round++) {
    const fitted = oddsGiven({ mean, variance: deviation ** 2 }, drawWeight);
    mean += Math.log(odds.win / odds.loss) - Math.log(fitted.win / fitted.loss);
    drawWeight *= Math.exp(logit(odds.draw) - logit(fitted.draw));
  }
  return (offset) => oddsGiven({ mean: mean + offset * deviation, variance: 0 }, drawWeight);
}

/** The range in which the true expected score lies four times in five. */
export function likelyRange(forecast: Forecast): [number, number] {
  const at = oddsByGap(forecast);
  return [meanScore(at(-LIKELY)), meanScore(at(LIKELY))];
}

/** The chance of each total, in half points, after one more game. */
const afterGame = (totals: readonly number[], { win, draw, loss }: Odds): number[] =>
  [...totals, 0, 0].map(
    (chance, halves) => chance * loss + (totals[halves - 1] ?? 0) * draw + (totals[halves - 2] ?? 0) * win,
  );

/**
 * The odds of a match whose games follow these forecasts in turn, all from one player's side.
 * Whoever is stronger than thought is so in every game, which makes a long match less certain than its games suggest.
 */
export function matchOdds(forecasts: readonly Forecast[], games: number): Odds & { readonly score: number } {
  const byGap = forecasts.map(oddsByGap);
  const match = { win: 0, draw: 0, loss: 0, score: 0 };
  for (const { offset, weight } of GRID) {
    let totals = [weight];
    for (let game = 0; game < games; game++) totals = afterGame(totals, byGap[game % byGap.length]!(offset));
    totals.forEach((chance, halves) => {
      match[halves > games ? 'win' : halves < games ? 'loss' : 'draw'] += chance;
      match.score += (chance * halves) / 2;
    });
  }
  return match;
}
