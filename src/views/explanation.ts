import { expectedScoreLines, sideLines } from '../pages/arithmetic.js';
import type { ExplanationPage } from '../pages/explanation.js';
import { showGameLine } from '../pages/game-line.js';
import { day, moment } from '../text/figures.js';
import { lines, paragraph, small, type Text, t } from '../text/text.js';
import type { Card } from './reply.js';
import { ruleName } from './rule.js';

export function explanationCard(page: ExplanationPage): Card {
  const { game, rule, timeZone } = page;
  const text = lines(
    t('Played {day}, under the {rule} rule.', { day: day(game.at, timeZone), rule: ruleName(rule) }),
    paragraph(expectedScoreLines(page)),
    paragraph(sideLines(page, page.white)),
    paragraph(sideLines(page, page.black)),
    paragraph(periodLine(page)),
    rule.rounding !== 'whole' && small(t('Figures are rounded here; the ratings keep every decimal.')),
  );
  return { title: showGameLine(game), text };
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
