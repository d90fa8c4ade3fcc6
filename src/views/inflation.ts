import { INFLATION_PARTS, type Inflation, type InflationPart } from '../engine/analysis/inflation.js';
import { DAY } from '../engine/game.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Span } from '../ladder/spans.js';
import { capitalised } from '../text/characters.js';
import { drawChart } from './chart.js';
import { decimal } from './figures.js';
import { showRating } from './rating.js';
import type { Picture } from './reply.js';
import { table } from './table.js';
import { count, day, lines, number, signed } from './text.js';
import { dateTicks } from './time-axis.js';

/** Each part's name, and what it means when it lifts the average and when it lowers it. */
const PARTS: Record<InflationPart, [name: string, up: string, down: string]> = {
  unequalK: [
    'unequal K',
    'games gave some players more than they took from others',
    'games took more from some players than they gave to others',
  ],
  firstRatings: [
    'first ratings',
    'ratings set by performance came out higher',
    'ratings set by performance came out lower',
  ],
  caps: ['caps', 'the cap held back losses', 'a cap held back gains'],
  floors: ['floors', 'the floor held players up', 'the floor held players up'],
  rounding: ['rounding', 'changes were rounded', 'changes were rounded'],
  resets: ['resets', 'a season reset raised ratings', 'a season reset lowered ratings'],
  seeds: ['seeds', 'players were seeded higher', 'players were seeded lower'],
  rules: ['rule changes', 'a new rule raised ratings', 'a new rule lowered ratings'],
};

/** Figures in the smallest unit that is shown: tenths of a point, or hundredths of a per cent. */
class Ticks {
  readonly #decimals: number;
  readonly #unit: string;

  constructor({ scale }: Rule) {
    this.#decimals = scale === 'percent' ? 2 : 1;
    this.#unit = scale === 'percent' ? '%' : '';
  }

  exact(value: number): number {
    return value * 10 ** this.#decimals;
  }

  of(value: number): number {
    return Math.round(this.exact(value));
  }

  level(ticks: number): string {
    return decimal(ticks / this.exact(1), this.#decimals) + this.#unit;
  }

  change(ticks: number): string {
    return signed(ticks / this.exact(1), this.#decimals);
  }

  /** Rounds by largest remainders, so that the figures still add up to the total as they are shown. */
  split(values: number[], total: number): number[] {
    const shares = values.map((value) => ({ exact: this.exact(value), whole: this.of(value) }));
    const missing = total - shares.reduce((sum, { whole }) => sum + whole, 0);
    const step = Math.sign(missing);
    const moving = shares.filter(({ exact }) => Math.abs(exact) > 1e-6);
    moving.sort((a, b) => step * (b.exact - b.whole - (a.exact - a.whole)));
    for (const share of moving.slice(0, Math.abs(missing))) share.whole += step;
    return shares.map(({ whole }) => whole);
  }
}

/** The same sentence leads the weekly line and the full answer. */
function headline({ same }: Inflation, ticks: Ticks): string {
  const change = ticks.of(same.after - same.before);
  const players = count(same.players, 'player');
  if (change === 0) return `The same ${players} are unchanged on average.`;
  const size = ticks.level(Math.abs(change));
  return change > 0
    ? `The same ${players} are up ${size} on average.`
    : `The same ${players} are down ${size} on average.`;
}

/** Largest first, and none that shows as 0. */
function partsOf({ same, parts }: Inflation, ticks: Ticks): { part: InflationPart; amount: number }[] {
  const values = INFLATION_PARTS.map((part) => parts[part]);
  const amounts = ticks.split(values, ticks.of(same.after - same.before));
  return INFLATION_PARTS.map((part, index) => ({ part, amount: amounts[index] ?? 0 }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

/** For the weekly post. */
export function inflationLine(inflation: Inflation, rule: Rule): string {
  if (inflation.table.players === 0) return '**Inflation:** nobody is active, so there is no average.';
  const ticks = new Ticks(rule);
  return `**Inflation:** ${headline(inflation, ticks)} The table's average is ${ticks.level(ticks.of(inflation.table.after))}.`;
}

/** `to` is where the figures end, which is before the span does if everyone had gone idle by then. */
export function inflationView(ladder: Ladder, rule: Rule, inflation: Inflation, span: Span, to: number): string {
  if (inflation.table.players === 0) return 'Nobody was active, so there is no average.';
  const ticks = new Ticks(rule);
  const parts = partsOf(inflation, ticks);
  const [main] = parts;
  return lines(
    `**${headline(inflation, ticks)}**`,
    parts.length > 1 && table(parts.map(({ part, amount }) => [capitalised(PARTS[part][0]), ticks.change(amount)])),
    main && `The largest part: ${PARTS[main.part][main.amount > 0 ? 1 : 2]}.`,
    `\nThe average of the ${count(inflation.table.players, 'active player')} also depends on who comes and goes:`,
    tableAverage(inflation, ticks),
    inflation.from > span.from &&
      `-# Since ${day(ladder, inflation.from)}, when the ladder changed between points and percentages.`,
    to < span.to && `-# Up to the last game, on ${day(ladder, to - 1)}: nobody was active at the end.`,
    `-# Active: with a game in the last ${count(ladder.settings.idleDays, 'day')}.`,
  );
}

function tableAverage({ same, table: means, arrivals, departures }: Inflation, ticks: Ticks): string {
  const before = ticks.of(means.before);
  const change = ticks.of(same.after - same.before);
  const turnover = ticks.of(means.after) - before - change;
  const [came = 0, went = 0] = ticks.split([arrivals.effect, departures.effect], turnover);
  return table([
    [means.playersBefore ? 'Average before' : 'Start rating', ticks.level(before + turnover - came - went)],
    ['Same players', ticks.change(change)],
    ...(arrivals.players ? [[`Arrivals (${number(arrivals.players)})`, ticks.change(came)]] : []),
    ...(departures.players ? [[`Departures (${number(departures.players)})`, ticks.change(went)]] : []),
    ['Average after', ticks.level(ticks.of(means.after))],
  ]);
}

export async function inflationChart(
  ladder: Ladder,
  rule: Rule,
  means: { at: number; mean: number }[],
): Promise<Picture | undefined> {
  const [first, last] = [means[0], means.at(-1)];
  if (!first || !last || last.at - first.at < DAY) return undefined;
  const data = await drawChart({
    title: 'Average rating of active players',
    series: [
      { label: 'Average', style: 'line', points: means.map(({ at, mean }) => ({ x: at, y: mean })) },
      { label: 'Start rating', style: 'guide', points: [first, last].map(({ at }) => ({ x: at, y: rule.start })) },
    ],
    x: { min: first.at, max: last.at, format: dateTicks(ladder, first.at, last.at) },
    y: {
      unit: rule.scale === 'percent' ? '%' : '',
      leastSpread: rule.scale === 'percent' ? 1 : 10,
    },
  });
  const ends = [first, last].map(({ at, mean }) => `${showRating(rule, mean)} on ${day(ladder, at)}`);
  return {
    name: 'inflation.png',
    draw: async () => data,
    alt: `The active players' average rating over time, from ${ends.join(' to ')}.`,
  };
}
