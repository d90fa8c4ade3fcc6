// The sums that are Glicko's own: from the deviations to the expected scores and to K.
import { UNIT, widened } from '../../engine/rating/glicko-step.js';
import type { GlickoRule } from '../../engine/rating/rule.js';
import type { GlickoBasis } from '../../engine/rating/system.js';
import { points } from '../../text/figures.js';
import { inline, lines, type Optional, small, type Text, t } from '../../text/text.js';
import type { ExplainedSide, ExplanationPage } from '../explanation.js';
import { amount, exact, precise, signedAmount } from './sums.js';

/** The divisor in Glickman's g, for a deviation in points. */
const WEIGHT_SCALE = (UNIT * Math.PI) / Math.sqrt(3);

function basisOf({ basis }: ExplainedSide): GlickoBasis {
  if (basis.system !== 'glicko') throw new Error('the game was not rated by Glicko');
  return basis;
}

export function glickoExpectation({ white, black }: ExplanationPage): Text {
  const linesFor = (side: ExplainedSide, opponent: ExplainedSide): Text => {
    const g = precise(basisOf(side).weight);
    const deviation = amount(basisOf(opponent).deviation);
    return lines(
      inline`${side.name}: g = 1 / √(1 + (${deviation} / ${amount(WEIGHT_SCALE)})²) = ${g}`,
      inline`1 / (1 + 10^(${g} × ${amount(-side.gap)} / 400)) = ${precise(side.expected)}`,
    );
  };
  return lines(
    small(
      t(
        "RD is how far off a rating may be. The higher the opponent's, the smaller the share g of the gap that counts.",
      ),
    ),
    linesFor(white, black),
    linesFor(black, white),
  );
}

export function glickoLines(rule: GlickoRule, side: ExplainedSide): Text {
  const { name, k, score, expected, gameChange, settlement } = side;
  const basis = basisOf(side);
  const deviation = amount(basis.deviation);
  const newDeviation = amount(basis.newDeviation);
  const g = precise(basis.weight);
  const unit = amount(UNIT);
  const information = inline`${g}² × ${precise(expected)} × ${precise(1 - expected)} / ${unit}²`;
  return lines(
    t('<b>{name}</b>, RD {deviation}', { name, deviation }),
    originOfDeviation(rule, basis),
    t('New RD: {sum}', { sum: inline`1 / √(1 / ${deviation}² + ${information}) = ${newDeviation}` }),
    basis.newDeviation < rule.minDeviation &&
      t('After this game it is kept at {lowest}, the lowest RD.', { lowest: amount(rule.minDeviation) }),
    inline`K = ${g} × ${newDeviation}² / ${unit} = ${amount(k)}`,
    inline`${amount(k)} × (${points(score)} − ${precise(expected)}) = ${signedAmount(gameChange)}`,
    settlement.cap !== 0 && t("The limit on one game's change: {change}", { change: signedAmount(settlement.cap) }),
  );
}

function originOfDeviation(rule: GlickoRule, basis: GlickoBasis): Optional {
  const { lastDeviation, deviation, volatility, idleDays, isEstimated } = basis;
  const last = amount(lastDeviation);
  const growth = inline`(${exact(volatility)} × ${amount(UNIT)})² × ${exact(rule.periodsPerDay)} × ${amount(idleDays)}`;
  const grown = widened(lastDeviation, volatility, rule.periodsPerDay * idleDays);
  const sum = inline`√(${last}² + ${growth}) = ${amount(grown)}`;
  const hasGrown = deviation - lastDeviation >= 0.005;
  return lines(
    isEstimated && t('An RD of {last} was estimated from a seed or from earlier games.', { last }),
    hasGrown &&
      t('It grew in the days since the last game, with a volatility of {volatility}: {sum}', {
        volatility: exact(volatility),
        sum,
      }),
    hasGrown && grown > deviation && t("It stops at a newcomer's RD."),
  );
}
