import type { InflationPart } from '../../engine/analysis/inflation.js';
import type { Rule } from '../../engine/rating/rule.js';
import { day, decimal, signed } from '../../text/figures.js';
import { bold, lines, paragraph, sentences, small, type Text, t, table } from '../../text/text.js';
import type { InflationFigures, InflationPage } from '../inflation.js';
import { showRating, withUnit } from './rating.js';

/** Each part's name, and what it means when it lifts the average and, if that differs, when it lowers it. */
const PARTS: Record<InflationPart, { name: Text; up: Text; down?: Text }> = {
  unequalK: {
    name: t('Unequal K'),
    up: t('The main cause: games gave some players more than they took from others.'),
    down: t('The main cause: games took more from some players than they gave to others.'),
  },
  firstRatings: {
    name: t('First ratings'),
    up: t('The main cause: ratings set by performance came out higher.'),
    down: t('The main cause: ratings set by performance came out lower.'),
  },
  caps: {
    name: t('Caps'),
    up: t('The main cause: the cap held back losses.'),
    down: t('The main cause: a cap held back gains.'),
  },
  floors: { name: t('Floors'), up: t('The main cause: the floor held players up.') },
  rounding: { name: t('Rounding'), up: t('The main cause: changes were rounded.') },
  resets: {
    name: t('Resets'),
    up: t('The main cause: a season reset raised ratings.'),
    down: t('The main cause: a season reset lowered ratings.'),
  },
  seeds: {
    name: t('Seeds'),
    up: t('The main cause: players were seeded higher.'),
    down: t('The main cause: players were seeded lower.'),
  },
  rules: {
    name: t('Rule changes'),
    up: t('The main cause: a new rule raised ratings.'),
    down: t('The main cause: a new rule lowered ratings.'),
  },
};

const showAverage = (rule: Rule, { decimals }: InflationFigures, value: number): Text =>
  withUnit(rule, decimal(value, decimals));

function headline(rule: Rule, figures: InflationFigures): Text {
  const { players, change } = figures.samePlayers;
  const size = showAverage(rule, figures, Math.abs(change));
  if (change > 0)
    return t('The same {players, plural, one {# player is} other {# players are}} up {size} on average.', {
      players,
      size,
    });
  if (change < 0)
    return t('The same {players, plural, one {# player is} other {# players are}} down {size} on average.', {
      players,
      size,
    });
  return t('The same {players, plural, one {# player is} other {# players are}} unchanged on average.', { players });
}

const NO_AVERAGE = t('Nobody was active, so there is no average.');

/** The headline's figure, in fewer words. */
function drift(rule: Rule, figures: InflationFigures): Text {
  const { change } = figures.samePlayers;
  if (change === 0) return t('Ratings held level on average.');
  const size = showAverage(rule, figures, Math.abs(change));
  return change > 0
    ? t('Ratings drifted up {size} on average.', { size })
    : t('Ratings drifted down {size} on average.', { size });
}

const activeAverage = (rule: Rule, { after }: InflationFigures): Text =>
  t("The active players' average is {average}.", { average: showRating(rule, after.average) });

/** For the weekly post. */
export const inflationLine = (rule: Rule, figures: InflationFigures): Text =>
  figures.after.players ? sentences(drift(rule, figures), activeAverage(rule, figures)) : NO_AVERAGE;

export function inflationSummary(page: InflationPage): Text {
  const { rule, parts, after } = page;
  if (!after.players) return NO_AVERAGE;
  const [largest] = parts;
  const hasTurnover = page.arrivals.effect + page.departures.effect !== 0;
  return lines(
    bold(drift(rule, page)),
    largest && explainPart(largest.part, largest.amount),
    hasTurnover
      ? t("The active players' average went from {before} to {after}, as players also come and go.", {
          before: showRating(rule, page.before.average),
          after: showRating(rule, after.average),
        })
      : activeAverage(rule, page),
    spanNotes(page),
  );
}

function spanNotes({ scaleChangedAt, lastGameAt, timeZone }: InflationPage): Text {
  return lines(
    scaleChangedAt !== undefined &&
      small(
        t('Since {day}, when the ladder changed between points and percentages.', {
          day: day(scaleChangedAt, timeZone),
        }),
      ),
    lastGameAt !== undefined &&
      small(t('Up to the last game, on {day}: nobody was active at the end.', { day: day(lastGameAt, timeZone) })),
  );
}

export function inflationDetails(page: InflationPage): Text {
  const { rule, parts, after, decimals, idleDays } = page;
  if (!after.players) return NO_AVERAGE;
  const [largest] = parts;
  return lines(
    bold(headline(rule, page)),
    parts.length > 1 && table(parts.map(({ part, amount }) => [PARTS[part].name, signed(amount, decimals)])),
    largest && explainPart(largest.part, largest.amount),
    paragraph(
      t(
        'The average of the {players, plural, one {# active player} other {# active players}} also depends on who comes and goes:',
        { players: after.players },
      ),
      averageTable(page),
    ),
    spanNotes(page),
    small(
      t(
        "Active: with a game in the last {idleDays, plural, one {# day} other {# days}}. A break in the whole club's play counts for half that at most.",
        { idleDays },
      ),
    ),
  );
}

function explainPart(part: InflationPart, amount: number): Text {
  const { up, down = up } = PARTS[part];
  return amount > 0 ? up : down;
}

function averageTable(page: InflationPage): Text {
  const { rule, decimals, before, samePlayers, arrivals, departures, after } = page;
  const rows = [
    [before.players ? t('Average before') : t('Start rating'), showAverage(rule, page, before.average)],
    [t('Same players'), signed(samePlayers.change, decimals)],
  ];
  if (arrivals.players) {
    rows.push([t('Arrivals ({players, number})', { players: arrivals.players }), signed(arrivals.effect, decimals)]);
  }
  if (departures.players) {
    rows.push([
      t('Departures ({players, number})', { players: departures.players }),
      signed(departures.effect, decimals),
    ]);
  }
  return table([...rows, [t('Average after'), showAverage(rule, page, after.average)]]);
}
