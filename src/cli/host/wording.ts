// The host's commands speak plain English, so these give strings and not messages.
import type { Checkup, Fault } from '../../storage/checkup.js';

const MOST_LISTED = 10;

const grouped = (value: number): string => value.toLocaleString('en');

export const count = (value: number, noun: string): string => `${grouped(value)} ${value === 1 ? noun : `${noun}s`}`;

export const megabytes = (bytes: number): string => `${grouped(Math.ceil(bytes / 1e5) / 10)} MB`;

/** Leaves out what is empty or false. */
export const joinLines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

/** A line for each of the first few items, and one that says how many are left out. */
export function firstFew<T>(items: readonly T[], line: (item: T) => string): string[] {
  const shown = items.slice(0, MOST_LISTED).map(line);
  return items.length > MOST_LISTED ? [...shown, `…and ${grouped(items.length - MOST_LISTED)} more`] : shown;
}

export const describeFault = ({ server, ladder, error }: Fault): string =>
  `Server ${server}${ladder === undefined ? '' : `, ladder ${JSON.stringify(ladder)}`}: ${error.message}.`;

export const describeSize = ({ servers, ladders, games }: Checkup): string =>
  `${count(games, 'game')} on ${count(ladders, 'ladder')} in ${count(servers, 'server')}`;
