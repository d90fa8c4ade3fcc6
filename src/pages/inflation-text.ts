// Inflation, as a chat and a web page both write it.
import type { InflationPart } from '../engine/analysis/inflation.js';
import type { Rule } from '../engine/rating/rule.js';
import { day, decimal, signed } from '../text/figures.js';
import { bold, lines, paragraph, sentences, small, type Text, t, table } from '../text/text.js';
import type { InflationFigures, InflationPage } from './inflation.js';
import { withUnit } from './rating.js';

/** Each part's name, and what it means when it lifts the average and, if that differs, when it lowers it. */
const PARTS: Record<InflationPart, { name: Text; up: Text; down?: Text }> = {
  unequalK: {
    name: t('Unequal K'),
    up: t('The largest part: games gave some players more than they took from others.'),
    down: t('The largest part: games took more from some players than they gave to others.'),
  },
  firstRatings: {
    name: t('First ratings'),
    up: t('The largest part: ratings set by performance came out higher.'),
    down: t('The largest part: ratings set by performance came out lower.'),
  },
  caps: {
    name: t('Caps'),
    up: t('The largest part: the cap held back losses.'),
    down: t('The largest part: a cap held back gains.'),
  },
  floors: { name: t('Floors'), up: t('The largest part: the floor held players up.') },
  rounding: { name: t('Rounding'), up: t('The largest part: changes were rounded.') },
  resets: {
    name: t('Resets'),
    up: t('The largest part: a season reset raised ratings.'),
    down: t('The largest part: a season reset lowered ratings.'),
  },
  seeds: {
    name: t('Seeds'),
    up: t('The largest part: players were seeded higher.'),
    down: t('The largest part: players were seeded lower.'),
  },
  rules: {
    name: t('Rule changes'),
    up: t('The largest part: a new rule raised ratings.'),
    down: t('The largest part: a new rule lowered ratings.'),
  },
};

const showAverage = (rule: Rule, { decimals }: InflationFigures, value: number): Text =>
  withUnit(rule, decimal(value, decimals));

/** The same sentence leads the weekly line and the full answer. */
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

/** For the weekly post. */
export function inflationLine(rule: Rule, figures: InflationFigures): Text {
  if (!figures.after.players) return t('<b>Inflation:</b> nobody is active, so there is no average.');
  const average = showAverage(rule, figures, figures.after.average);
  return sentences(bold(t('Inflation:')), headline(rule, figures), t("The table's average is {average}.", { average }));
}

export function inflationView(page: InflationPage): Text {
  const { rule, parts, after, decimals, scaleChangedAt, lastGameAt, idleDays, timeZone } = page;
  if (!after.players) return t('Nobody was active, so there is no average.');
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
    scaleChangedAt !== undefined &&
      small(
        t('Since {day}, when the ladder changed between points and percentages.', {
          day: day(scaleChangedAt, timeZone),
        }),
      ),
    lastGameAt !== undefined &&
      small(t('Up to the last game, on {day}: nobody was active at the end.', { day: day(lastGameAt, timeZone) })),
    small(t('Active: with a game in the last {idleDays, plural, one {# day} other {# days}}.', { idleDays })),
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
