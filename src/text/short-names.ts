// Names that are too long for their column, shortened so that different ones stay different.
import { characters } from './characters.js';

type Fits = (text: string) => boolean;

/** No column has room for more. */
const MOST_CHARACTERS = 80;
/** Fewer say nothing. */
const LETTERS_KEPT = 3;

export function shortNames(names: readonly string[], fits: Fits): string[] {
  const distinct = [...new Set(names)];
  const short = new Map(distinct.map((name) => [name, shortName(name, fits)]));
  for (const group of lookalikes(short)) {
    for (const name of group.filter((each) => !fits(each))) short.set(name, aroundDifference(name, group, fits));
  }
  // Numbers are the last resort.
  let number = 0;
  for (const name of lookalikes(short).flat()) {
    const isTaken = (): boolean => distinct.some((other) => other !== name && short.get(other) === short.get(name));
    while (!fits(name) && isTaken()) short.set(name, cut(name, `…${++number}`, fits));
  }
  return names.map((name) => short.get(name) ?? name);
}

/** The groups of names that read the same. */
function lookalikes(short: Map<string, string>): string[][] {
  const groups = new Map<string, string[]>();
  for (const [name, shown] of short) groups.set(shown, [...(groups.get(shown) ?? []), name]);
  return [...groups.values()].filter((group) => group.length > 1);
}

/** It drops middle words before a surname, and keeps the number that tells two of one name apart. */
function shortName(name: string, fits: Fits): string {
  if (fits(name)) return name;
  const number = /\(\d{1,2}\)$/.exec(name)?.[0];
  if (number) return cut(name, `…${number}`, fits);
  const words = name.split(' ');
  const surname = `…${words.at(-1)}`;
  const keepsSurname = words.length > 2 && fits(characters(name).slice(0, LETTERS_KEPT).join('') + surname);
  return keepsSurname ? cut(words[0] ?? '', surname, fits) : cut(name, '…', fits);
}

/** As much of the start as fits before the ending. */
function cut(name: string, ending: string, fits: Fits): string {
  let kept = '';
  for (const character of characters(name).slice(0, MOST_CHARACTERS)) {
    if (!fits(kept + character + ending)) break;
    kept += character;
  }
  return kept.trimEnd() + ending;
}

/** A few letters say whose name it is, and a few from where it first differs say which. */
function aroundDifference(name: string, group: string[], fits: Fits): string {
  const own = characters(name);
  const sharedWith = (other: string): number => {
    const theirs = characters(other);
    const index = own.findIndex((character, at) => character !== theirs[at]);
    return index < 0 ? own.length - 1 : index;
  };
  const difference = Math.max(...group.filter((other) => other !== name).map(sharedWith));
  const wordStart = own.lastIndexOf(' ', difference) + 1;
  const start = difference - wordStart < LETTERS_KEPT ? wordStart : difference;
  const rest = own.slice(start);
  const head = own.slice(0, LETTERS_KEPT).join('');
  const whole = `…${rest.join('')}`;
  const ending = fits(head + whole) ? whole : `…${rest.slice(0, LETTERS_KEPT).join('')}`;
  return cut(own.slice(0, start).join(''), ending, fits);
}
