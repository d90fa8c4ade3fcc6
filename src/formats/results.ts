import type { Score } from '../engine/game.js';
import { refuse } from '../ladder/refusal.js';
import { monthNamed, spellDate, withoutAccents } from './date-spelling.js';
import type { Unrated } from './file.js';
import { quoted } from './wording.js';

/** The first player's score, or why the game is not rated. */
export type Outcome = Score | Unrated;

const plain = (text: string): string =>
  withoutAccents(text.slice(0, 80).replace(/(\d)½/g, '$1.5').replaceAll('½', '0.5'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<!\d)1\/2(?!\d)/g, '0.5')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replaceAll('ß', 'ss')
    .replace(/\s+/g, ' ')
    .trim();

const WINS = '( ?(wins?|won|gewinnt|wint))?';
const WORDS: [RegExp, Outcome][] = [
  [/^(draw|drawn|tie|tied|d|t|x|=|= ?[-:] ?=|remis|remise|r|unentschieden|gelijk|gelijkspel|stalemate|patt?)$/, 0.5],
  [/^(w|win|won|victory|sieg|gewonnen|gewinn|winst|\+)$/, 1],
  [/^(l|loss|lost|lose|defeat|niederlage|verloren|verlust|verlies)$/, 0],
  [new RegExp(`^(white|weiss|wit|home|h|heim|heimsieg|thuis|(p|player|spieler|speler|team) ?[1a])${WINS}$`), 1],
  [new RegExp(`^(black|b|schwarz|zwart|away|gast|auswartssieg|uit|(p|player|spieler|speler|team) ?[2b])${WINS}$`), 0],
  [
    /^(|\*|\?+|-|[?_] ?[-:] ?[?_]|:|n\/?a|tb[ad]|unfinished|ongoing|pending|adjourned|postponed|aborted)$/,
    'unfinished',
  ],
  [/^(cancell?ed|not played|unplayed|offen|verlegt|abgebrochen|uitgesteld|afgebroken|niet gespeeld)$/, 'unfinished'],
  [/\b(bye|spielfrei|freilos|oneven|vrij)\b/, 'bye'],
  [/^[+-] ?[-/:]? ?[+-]$|^[01] ?[frx] ?[-:] ?[01] ?[frx]$|^[01] ?[-:] ?[01] ?\(?(ff?|r|k|kl|def)\.?\)?$/, 'forfeit'],
  [
    /(?<!time )\b(forfeit(ed)?|forfait|ff|w\/o|w\.o|walkover|default(ed)?|no.?show|kampflos|regl(ementair)?)\b/,
    'forfeit',
  ],
];

const NUMBER = String.raw`(\d{1,4}(?:\.\d+)?|\.5)`;
// A spreadsheet makes a time of 1:0 and writes it back as 01:00:00. Half-time scores follow in brackets.
const PAIR = new RegExp(String.raw`^${NUMBER} ?(?:--?|[:/x_ ]|to) ?${NUMBER}(?::00)?(?: ?\([\d :-]+\))?$`);
const SETS = /^\d+[-:]\d+(\(\d+\))?([ ,;/]+\d+[-:]\d+(\(\d+\))?)+$/;

export const compared = (first: number, second: number): Score => (first > second ? 1 : first < second ? 0 : 0.5);

export function numberIn(text: string): number | undefined {
  const number = plain(text);
  return /^-?(\d+(\.\d+)?|\.\d+)$/.test(number) ? Number(number) : undefined;
}

function pairIn(text: string): [number, number] | undefined {
  const match = PAIR.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  if (!SETS.test(text)) return undefined;
  const sets = [...text.matchAll(/(\d+)[-:](\d+)/g)].map(([, a, b]) => compared(Number(a), Number(b)));
  // 2026-01-02 has one separator too many to get here, and 6-4 4-6 is level.
  return [sets.filter((set) => set === 1).length, sets.filter((set) => set === 0).length];
}

/** Whether a result gives both sides' points, as `1-0` does and `win` does not. */
export const isPair = (text: string): boolean => pairIn(plain(text)) !== undefined;

/** A result that needs no other to be understood. As in chess, 0-0 means that neither player came. */
export function outcomeOf(text: string): Outcome | undefined {
  const result = plain(text);
  const pair = pairIn(result);
  if (pair) return pair[0] + pair[1] === 0 ? 'forfeit' : compared(...pair);
  const number = numberIn(result);
  if (number === 0 || number === 0.5 || number === 1) return number;
  return WORDS.find(([spelling]) => spelling.test(result))?.[1];
}

export const isBye = (name: string): boolean =>
  /^[-(* ]*(bye|(half|full|zero).point bye|spielfrei|freilos|oneven|vrij|not paired)[-)* ]*$/i.test(name);

/** The two numbers that were typed, if a spreadsheet has made a date of them. */
function typedAs(text: string, dayFirst: boolean): string | undefined {
  const date = spellDate(text);
  if (date && !/^\d+$/.test(text)) {
    const [a, b, c] = date.parts;
    // Written without a month's name, a date keeps the order of the country in which it was typed.
    const [year, month, day] = date.order === 'year-first' ? [a, b, c] : date.order || dayFirst ? [c, b, a] : [c, a, b];
    if (year % 2000 === 0 && day === 1) return `${month}-0`;
    return dayFirst ? `${day}-${month}` : `${month}-${day}`;
  }
  const [, before, word = '', after] =
    /^(?:(\d\d?)[-. /]+)?([a-z]{3,9})\.?(?:[-. /]+(\d\d?))?$/.exec(plain(text)) ?? [];
  const [month, number] = [monthNamed(word), Number(before ?? after)];
  if (month === 0 || Number.isNaN(number)) return undefined;
  return dayFirst && (before || (number > 0 && number <= 12)) ? `${number}-${month}` : `${month}-${number}`;
}

export const isResultTurnedDate = (text: string): boolean => !isPair(text) && typedAs(text, true) !== undefined;

function statedMeanings(option: string): Map<string, Outcome> {
  const meanings = option.split(/(?<==[^=,;]+)[,;]/).map((item): [string, Outcome] => {
    const [, written = '', meant = '?!'] = /^(.*)=(.+)$/.exec(item) ?? [];
    const outcome = outcomeOf(meant);
    return outcome === undefined
      ? refuse('The `results` option takes `day-first`, `month-first` or meanings such as `2=1-0,1=draw,0=0-1`.')
      : [plain(written), outcome];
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
  if (values.has('2') && !values.has('0') && (namesWinner || values.has('x'))) meanings.set('2', 0);
  // Beside a 2, a 1 may be a win, a draw or a player's number.
  else if (namesWinner || values.has('2'))
    meanings.set('0', undefined).set('1', values.has('0') || !namesWinner ? undefined : 1);
  return meanings;
}

/** The meaning of each value in a column of results, given with the row where it first stands. */
export function readResults(
  column: ReadonlyMap<string, string>,
  namesWinner: boolean,
  option: string | undefined,
): Map<string, Outcome | undefined> {
  const order = option === 'day-first' || option === 'month-first' ? option : undefined;
  const stated = option && !order ? statedMeanings(option) : new Map<string, Outcome>();
  const untouched = [...column.keys()].flatMap((text) => [pairIn(plain(text))].filter((pair) => pair !== undefined));
  const chess = untouched.length > 0 && untouched.every(([a, b]) => a + b <= 1);
  const typed = [...column].map(([text, where]): [string, string] => {
    if (stated.has(plain(text)) || !isResultTurnedDate(text)) return [text, plain(text)];
    if (!order) refuseTurnedResult(text, where);
    const pair = typedAs(text, order === 'day-first') ?? '';
    return [text, chess && pair === '1-2' ? '0.5' : pair];
  });
  const inContext = meaningsInContext(new Set(typed.map(([, value]) => value)), namesWinner);
  const meaningOf = (value: string): Outcome | undefined =>
    stated.get(value) ?? (inContext.has(value) ? inContext.get(value) : outcomeOf(value));
  return new Map(typed.map(([text, value]) => [text, meaningOf(value)]));
}

function refuseTurnedResult(text: string, where: string): never {
  refuse(
    `${where}: the result ${quoted(text)} is a date. Spreadsheets do that to scores such as 1-0 and 2-1. ` +
      'To turn them back, set the `results` option to `day-first` (2-1 became 2 January) or `month-first` (February 1).',
  );
}
