import {
  INFLATION_PARTS,
  type Inflation,
  type InflationPart,
  inflation,
  meansOverTime,
} from '../engine/analysis/inflation.js';
import { DAY } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Span } from '../ladder/spans.js';
import { listedOn } from '../ladder/standings.js';
import { t } from '../text/text.js';
import { type Chart, ratingAxis } from './chart.js';

/** Every rating in it is rounded to `decimals`, in such a way that the parts add up to their totals. */
export interface InflationFigures {
  readonly decimals: number;
  /** Those who played or are still active, each compared with their own earlier rating. */
  readonly samePlayers: { readonly players: number; readonly change: number };
  /** They add up to the same players' change. Largest first, and none that is 0. */
  readonly parts: { readonly part: InflationPart; readonly amount: number }[];
  /** The active players' average. With nobody active yet, it is the start rating. */
  readonly before: { readonly players: number; readonly average: number };
  readonly after: { readonly players: number; readonly average: number };
  /** With the same players' change, these lead from `before` to `after`. */
  readonly arrivals: { readonly players: number; readonly effect: number };
  readonly departures: { readonly players: number; readonly effect: number };
}

export interface InflationPage extends InflationFigures {
  readonly rule: Rule;
  readonly timeZone: string;
  readonly idleDays: number;
  /** Where the figures start, if the ladder changed between points and percentages during the span. */
  readonly scaleChangedAt: number | undefined;
  /** Where the figures end, if everyone was idle by the end of the span. */
  readonly lastGameAt: number | undefined;
  /** The first series is the average. There is no chart of less than a day. */
  readonly chart: Chart | undefined;
}

const CHART_STEPS = 84;

export function* inflationPage(ladder: Ladder, span: Span): Work<InflationPage> {
  const { history, idleMs } = ladder;
  const { timeZone, idleDays } = ladder.settings;
  const first = history.games[0];
  const last = history.games[history.indexAt(span.to) - 1];
  // With nobody active at the end there is no average, so the span ends with its last game.
  const to = last && span.to - last.at >= idleMs ? Math.max(span.from, last.at + 1) : span.to;
  const rule = history.ruleAt(to - 1);
  const isListed = listedOn(ladder);
  const found = yield* inflation(history, span.from, to, idleMs, isListed);
  const from = Math.max(found.from, (first?.at ?? to) + 1);
  const means = yield* meansOverTime(history, from, Math.max(from, to), idleMs, CHART_STEPS, isListed);
  return {
    ...inflationFigures(rule, found),
    rule,
    timeZone,
    idleDays,
    scaleChangedAt: found.from > span.from ? found.from : undefined,
    lastGameAt: to < span.to ? to - 1 : undefined,
    chart: averageChart(rule, timeZone, means),
  };
}

export function inflationFigures(
  rule: Rule,
  { same, parts, table, arrivals, departures }: Inflation,
): InflationFigures {
  const decimals = rule.scale === 'percent' ? 2 : 1;
  // The sums are done in whole units of the last decimal.
  const units = 10 ** decimals;
  const change = Math.round((same.after - same.before) * units);
  const after = Math.round(table.after * units);
  const turnover = after - Math.round(table.before * units) - change;
  const [arrived = 0, departed = 0] = roundToTotal([arrivals.effect * units, departures.effect * units], turnover);
  const amounts = roundToTotal(
    INFLATION_PARTS.map((part) => parts[part] * units),
    change,
  );
  return {
    decimals,
    samePlayers: { players: same.players, change: change / units },
    parts: INFLATION_PARTS.map((part, index) => ({ part, amount: (amounts[index] ?? 0) / units }))
      .filter(({ amount }) => amount !== 0)
      .sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount)),
    before: { players: table.playersBefore, average: (after - change - arrived - departed) / units },
    after: { players: table.players, average: after / units },
    arrivals: { players: arrivals.players, effect: arrived / units },
    departures: { players: departures.players, effect: departed / units },
  };
}

/** The largest remainder method: whole numbers that add up to `total`. A value of 0 stays 0. */
function roundToTotal(values: number[], total: number): number[] {
  const shares = values.map((exact) => ({ exact, whole: Math.round(exact) }));
  const missing = total - shares.reduce((sum, { whole }) => sum + whole, 0);
  const step = Math.sign(missing);
  const adjustable = shares.filter(({ exact }) => Math.abs(exact) > 1e-6);
  adjustable.sort((a, b) => step * (b.exact - b.whole - (a.exact - a.whole)));
  for (const share of adjustable.slice(0, Math.abs(missing))) share.whole += step;
  return shares.map(({ whole }) => whole);
}

function averageChart(rule: Rule, timeZone: string, means: { at: number; mean: number }[]): Chart | undefined {
  const first = means[0];
  const last = means.at(-1);
  if (!first || !last || last.at - first.at < DAY) return undefined;
  return {
    title: t('Average rating of active players'),
    series: [
      { label: t('Average'), style: 'line', points: means.map(({ at, mean }) => ({ x: at, y: mean })) },
      { label: t('Start rating'), style: 'guide', points: [first, last].map(({ at }) => ({ x: at, y: rule.start })) },
    ],
    x: { type: 'dates', min: first.at, max: last.at, timeZone },
    y: ratingAxis(rule, { points: 10, percent: 1 }),
  };
}
