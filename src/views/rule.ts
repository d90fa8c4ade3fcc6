// A rating rule in words.

import { isDeepStrictEqual } from 'node:util';
import type { EloRule, FirstRating, GlickoRule, Rule } from '../engine/rating/rule.js';
import type { Ladder } from '../ladder/ladder.js';
import { formatKSteps } from '../ladder/rules/k-steps.js';
import { sideName } from '../ladder/settings/sides.js';
import { showRating } from '../pages/wording/rating.js';
import { amount, exact, precise } from '../pages/wording/sums.js';
import { bold, code, inline, joined, lines, type Optional, small, type Text, t, userText } from '../text/text.js';

export const CURVE_NAMES = { logistic: t('logistic curve'), normal: t('normal curve'), table: t("FIDE's table") };

export const nameOfK = ({ scale }: Rule): Text =>
  scale === 'percent' ? t('Factor', {}, "Pauli's counterpart of K") : 'K';

/** Whose edge it is: a negative one is Black's. */
const edgeHolder = (ladder: Ladder, edge: number): Text => sideName(ladder.settings, edge < 0 ? 'black' : 'white');

function describeFirstRating({ games, until, draws, drawsAgainst, min, max, dropsBlankStart }: FirstRating): Text {
  return joined(
    ', ',
    t('by performance after {games, plural, one {# game} other {# games}}', { games }),
    draws > 0 &&
      t('with {draws, plural, one {# draw} other {# draws}} against {drawsAgainst} added', { draws, drawsAgainst }),
    dropsBlankStart && t('leaving out a first period without a point'),
    max !== null && t('at most {max}', { max }),
    until > games && t('K takes over after {until} games', { until }),
    min !== null && t('by then at least {min}', { min }),
  );
}

function describePeriod({ period, timeZone }: Rule): Text {
  const zone = userText(timeZone);
  return {
    game: t('after each game'),
    week: t('at the end of each week ({zone})', { zone }),
    month: t('at the end of each month ({zone})', { zone }),
    quarter: t('at the end of each quarter ({zone})', { zone }),
  }[period];
}

function describeGapLimit(rule: EloRule): Optional {
  if (!rule.gapLimit) return undefined;
  const { points, exemptFrom } = rule.gapLimit;
  if (!exemptFrom) return t('{points} points', { points });
  return t('{points} points, except from {rating} up', { points, rating: showRating(rule, exemptFrom) });
}

interface RulePart {
  label: Text;
  /** None while the part is off. */
  value: Optional;
}

function eloLimits(rule: EloRule): RulePart[] {
  const { firstRating, periodKLimit, recompute, lprCap } = rule;
  return [
    { label: t('First rating'), value: firstRating && describeFirstRating(firstRating) },
    { label: t('Gap limit'), value: describeGapLimit(rule) },
    {
      label: t('K × games'),
      value: periodKLimit !== null && t('at most {limit} in a period', { limit: periodKLimit }),
    },
    {
      label: t('Recount', {}, 'part of a rating rule'),
      value:
        recompute &&
        t('by performance, above {games} games and {change} points in a period', {
          games: recompute.games,
          change: recompute.change,
        }),
    },
    { label: t('LPR cap'), value: lprCap !== null && t("{lprCap} points past the period's LPR", { lprCap }) },
  ];
}

function glickoParts(rule: GlickoRule): RulePart[] {
  const { startDeviation, minDeviation, provisionalDeviation, periodsPerDay, changeLimit } = rule;
  return [
    {
      label: t('RD (how far off a rating may be)'),
      value: t('{startDeviation} at first, {minDeviation} at least, provisional from {provisionalDeviation} up', {
        startDeviation,
        minDeviation,
        provisionalDeviation,
      }),
    },
    {
      label: t('Volatility'),
      value: t('{start} at first, {max} at most, τ {tau}', {
        start: precise(rule.startVolatility),
        max: precise(rule.maxVolatility),
        tau: precise(rule.tau),
      }),
    },
    {
      label: t('Breaks', {}, 'time without games'),
      value: periodsPerDay > 0 && t('RD grows, by {periods} idle periods a day', { periods: exact(periodsPerDay) }),
    },
    { label: t('One game'), value: changeLimit !== null && t('at most {changeLimit} points', { changeLimit }) },
  ];
}

/** The same parts in the same order for every rule of a system. */
function partsOf(ladder: Ladder, rule: Rule): RulePart[] {
  const { edge, provisionalGames, floor, ceiling } = rule;
  const hasEdge = Boolean(ladder.settings.sides) && edge !== 0;
  return [
    { label: t('Start', {}, 'part of a rating rule'), value: showRating(rule, rule.start) },
    ...(rule.system === 'glicko' ? glickoParts(rule) : [{ label: nameOfK(rule), value: code(formatKSteps(rule.k)) }]),
    {
      label: t('First move'),
      value:
        hasEdge && t('{points} points for {side}', { points: amount(Math.abs(edge)), side: edgeHolder(ladder, edge) }),
    },
    { label: t('Rated', {}, 'part of a rating rule'), value: describePeriod(rule) },
    { label: t('Expected score'), value: CURVE_NAMES[rule.curve] },
    {
      label: t('Provisional', {}, 'part of a rating rule'),
      value:
        provisionalGames > 0 && t('for {games, plural, one {# game} other {# games}}', { games: provisionalGames }),
    },
    ...(rule.system === 'glicko' ? [] : eloLimits(rule)),
    { label: t('Floor', {}, 'part of a rating rule'), value: floor !== null && showRating(rule, floor) },
    { label: t('Ceiling', {}, 'part of a rating rule'), value: ceiling !== null && showRating(rule, ceiling) },
    { label: t('Rounding'), value: rule.rounding === 'whole' && t('to whole points') },
  ];
}

const partLine = (label: Text, value: Text): Text => inline`${bold(inline`${label}:`)} ${value}`;

/** A rule, by default the one in force, with a line for each part that is on. */
export function describeRule(ladder: Ladder, rule = ladder.rule): Text {
  return lines(
    ...partsOf(ladder, rule).map(({ label, value }) => value && partLine(label, value)),
    rule.name === 'knsb' && small(t("The cap and K follow an unofficial calculator, not the KNSB's own text.")),
    rule.system === 'glicko' &&
      small(
        t(
          "K steps, rating periods, first ratings and tuning do not apply. Ranks follow the ladder's settings, not RD.",
        ),
      ),
  );
}

/** Only what differs, unless it is another preset altogether. */
export function describeRuleChange(ladder: Ladder, old: Rule, rule: Rule): Text {
  if (old.name !== rule.name || old.system !== rule.system) return describeRule(ladder, rule);
  const oldParts = partsOf(ladder, old);
  const changes = partsOf(ladder, rule).map(({ label, value }, index) => {
    const was = oldParts[index]?.value;
    if (isDeepStrictEqual(was, value)) return undefined;
    if (!value) return was && partLine(label, t('off (was {was})', { was }));
    return partLine(label, was ? t('{value} (was {was})', { value, was }) : value);
  });
  return lines(...changes);
}
