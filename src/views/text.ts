// TRANSITION: the old helpers, which give English Markdown. Use src/text and views/names.ts; this file goes.

import { local } from '../ladder/calendar.js';
import type { Ladder } from '../ladder/ladder.js';
import { leftToRight, shorten, tidyName } from '../text/characters.js';
import type { Optional } from '../text/text.js';

const LONGEST_NAME = 40;

/** A user's text, safe in Markdown: it cannot format, mention or link. */
export function plain(text: string, length = LONGEST_NAME): string {
  const escaped = shorten(tidyName(text), length)
    .replace(/[\\*_~`|<>[\]]|^[#+-]|(?<=^\d+)\.(?= )|:(?=\S)/g, '\\$&')
    .replace(/@(?=everyone|here)|\.(?=gg\/|com\/)/gi, '$&\u200b');
  return leftToRight(escaped);
}

/** A player's name, safe in Markdown. */
export const nameOf = (ladder: Ladder, player: number): string => plain(ladder.roster.nameOf(player));

/** Such as `Rapid · Spring`. A first season without a name goes unmentioned. */
export function heading(ladderName: string, ladder: Ladder, time: number): string {
  const { seasons } = ladder;
  return seasons.resets.length ? `${plain(ladderName)} · ${plain(seasons.at(time).name)}` : plain(ladderName);
}

export const number = (value: number): string => value.toLocaleString('en');

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** With a true minus sign, and no sign on zero. */
export function signed(value: number, decimals = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? '−' : '+'}${digits}`;
}

/** A score such as `3½`. */
export const points = (score: number): string => (score % 1 ? `${Math.floor(score) || ''}½` : String(score));

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
export const ordinal = (rank: number): string => `${rank}${SUFFIXES[ordinals.select(rank)] ?? 'th'}`;

const conjunction = new Intl.ListFormat('en-GB');
export const listed = (items: string[]): string => conjunction.format(items);

/** The first few lines, and how many are left out. */
export function firstOf<T>(items: readonly T[], most: number, line: (item: T) => string): string[] {
  const shown = items.slice(0, most).map(line);
  return items.length > most ? [...shown, `…and ${number(items.length - most)} more`] : shown;
}

/** Leaves out what is empty or false. */
export const lines = (...parts: Optional[]): string => parts.filter(Boolean).map(String).filter(Boolean).join('\n');

/** A day on the club's calendar, such as `14 Mar 2026`. */
export const day = (ladder: Ladder, time: number): string =>
  local(time, ladder.settings.timeZone).toFormat('d MMM yyyy');

/** A moment on the reader's own clock. */
export const moment = (time: number, style: 'f' | 'F' | 'R' = 'f'): string => `<t:${Math.floor(time / 1000)}:${style}>`;
