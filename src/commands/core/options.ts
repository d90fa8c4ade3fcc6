import type { Ladder } from '../../ladder/ladder.js';
import { shorten } from '../../text/characters.js';
import type { Language } from '../../text/language.js';
import { render } from '../../text/render.js';
import { type Text, t } from '../../text/text.js';
import type { Choice } from '../../views/reply.js';
import type { Attachment, Channel, Member, Role } from './request.js';

interface Values {
  text: string;
  /** Text that names a player, by mention or by name. Names are suggested. */
  player: string;
  integer: number;
  number: number;
  boolean: boolean;
  member: Member;
  channel: Channel;
  role: Role;
  file: Attachment;
}

export interface Option {
  type: keyof Values;
  /** At most 100 characters. */
  help: Text;
  required?: boolean;
  /** Needed too, but a form asks for it if it is left out. */
  inForm?: boolean;
  /** The only texts allowed, each with the label that the member sees. */
  choices?: Readonly<Record<string, Text>>;
  /** Bounds of a number, or of a text's length. */
  min?: number;
  max?: number;
  /** Offers texts while the member types. They may still send any. */
  suggest?(ladder: Ladder, typed: string, now: number, language: Language): Suggestion[];
}

/** What the member sees is the value, with the note after it. */
export interface Suggestion {
  value: string;
  note?: Text;
}

const LONGEST_LABEL = 100;
/** No stored name holds a no-break space, so none holds this. */
const BEFORE_NOTE = '\u00a0· ';

export const toChoice = ({ value, note }: Suggestion, language: Language): Choice<string> => ({
  value,
  label: note ? shorten(value + BEFORE_NOTE + render(note, language), LONGEST_LABEL) : value,
});

/** A client sometimes sends a suggestion's label in place of its value. */
export const withoutNote = (text: string): string => text.replace(/\u00a0[·…].*/s, '');

export type Options = Readonly<Record<string, Option>>;

type Value<O extends Option> = O extends { choices: infer C } ? keyof C & string : Values[O['type']];

/** What a handler receives for these declarations. */
export type Given<Declared extends Options> = {
  [Name in keyof Declared]: Declared[Name] extends { required: true }
    ? Value<Declared[Name]>
    : Value<Declared[Name]> | undefined;
};

/** Whether a command was sent without any of these options. */
export const isBare = (given: object): boolean => Object.values(given).every((value) => value === undefined);

const LADDER: Option = { type: 'text', help: t("Which ladder, if not this channel's") };

/** A command's options as a front door offers them: its own, then the `ladder` that every command takes. */
export const optionsOf = (command: { options: Options }): [string, Option][] =>
  Object.entries({ ...command.options, ladder: LADDER }).map(([name, option]) => [name, withRoomForLabel(option)]);

/** Or the client would refuse the label that it has put in. */
function withRoomForLabel(option: Option): Option {
  const isTooShort = isSuggested(option) && (option.max ?? Infinity) < LONGEST_LABEL;
  return isTooShort ? { ...option, max: LONGEST_LABEL } : option;
}

export const isSuggested = (option: Option): boolean =>
  option === LADDER || option.type === 'player' || option.suggest !== undefined;
