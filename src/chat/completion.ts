import type { Command } from '../commands/core/command.js';
import { isSuggested, type Option, optionsOf } from '../commands/core/options.js';
import type { Typing } from '../commands/core/request.js';
import type { Choice } from '../views/reply.js';
import { splitCommand, wordsOf } from './syntax.js';

/** What could stand in place of `typed`, the end of the line. */
export type Completion = [candidates: string[], typed: string];

export interface Vocabulary {
  commands: Command[];
  members: string[];
  buttons: string[];
  suggest(typing: Pick<Typing, 'command' | 'option' | 'typed' | 'ladder'>): Promise<Choice<string>[]>;
}

const quoted = (text: string): string => (/[\s:=]/.test(text) ? `"${text}"` : text);

function among(candidates: string[], typed: string): Completion {
  const plain = (text: string): string => text.replace(/^["/]/, '').toLowerCase();
  return [[...new Set(candidates)].filter((candidate) => plain(candidate).startsWith(plain(typed))), typed];
}

export async function complete(line: string, vocabulary: Vocabulary): Promise<Completion> {
  const { commands, members, buttons } = vocabulary;
  const speaker = /^as\s+([^:]*)(?::\s*(.*))?$/i.exec(line);
  if (speaker) return speaker[2] === undefined ? among(members, speaker[1] ?? '') : complete(speaker[2], vocabulary);
  const [command, rest] = splitCommand(commands, line) ?? [];
  if (command && rest) return completeOption(command, rest, vocabulary);
  const others = line.startsWith('/') ? [] : [...buttons, 'as ', 'quit'];
  return among([...commands.map(({ name }) => `/${name} `), ...others], line);
}

async function completeOption(command: Command, rest: string, vocabulary: Vocabulary): Promise<Completion> {
  const inQuotes = rest.split('"').length % 2 === 0;
  const words = wordsOf(inQuotes ? `${rest}"` : rest);
  const last = inQuotes || /\S$/.test(rest) ? words.pop() : undefined;
  const typed = last ? rest.slice(last.at) : '';
  const ladder = words.find(({ key }) => key === 'ladder')?.text;
  const valuesOf = async ([name, option]: [string, Option]): Promise<string[]> => {
    if (option.choices) return Object.keys(option.choices);
    if (option.type === 'member') return vocabulary.members;
    if (option.type === 'boolean') return ['yes', 'no'];
    if (!isSuggested(option)) return [];
    const choices = await vocabulary.suggest({ command: command.name, option: name, typed: last?.text ?? '', ladder });
    return choices.map(({ label, value }) => (value.startsWith('<@') ? label : value));
  };

  const empty = optionsOf(command).filter(([name]) => !words.some(({ key }) => key === name));
  const named = empty.find(([name]) => name === last?.key);
  const positional = words.some(({ key }) => key) || last?.key ? undefined : empty.slice(0, -1)[words.length];
  const target = named ?? positional;
  const values = target ? (await valuesOf(target)).map((value) => `${quoted(value)} `) : [];
  const [matches] = among(values, typed);
  const names = empty.slice(positional ? words.length : 0).map(([name]) => `${name}:`);
  return named || (typed && matches.length) ? [matches, typed] : among(names, typed);
}
