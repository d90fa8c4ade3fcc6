// Results whose meaning depends on the rest of their column, or on the `results` option.

import { describeGame } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { code, type Text, t } from '../../text/text.js';
import { monthNamed } from '../dates/date-words.js';
import { parseWrittenDate, yearMonthDay } from '../dates/written-date.js';
import { ask, type FileChoice, type FileQuestion } from '../question.js';
import { colourLetters, isPair, normalisedResult, numberIn, type Outcome, outcomeOf, pairIn } from '../results.js';
import { atPlace, choiceName, quoted } from '../wording.js';

/** The two numbers that were typed, if a spreadsheet has made a date of them. */
export function typedAs(text: string, dayFirst: boolean): string | undefined {
  const date = parseWrittenDate(text);
  if (date && numberIn(text) === undefined) {
    // Written without a month's name, a date keeps the order of the country in which it was typed.
    const [year, month, day] = yearMonthDay(date.parts, date.order ?? (dayFirst ? 'day-first' : 'month-first'));
    if (year % 2000 === 0 && day === 1) return `${month}-0`;
    return dayFirst ? `${day}-${month}` : `${month}-${day}`;
  }
  const [, before, word = '', after] =
    /^(?:(\d\d?)[-. /]+)?([a-z]{3,9})\.?(?:[-. /]+(\d\d?))?$/.exec(normalisedResult(text)) ?? [];
  const number = Number(before ?? after);
  const month = Number.isNaN(number) ? 0 : monthNamed(word);
  if (month === 0) return undefined;
  const mayBeDay = before !== undefined || (number > 0 && number <= 12);
  return dayFirst && mayBeDay ? `${number}-${month}` : `${month}-${number}`;
}

export const isResultTurnedDate = (text: string): boolean => !isPair(text) && typedAs(text, true) !== undefined;

/** Whether the `results` option says how to turn dates back, and not what codes mean. */
export const turnsDatesBack = (option: string | undefined): boolean =>
  option === 'day-first' || option === 'month-first';

const spellingOf = (text: string): string => String(numberIn(text) ?? normalisedResult(text));

function refuseResultsOption(): never {
  return refuse(
    t('The {option} option takes {dayFirst}, {monthFirst} or meanings such as {example}.', {
      option: code('results'),
      dayFirst: code('day-first'),
      monthFirst: code('month-first'),
      example: code('2=1-0,1=draw,0=0-1'),
    }),
  );
}

function statedMeanings(option: string): Map<string, Outcome> {
  const meanings = option.split(/(?<==[^=,;]+)[,;]/).map((item): [string, Outcome] => {
    const [, written = '', meant = '?!'] = /^(.*)=(.+)$/.exec(item) ?? [];
    const outcome = outcomeOf(meant);
    if (outcome === undefined) refuseResultsOption();
    return [spellingOf(written).replace(/^blank$/, ''), outcome];
  });
  return new Map(meanings);
}

/** What depends on the rest of the column: 0-0 is a draw among goals, 2 an away win beside 1 and X. */
function meaningsInContext(values: ReadonlySet<string>, namesWinner: boolean): Map<string, Outcome | undefined> {
  const meanings = new Map<string, Outcome | undefined>();
  const pairs = [...values].map((value) => [value, pairIn(value)] as const);
  if (pairs.some(([, pair]) => pair && pair[0] + pair[1] > 1) && !values.has('0.5-0.5')) {
    for (const [value, pair] of pairs) if (pair?.[0] === 0 && pair[1] === 0) meanings.set(value, 0.5);
  }
  if (values.has('h') !== values.has('b')) meanings.set('a', values.has('b') ? 1 : 0);
  if (values.has('b') && colourLetters(values).get('b') === 'white') meanings.set('b', 1).set('n', 0).set('p', 0);
  // Victoire and défaite, or vitória and derrota.
  if (values.has('v') && values.has('d') && !values.has('l'))
    meanings.set('v', 1).set('d', 0).set('n', 0.5).set('e', 0.5);
  // Beside nothing but blanks, an X is a tick.
  if (values.size === 2 && values.has('')) meanings.set('x', undefined);
  // Among chess results, 1-2 is likelier a slip for 1/2 than Black's win.
  if (values.has('0.5-0.5')) meanings.set('1-2', undefined);
  if (values.has('0.5')) return meanings;
  if (values.has('2') && !values.has('0')) meanings.set('2', 0);
  // Beside 2, 3 or -1, any of them may be the draw; and a winner 0 may be the first player, the second or nobody.
  const hasOwnCodes = namesWinner || ['2', '3', '-1'].some((each) => values.has(each));
  if (values.has('0') && hasOwnCodes) meanings.set('0', undefined).set('1', undefined);
  return meanings;
}

/** The meaning of each value in a column of results, given with the row where it first stands. */
export function readResults(
  column: ReadonlyMap<string, Text>,
  namesWinner: boolean,
  option: string | undefined,
): Map<string, Outcome | undefined> {
  const stated = option && !turnsDatesBack(option) ? statedMeanings(option) : new Map<string, Outcome>();
  const untouched = [...column.keys()].map(pairIn).filter((pair) => pair !== undefined);
  const chess = untouched.length > 0 && untouched.every(([a, b]) => a + b <= 1);
  const typed = [...column].map(([text, where]): [string, string] => {
    if (stated.has(spellingOf(text)) || !isResultTurnedDate(text)) return [text, spellingOf(text)];
    if (!turnsDatesBack(option)) askAboutTurnedResult(text, where);
    const pair = typedAs(text, option === 'day-first') ?? '';
    return [text, chess && pair === '1-2' ? '0.5' : pair];
  });
  const inContext = meaningsInContext(new Set(typed.map(([, value]) => value)), namesWinner);
  const meaningOf = (value: string): Outcome | undefined =>
    stated.get(value) ?? (inContext.has(value) ? inContext.get(value) : outcomeOf(value));
  return new Map(typed.map(([text, value]) => [text, meaningOf(value)]));
}

function askAboutTurnedResult(text: string, where: Text): never {
  return ask({
    option: 'results',
    text: atPlace(
      where,
      t(
        'The result {result} is a date. Spreadsheets do that to scores such as 1-0 and 2-1, and I can turn them back.',
        { result: quoted(text) },
      ),
    ),
    choices: [
      { label: t('2-1 became 2 January'), value: 'day-first' },
      { label: t('2-1 became February 1'), value: 'month-first' },
    ],
  });
}

/** Asks what one of a club's own codes means, beside the row where it first stands. An empty one is a blank winner. */
export function codeQuestion(result: string, players: readonly [string, string], option = ''): FileQuestion {
  const first = choiceName(players[0]);
  const second = choiceName(players[1]);
  const earlier = option.includes('=') ? `${option},` : '';
  const choice = (label: Text, meaning: string): FileChoice => ({
    label,
    value: `${earlier}${result || 'blank'}=${meaning}`,
  });
  const draw = choice(describeGame(first, second, 0.5), 'draw');
  const unfinished = choice(t('{first} and {second} did not finish a game', { first, second }), 'unfinished');
  if (!result)
    return { option: 'results', text: t('What does it mean if no winner is named?'), choices: [draw, unfinished] };
  const win = choice(describeGame(first, second, 1), '1-0');
  const loss = choice(describeGame(first, second, 0), '0-1');
  const text = t('What does the result {result} mean?', { result: quoted(result) });
  return { option: 'results', text, choices: [win, draw, loss, unfinished] };
}
