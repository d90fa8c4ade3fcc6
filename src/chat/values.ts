// What Discord's client does before it sends a command: turn each text into a value of the declared type.

import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { type Option, optionsOf } from '../commands/core/options.js';
import type { Attachment, Input, OptionValue } from '../commands/core/request.js';
import { refuse } from '../ladder/refusal.js';
import type { People } from './people.js';
import type { Syntax } from './syntax.js';
import { choiceFor, optionTexts } from './syntax.js';

const LONGEST_TEXT = 6000;

export interface ChatMembers {
  people: People;
  /** Whether the server exists in Discord. */
  real: boolean;
}

export function parseOptions(command: Syntax, rest: string, members: ChatMembers): Input & { type: 'command' } {
  const texts = optionTexts(command, rest);
  // Members come last, so that a line refused for another option brings nobody in.
  const declared = optionsOf(command).sort(([, a], [, b]) => Number(a.type === 'member') - Number(b.type === 'member'));
  const options = declared.flatMap(([name, option]) => {
    const text = texts.get(name);
    return text ? [[name, toValue(name, option, text, members)]] : [];
  });
  return { type: 'command', name: command.name, options: Object.fromEntries(options) };
}

/** Outside Discord, a channel's or a role's name is its id. */
export function placeId(text: string, real: boolean): string {
  const id = text.replace(/^<?(?:#|@&?)|>$/g, '');
  if (real) return /^\d{17,19}$/.test(id) ? id : refuse(`This is a Discord server, so give the id of ${text}.`);
  return /^[\p{L}\d_-]{1,32}$/u.test(id) ? id : refuse('Name a channel or a role in one word, such as #general.');
}

function toValue(name: string, option: Option, text: string, { people, real }: ChatMembers): OptionValue {
  switch (option.type) {
    case 'text':
      return toText(name, option, text);
    case 'player': {
      const member = text.startsWith('@') && people.find(text);
      return member ? `<@${member.id}>` : toText(name, option, text);
    }
    case 'integer':
    case 'number':
      return toNumber(name, option, text);
    case 'boolean':
      if (/^(true|yes|on)$/i.test(text)) return true;
      return /^(false|no|off)$/i.test(text) ? false : refuse(`"${name}" is yes or no.`);
    case 'member':
      return people.choose(text);
    case 'channel':
      return { id: placeId(text, real), missing: [] };
    case 'role':
      return { id: placeId(text, real) };
    case 'file':
      return toAttachment(text.replace(/^~(?=[/\\])/, homedir));
  }
}

function toText(name: string, option: Option, text: string): string {
  const { choices, min = 1, max = LONGEST_TEXT } = option;
  if (choices) return choiceFor(option, text) ?? refuse(`"${name}" is one of ${Object.keys(choices).join(', ')}.`);
  const { length } = [...text];
  return length >= min && length <= max ? text : refuse(`"${name}" takes ${min} to ${max} characters.`);
}

function toNumber(name: string, { type, min, max }: Option, text: string): number {
  const value = /^#?[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace('#', '')) : Number.NaN;
  if (type === 'integer' && !Number.isSafeInteger(value)) refuse(`"${name}" takes a whole number, not "${text}".`);
  if (!Number.isFinite(value)) refuse(`"${name}" takes a number such as 12.5, not "${text}".`);
  if (min !== undefined && value < min) refuse(`"${name}" is at least ${min}.`);
  if (max !== undefined && value > max) refuse(`"${name}" is at most ${max}.`);
  return value;
}

function toAttachment(path: string): Attachment {
  const unreadable = (error: unknown): never => refuse(`Cannot read that file: ${(error as Error).message}`);
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new Error(`${path} is not a file`);
    return { name: basename(path), size: file.size, read: () => readFile(path).catch(unreadable) };
  } catch (error) {
    return unreadable(error);
  }
}
