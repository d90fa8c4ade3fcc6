// What a file leaves open, as data: Discord shows a question as a menu, and the command line as values of its option.

import { Refusal } from '../ladder/refusal.js';
import { lines, type Text } from '../text/text.js';

/** The options that settle a question. Both front doors use these names. */
export const SETTLING_OPTIONS = [
  'sheet',
  'columns',
  'dates',
  'played',
  'results',
  'encoding',
  'changed',
  'ratings',
  'speeds',
  'players',
  'variant',
] as const;

export interface FileChoice {
  readonly label: Text;
  /** The option's whole value, with any earlier answers in it. */
  readonly value: string;
}

export interface FileQuestion {
  readonly option: (typeof SETTLING_OPTIONS)[number];
  /** Whole sentences. */
  readonly text: Text;
  /** Empty if the answer has to be typed. */
  readonly choices: readonly FileChoice[];
}

/** A file cannot be read as it is, but an answer to one of these questions may change that. */
export class Unsettled extends Refusal {
  constructor(
    readonly questions: readonly FileQuestion[],
    /** What is wrong, unless the first question says so itself. */
    readonly reason: Text = '',
  ) {
    super(lines(reason, ...questions.map(({ text }) => text)));
  }
}

export function ask(question: FileQuestion): never {
  throw new Unsettled([question]);
}
