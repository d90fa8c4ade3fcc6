// Why a rule cannot be used, in words.
import type { Quantity, RuleFault } from '../../engine/rating/rule.js';
import { type Text, t } from '../../text/text.js';

const outOfRange = (min: number, max: number): Record<Quantity, Text> => ({
  k: t('K must be a number from {min} to {max}.', { min, max }),
  stepGames: t('The games in a K step must be a whole number from {min} to {max}.', { min, max }),
  stepRating: t('A rating in a K step must be a number from {min} to {max}.', { min, max }),
  start: t('The start rating must be a number from {min} to {max}.', { min, max }),
  edge: t('The first-move edge must be a number from {min} to {max}.', { min, max }),
  provisionalGames: t('The provisional games must be a whole number from {min} to {max}.', { min, max }),
  periodKLimit: t('The limit on K × games must be a number from {min} to {max}.', { min, max }),
  gapLimit: t('The gap limit must be a number from {min} to {max}.', { min, max }),
  gapExemption: t('The exemption must be a number from {min} to {max}.', { min, max }),
  firstGames: t('The games for a first rating must be a whole number from {min} to {max}.', { min, max }),
  firstDraws: t('The added draws must be a whole number from {min} to {max}.', { min, max }),
  firstOpponent: t('The opponent in the added draws must be a number from {min} to {max}.', { min, max }),
  firstLimit: t('The lowest and the highest first rating must be numbers from {min} to {max}.', { min, max }),
  recountGames: t('The games for a recount must be a whole number from {min} to {max}.', { min, max }),
  recountChange: t('The change for a recount must be a number from {min} to {max}.', { min, max }),
  lprCap: t('The margin of the LPR cap must be a number from {min} to {max}.', { min, max }),
  floor: t('The floor must be a number from {min} to {max}.', { min, max }),
  ceiling: t('The ceiling must be a number from {min} to {max}.', { min, max }),
  deviation: t('An RD must be a number from {min} to {max}.', { min, max }),
  volatility: t('A volatility must be a number from {min} to {max}.', { min, max }),
  tau: t('τ must be a number from {min} to {max}.', { min, max }),
  periodsPerDay: t('The idle periods in a day must be a number from {min} to {max}.', { min, max }),
  changeLimit: t("The limit on one game's change must be a number from {min} to {max}.", { min, max }),
});

export function describeRuleFault(fault: RuleFault): Text {
  switch (fault.type) {
    case 'out-of-range':
      return outOfRange(fault.min, fault.max)[fault.quantity];
    case 'malformed':
      return t('That is not a rating rule.');
    case 'unknown-time-zone':
      return t('The time zone must be one like Europe/Amsterdam.');
    case 'too-many-steps':
      return t('K can have at most {max} steps.', { max: fault.max });
    case 'last-step-has-condition':
      return t('The last K step must have no condition, so that everyone has a K.');
    case 'unreachable-step':
      return t('K step {step} would never apply, because step {earlier} takes all its players.', {
        step: fault.step,
        earlier: fault.earlier,
      });
    case 'taper-reversed':
      return t('K must taper from a lower rating to a higher one.');
    case 'no-peak-fits':
      return t('No peak fits K step {step}.', { step: fault.step });
    case 'start-too-low':
      return t('The start rating must be at least 100.');
    case 'floor-above-start':
      return t('The floor ({floor}) cannot be above the start rating ({start}).', {
        floor: fault.limit,
        start: fault.start,
      });
    case 'ceiling-below-start':
      return t('The ceiling ({ceiling}) cannot be below the start rating ({start}).', {
        ceiling: fault.limit,
        start: fault.start,
      });
    case 'floor-is-ceiling':
      return t('The floor and the ceiling leave a rating no room to move.');
    case 'k-before-first-rating':
      return t('K cannot take over before the first rating is given.');
    case 'first-limits-reversed':
      return t('The lowest first rating is above the highest.');
    case 'lpr-cap-without-period':
      return t('The LPR cap needs a rating period longer than one game.');
    case 'deviations-out-of-order':
      return t("The provisional RD must be above the lowest RD, and no higher than a newcomer's.");
    case 'volatility-above-limit':
      return t("A newcomer's volatility cannot be above the highest volatility.");
    case 'percent-start':
      return t('A strength must start between 1% and 99%.');
    case 'percent-unbounded':
      return t('Percentages need a floor above 0 and a ceiling below 100, or a strength could run off the scale.');
    case 'percent-curve':
      return t('Percentages work only with the logistic curve.');
    case 'percent-needs-points':
      return t(
        'First ratings, recounts, the LPR cap and the limit on K × games need ratings in points, not percentages.',
      );
    case 'percent-rounding':
      return t('Percentages move too little in a game to be rounded.');
    case 'percent-root':
      return t('A factor cannot shrink with the root of the games played.');
  }
}
