// Finding a person in free text, such as a moderator's reason about someone else.

import { nameKey } from './names.js';

/** A name, a site's username or a Discord id. */
export interface Alias {
  text: string;
  /** When the bot learnt that they had changed their name to this. */
  since: number;
}

export const ERASED = '[erased]';
const WORD = String.raw`[\p{L}\p{N}]`;
const FIRST_WORD = new RegExp(`${WORD}+`, 'u');
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** The text without the person. The rest of it stays, since it is about others. */
export function withoutAliases(text: string, writtenAt: number, aliases: Alias[]): string {
  // A pattern is slow to compile, and few texts come near any name.
  const key = nameKey(text);
  const likely = aliases.filter((alias) =>
    key.includes(nameKey(alias.text.normalize('NFKC').match(FIRST_WORD)?.[0] ?? '')),
  );
  const longestFirst = likely.toSorted((a, b) => b.text.length - a.text.length);
  const patterns = longestFirst.flatMap((alias) => patternFor(alias, writtenAt) ?? []);
  const normal = text.normalize('NFKC');
  const erased = patterns.reduce((rest, pattern) => rest.replace(pattern, '\0'), normal);
  return erased === normal ? text : erased.replaceAll('\0', ERASED);
}

export const namesAnyOf = (text: string, aliases: Alias[]): boolean => withoutAliases(text, Infinity, aliases) !== text;

/**
 * A member could take some words of a note as their nickname, to have those erased. But the bot hears of a real new name
 * late too. So a name that is newer than the text counts only if it looks like a name, and in the same case.
 */
function patternFor({ text, since }: Alias, writtenAt: number): RegExp | undefined {
  const name = text.normalize('NFKC');
  const words = name.match(new RegExp(`${WORD}+`, 'gu')) ?? [];
  const isLate = since > writtenAt;
  if (isLate && (words.length > 2 || /^[\p{Ll} ]+$/u.test(name))) return undefined;
  if (/^\d{15,}$/.test(name)) return new RegExp(`<@!?${name}>|${name}`, 'g');
  if (!words.length) return name.trim() ? new RegExp(name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gu') : undefined;
  const spelt = words.join(String.raw`[^\p{L}\p{N}\0]{0,3}`);
  const pattern = UNSPACED.test(name) ? spelt : `(?<!${WORD})${spelt}(?!${WORD})`;
  return new RegExp(pattern, isLate ? 'gu' : 'giu');
}
