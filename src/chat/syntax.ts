// A typed line, taken apart: `/report opponent:Ben result:win`, or just `report Ben win`.

import { distance } from 'fastest-levenshtein';
import type { Command } from '../commands/core/command.js';
import { type Option, optionsOf } from '../commands/core/options.js';
import { refuse } from '../ladder/refusal.js';
import { inEnglish } from '../text/render.js';

/** What typing a command or a form needs to know of it. */
export type Syntax = Pick<Command, 'name' | 'options'>;

export interface Word {
  /** The option that it opens, as in `result:win`. */
  key: string | undefined;
  text: string;
  /** Where its text starts in the line, quotes included. */
  at: number;
}

// An apostrophe opens a quote only at the start of a word, and `https://` or `C:\` opens no option.
const WORD = /(?:([a-z][\w-]+|[a-z](?=:[^\\/]))[:=](?!\/\/)\s*)?(?:"([^"]*)"|“([^”]*)”|'([^']*)'(?!\S)|(\S*))/giy;

export function wordsOf(line: string): Word[] {
  const words: Word[] = [];
  for (let at = line.search(/\S/); at >= 0 && at < line.length; ) {
    WORD.lastIndex = at;
    const [all = '', key, double, curly, single, bare] = WORD.exec(line) ?? [];
    const text = double ?? curly ?? single ?? bare ?? '';
    const end = at + all.length;
    words.push({ key: key?.toLowerCase(), text, at: end - text.length - (bare === undefined ? 2 : 0) });
    at = end + line.slice(end).search(/\S|$/);
  }
  return words;
}

/** The command that a line starts with, and the rest of the line. */
export function splitCommand(commands: Command[], line: string): [Command, string] | undefined {
  for (const command of commands) {
    const name = new RegExp(`^\\s*/?${command.name.replace(' ', '\\s+')}(?!\\S)`, 'i').exec(line);
    if (name) return [command, line.slice(name[0].length)];
  }
  return undefined;
}

export function refuseCommand(commands: Command[], line: string): never {
  const typed = line.replace(/^\//, '').toLowerCase().split(/\s+/, 2);
  const names = commands.map(({ name }) => name);
  const family = names.filter((name) => name.startsWith(`${typed[0]} `));
  if (family.length) refuse(`Choose one of: /${family.join(', /')}.`);
  const slips = (name: string): number => distance(name, typed.slice(0, name.split(' ').length).join(' '));
  const [guess] = names.filter((name) => slips(name) <= 2).sort((a, b) => slips(a) - slips(b));
  return refuse(
    `That is no command, and no button that you can see. ${guess ? `Did you mean /${guess}?` : 'Type ? for help.'}`,
  );
}

/** The value of a choice, given as itself or as its label. */
export function choiceFor({ choices = {} }: Option, text: string): string | undefined {
  const typed = text.toLowerCase();
  return Object.entries(choices).find((spellings) =>
    spellings.some((each) => inEnglish(each).toLowerCase() === typed),
  )?.[0];
}

export function usage(command: Syntax): string {
  const names = Object.entries(command.options).map(([name, { required }]) => (required ? name : `[${name}]`));
  return [`/${command.name}`, ...names].join(' ');
}

/** The text of each option. A named one runs up to the next name; the words before the first name go by position. */
export function optionTexts(command: Syntax, rest: string): Map<string, string> {
  const declared = new Map(optionsOf(command));
  const texts = new Map<string, string>();
  const loose: string[] = [];
  let open: string | undefined;
  for (const { key, text } of wordsOf(rest)) {
    if (key && !declared.has(key)) {
      refuse(`There is no option "${key}" in ${usage(command)}. If it is part of a text, put that in quotes.`);
    }
    if (key && texts.has(key)) refuse(`You gave "${key}" twice.`);
    const filling = key ?? open;
    if (filling) texts.set(filling, key ? text : `${texts.get(filling)} ${text}`);
    else loose.push(text);
    open = filling;
  }
  place(command, loose, texts);
  const missing = [...declared].find(([name, { required }]) => required && !texts.get(name));
  return missing ? refuse(`"${missing[0]}" is missing: ${usage(command)}`) : texts;
}

/** A choice finds its own option. Other words fill the required options, or else the optional ones, in order. */
function place(command: Syntax, loose: string[], texts: Map<string, string>): void {
  const empty = (): [string, Option][] => Object.entries(command.options).filter(([name]) => !texts.has(name));
  const others: string[] = [];
  const isNeeded = ([, option]: [string, Option]): boolean => Boolean(option.required || option.inForm);
  const requiredTexts = empty()
    .filter(isNeeded)
    .filter(([, { choices }]) => !choices).length;
  for (const [index, word] of loose.entries()) {
    // A player may be called White.
    const neededAsText = others.length + loose.length - index <= requiredTexts;
    const chosen = neededAsText ? undefined : empty().find(([, option]) => choiceFor(option, word) !== undefined);
    if (chosen) texts.set(chosen[0], word);
    else others.push(word);
  }
  const required = empty().filter(isNeeded);
  const slots = required.length ? required : empty().filter(([, option]) => !option.choices);
  if (others.length && !slots.length) refuse(`I do not know what "${others.join(' ')}" is in ${usage(command)}`);
  if (slots.length > 1 && others.length > slots.length) {
    refuse(`Which word is which in ${usage(command)}? Put quotes around a name of several words.`);
  }
  for (const [index, [name]] of slots.entries()) {
    const text = slots.length === 1 ? others.join(' ') : others[index];
    if (text) texts.set(name, text);
  }
}
