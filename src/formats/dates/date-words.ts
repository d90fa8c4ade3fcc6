// The words in written dates, from Intl.
import { folded } from '../words/words.js';

// Not Croatian, whose "listopad" is October where the Polish and Czech one is November.
const LOCALES = 'en de de-AT nl fr es it pt ca pl cs sk sl hu ro sv da nb fi et lt lv tr el ru uk bg sr id ja zh ko';

/** What people and older spreadsheets write, and Intl does not. */
const OTHER_MONTHS = { mrz: 3, maerz: 3 };
const OTHER_FILLERS = 'st nd rd th of the den at um om a as las alle ore er e o t tues thur thurs sonnabend';
const SHORTEST_PREFIX = 3;

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}+/gu) ?? [];

interface CalendarWords {
  /** 0 for a word that begins two months' names. */
  months: Map<string, number>;
  fillers: Set<string>;
}

function gather(): CalendarWords {
  const names = new Map(Object.entries(OTHER_MONTHS));
  const fillers = new Set(OTHER_FILLERS.split(' '));
  const styles: Intl.DateTimeFormatOptions[] = [
    { dateStyle: 'full' },
    { month: 'long' },
    { month: 'short', weekday: 'short' },
  ];
  const formats = LOCALES.split(' ').flatMap((locale) =>
    styles.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' })),
  );
  for (const format of formats) {
    for (let month = 1; month <= 12; month++) {
      // The months of a year begin on every day of the week.
      for (const { type, value } of format.formatToParts(Date.UTC(2001, month - 1, 1))) {
        const words = wordsOf(value);
        const name = type === 'month' && !/\d/.test(value) ? words.pop() : undefined;
        if (name && !names.has(name)) names.set(name, month);
        for (const word of words) fillers.add(word);
      }
    }
  }
  return { months: new Map([...prefixesOf(names), ...names]), fillers };
}

function prefixesOf(names: ReadonlyMap<string, number>): Map<string, number> {
  const prefixes = new Map<string, number>();
  for (const [name, month] of names) {
    for (let length = SHORTEST_PREFIX; length < name.length; length++) {
      const prefix = name.slice(0, length);
      prefixes.set(prefix, (prefixes.get(prefix) ?? month) === month ? month : 0);
    }
  }
  return prefixes;
}

let gathered: CalendarWords | undefined;

// Gathering takes a tenth of a second, which a file with dates in figures is spared.
function calendarWords(): CalendarWords {
  gathered ??= gather();
  return gathered;
}

/** 1 to 12 for a folded month's name or its beginning, and 0 for any other word. */
export const monthNamed = (word: string): number => calendarWords().months.get(word) ?? 0;

/** Whether a folded word is a weekday, or only joins the parts of a date. */
export const isDateFiller = (word: string): boolean => word === 't' || calendarWords().fillers.has(word);
