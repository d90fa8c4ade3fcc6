import { day, moment } from '../../text/figures.js';
import { lines, paragraph, small, type Text, t } from '../../text/text.js';
import type { ExplanationPage } from '../explanation.js';
import { expectedScoreLines, sideLines } from './arithmetic.js';
import { ruleName } from './rule-name.js';

export function explanationText(page: ExplanationPage): Text {
  const { game, rule, timeZone } = page;
  return lines(
    t('Played {day}, under the {rule} rule.', { day: day(game.at, timeZone), rule: ruleName(rule) }),
    paragraph(expectedScoreLines(page)),
    paragraph(sideLines(page, page.white)),
    paragraph(sideLines(page, page.black)),
    paragraph(periodLine(page)),
    rule.rounding !== 'whole' && small(t('Figures are rounded here; the ratings keep every decimal.')),
  );
}

function periodLine({ rule: { period }, periodEndsAt, isOfficial }: ExplanationPage): Text | undefined {
  if (periodEndsAt === null) return undefined;
  const time = moment(periodEndsAt);
  return isOfficial
    ? t(
        'Ratings stand still {period, select, week {within a week} month {within a month} other {within a quarter}}. These became official on {time}.',
        { period, time },
      )
    : t(
        'Ratings stand still {period, select, week {within a week} month {within a month} other {within a quarter}}. These become official on {time}.',
        { period, time },
      );
}
