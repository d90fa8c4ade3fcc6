import { DAY } from '../engine/game.js';
import { INFLATION_PARTS, type Inflation, type InflationPart } from '../engine/inflation.js';
import type { Rule } from '../engine/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import type { Span } from '../ladder/spans.js';
import { drawChart } from './chart.js';
import { decimal } from './figures.js';
import { showRating } from './rating.js';
import type { Picture } from './reply.js';
import { table } from './table.js';
import { capitalised, count, day, lines, number, signed } from './text.js';
import { dateTicks } from './time-axis.js';

/** Each part's name, and what it means when it lifts the average and when it lowers it. */
const PARTS: Record<InflationPart, [name: string, up: string, down: string]> = {
  unequalK: [
    'unequal K',
    'games gave some players more than they took from others',
    'games took more from some players than they gave to others',
  ],
  arrivals: ['arrivals', 'players came in above the average', 'players came in below the average'],
  departures: [
    'departures',
    'those who stopped playing were below the average',
    'those who stopped playing were above the average',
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

interface Shown {
  before: string;
  after: string;
  /** Such as `up 2.0`. */
  movement: string;
  total: string;
  /** Largest first, and none that shows as 0. */
  parts: { part: InflationPart; isUp: boolean; amount: string }[];
}

/** Rounds by largest remainders, so that the figures still add up as they are shown. */
function shown({ before, after, parts, playersBefore }: Inflation, { scale }: Rule): Shown {
  const [decimals, unit] = scale === 'percent' ? [2, '%'] : [1, ''];
  const ticks = 10 ** decimals;
  const [start, end] = [Math.round(before * ticks), Math.round(after * ticks)];
  const shares = INFLATION_PARTS.filter((part) => Math.abs(parts[part]) > 1e-9).map((part) => ({
    part,
    exact: parts[part] * ticks,
    whole: Math.round(parts[part] * ticks),
  }));
  const missing = end - start - shares.reduce((sum, { whole }) => sum + whole, 0);
  const step = Math.sign(missing);
  shares.sort((a, b) => step * (b.exact - b.whole - (a.exact - a.whole)));
  for (const share of shares.slice(0, Math.abs(missing))) share.whole += step;
  const distance = (Math.abs(end - start) / ticks).toFixed(decimals);
  const movement = end === start ? 'unchanged' : `${end > start ? 'up' : 'down'} ${distance}`;
  return {
    before: decimal(start / ticks, decimals) + unit,
    after: decimal(end / ticks, decimals) + unit,
    movement: playersBefore > 0 ? movement : `${movement} from the start rating`,
    total: signed((end - start) / ticks, decimals),
    parts: shares
      .filter(({ whole }) => whole !== 0)
      .sort((a, b) => Math.abs(b.whole) - Math.abs(a.whole))
      .map(({ part, whole }) => ({ part, isUp: whole > 0, amount: signed(whole / ticks, decimals) })),
  };
}

/** For the weekly post. */
export function inflationLine(inflation: Inflation, rule: Rule): string {
  if (inflation.players === 0) return '**Inflation:** nobody is active, so there is no average.';
  const { after, movement, parts } = shown(inflation, rule);
  const split = parts.map(({ part, amount }) => `${PARTS[part][0]} ${amount}`).join(', ');
  return `**Inflation:** the average is ${after}, ${movement}.${split && ` ${capitalised(split)}.`}`;
}

/** `to` is where the figures end, which is before the span does if everyone had gone idle by then. */
export function inflationView(ladder: Ladder, rule: Rule, inflation: Inflation, span: Span, to: number): string {
  const { players, playersBefore, arrived, departed } = inflation;
  if (players === 0) return `Nobody was active, so there is no average.`;
  const { before, after, movement, total, parts } = shown(inflation, rule);
  const rows = parts.map(({ part, amount }) => [capitalised(PARTS[part][0]), amount]);
  const [main] = parts;
  return lines(
    `The average of the ${count(players, 'active player')} ${span.to === to ? 'is' : 'was'} **${after}**, ${movement}.`,
    table([
      [playersBefore ? 'Average before' : 'Start rating', before],
      ...rows,
      ['Change', total],
      ['Average after', after],
    ]),
    main && `The largest part: ${PARTS[main.part][main.isUp ? 1 : 2]}.`,
    arrived + departed > 0 && `${number(arrived)} arrived and ${number(departed)} went idle.`,
    inflation.from > span.from &&
      `-# Since ${day(ladder, inflation.from)}, when the ladder changed between points and percentages.`,
    to < span.to && `-# Up to the last game, on ${day(ladder, to - 1)}: nobody was active at the end.`,
    `-# Active: with a game in the last ${count(ladder.settings.idleDays, 'day')}.`,
  );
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
    data,
    alt: `The active players' average rating over time, from ${ends.join(' to ')}.`,
  };
}
