import type { Tried, Tuning } from '../engine/analysis/tune.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { formatKSteps } from '../ladder/rules/k-steps.js';
import { drawChart, type Series } from './chart.js';
import type { Picture } from './reply.js';
import { describeRuleChange } from './rule.js';
import { table } from './table.js';
import { count, lines, number } from './text.js';

const nameOfK = ({ scale }: Rule): string => (scale === 'percent' ? 'Factor' : 'K');

function verdict({ present, best, gain }: Tuning): string {
  if (best.rule === present.rule) return '**Keep the rule.** No other numbers fitted the earlier games better.';
  const size = `${(100 * Math.abs(gain.share)).toFixed(1)}%`;
  if (gain.share <= 0)
    return `**Keep the rule.** These numbers fitted the earlier games best, but did ${size === '0.0%' ? 'no better' : `${size} worse`} on the later ones.`;
  return gain.isClear
    ? `**These numbers forecast ${size} better,** which is more than luck.`
    : `**These numbers forecast ${size} better, but that is within noise.** There is no need to change.`;
}

/** The command that would also rate the past again. */
function forHistory({ settings }: Ladder, { k, edge }: Rule): string {
  const edgeOption = settings.sides ? ` edge:${settings.firstMove === 'white' ? edge : -edge}` : '';
  return `\`/ladder rules k:${formatKSteps(k)}${edgeOption} apply:history\``;
}

export function tuningView(ladder: Ladder, tuning: Tuning): string {
  const { present, best, earlierGames, laterGames, gain } = tuning;
  const row = (label: string, { later }: Tried): string[] => [label, later.brier.toFixed(4), later.absolute.toFixed(1)];
  const isChanged = best.rule !== present.rule;
  return lines(
    verdict(tuning),
    isChanged && describeRuleChange(ladder, present.rule, best.rule),
    table([['Later games', 'Brier', ' Absolute'], row('Now', present), ...(isChanged ? [row('Tuned', best)] : [])]),
    `-# Chosen on the first ${count(earlierGames, 'game')} and judged on the last ${number(laterGames)}, by Brier score; ` +
      'lower is better. The summed absolute error is only for comparison, as it rewards overconfidence.',
    gain.share > 0 && `-# Apply counts from now on. To rate the past again too, use ${forHistory(ladder, best.rule)}.`,
  );
}

export async function errorChart({ curve, present }: Tuning): Promise<Picture> {
  const { rule } = present;
  const line = (label: string, part: 'earlier' | 'later'): Series => ({
    label,
    style: 'line',
    points: curve.map((point, x) => ({ x, y: point[part].brier })),
  });
  const data = await drawChart({
    title: `Error against ${rule.scale === 'percent' ? 'the factor' : 'K'}`,
    series: [line('Earlier games', 'earlier'), line('Later games', 'later')],
    x: {
      title: rule.k.length > 1 ? `Last step's ${nameOfK(rule)}; the others in proportion` : nameOfK(rule),
      categories: curve.map(({ k }) => String(k)),
    },
    y: { title: 'Brier score' },
  });
  const words = curve.map(({ k, later }) => `${k}: ${later.brier.toFixed(4)}`).join(', ');
  return {
    name: 'tuning.png',
    draw: async () => data,
    alt: `The Brier score on the later games, by ${nameOfK(rule)}. ${words}.`,
  };
}
