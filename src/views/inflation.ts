import type { InflationPage } from '../pages/inflation.js';
import { showRating } from '../pages/wording/rating.js';
import { day } from '../text/figures.js';
import { t } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';

export function inflationPicture({ rule, timeZone, chart }: InflationPage): Picture | undefined {
  const averages = chart?.series[0]?.points ?? [];
  const first = averages[0];
  const last = averages.at(-1);
  if (!chart || !first || !last) return undefined;
  const alt = t("The active players' average rating over time, from {first} on {firstDay} to {last} on {lastDay}.", {
    first: showRating(rule, first.y),
    firstDay: day(first.x, timeZone),
    last: showRating(rule, last.y),
    lastDay: day(last.x, timeZone),
  });
  return chartPicture('inflation.png', alt, chart);
}
