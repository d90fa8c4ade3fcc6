import type { Tried, Tuning } from '../engine/analysis/tune.js';
import type { EloRule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { edgeForFirstMover } from '../ladder/rules/edits.js';
import { formatKSteps } from '../ladder/rules/k-steps.js';
import type { Series } from '../pages/chart.js';
import { decimal, percent } from '../text/figures.js';
import { inline, joined, lines, slash, small, type Text, t, table } from '../text/text.js';
import { chartPicture } from './chart.js';
import type { Picture } from './reply.js';
import { describeRuleChange, nameOfK } from './rule.js';

export const isWorthApplying = ({ gain }: Tuning): boolean => gain.share > 0 && gain.isClear;

/** The command that would also rate the past again. */
function commandForHistory({ settings }: Ladder, { k, edge }: EloRule): Text {
  const edgeOption = settings.sides && { edge: edgeForFirstMover(settings, edge) };
  return slash('ladder rules', { k: formatKSteps(k), ...edgeOption, apply: 'history' });
}

export function tuningView(ladder: Ladder, tuning: Tuning): Text {
  const { present, best, gain } = tuning;
  if (!isWorthApplying(tuning)) return t('<b>Keep the rule.</b> No other numbers forecast clearly better.');
  const hint = t('Apply counts from now on. To rate the past again too, use {command}.', {
    command: commandForHistory(ladder, best.rule),
  });
  return lines(
    t('<b>These numbers forecast {size} better,</b> which is more than luck.', { size: percent(gain.share, 1) }),
    describeRuleChange(ladder, present.rule, best.rule),
    small(hint),
  );
}

export function tuningDetails(ladder: Ladder, tuning: Tuning): Text {
  const { present, best, earlierGames, laterGames } = tuning;
  const row = (label: Text, { later }: Tried): Text[] => [label, decimal(later.brier, 4), decimal(later.absolute, 1)];
  const isChanged = best.rule !== present.rule;
  const rows = [
    [t('Later games'), t('Brier'), inline` ${t('Absolute', {}, 'error')}`],
    row(t('Now', {}, 'rule in force'), present),
  ];
  if (isChanged) rows.push(row(t('Tuned'), best));
  const method = t(
    'Chosen on the first {earlierGames, number} games and judged on the last {laterGames, number}, by Brier score; lower is better. The summed absolute error is only for comparison, as it rewards overconfidence.',
    { earlierGames, laterGames },
  );
  return lines(isChanged && describeRuleChange(ladder, present.rule, best.rule), table(rows), small(method));
}

export function errorChart({ curve, present }: Tuning): Picture {
  const { rule } = present;
  const { scale } = rule;
  const line = (label: Text, part: 'earlier' | 'later'): Series => ({
    label,
    style: 'line',
    points: curve.map((point, x) => ({ x, y: point[part].brier })),
  });
  const figures = joined(', ', ...curve.map(({ k, later }) => inline`${k}: ${decimal(later.brier, 4)}`));
  const alt = t('The Brier score on the later games, by {scale, select, percent {Factor} other {K}}. {figures}.', {
    scale,
    figures,
  });
  const lastStep = t("Last step's {scale, select, percent {Factor} other {K}}; the others in proportion", { scale });
  return chartPicture('tuning.png', alt, {
    title: scale === 'percent' ? t('Error against the factor') : t('Error against K'),
    series: [line(t('Earlier games'), 'earlier'), line(t('Later games'), 'later')],
    x: {
      type: 'categories',
      title: rule.k.length > 1 ? lastStep : nameOfK(rule),
      categories: curve.map(({ k }) => String(k)),
    },
    y: { type: 'numbers', title: t('Brier score') },
  });
}
