// A form in the terminal: it is printed, and answered as a command is typed, after the word `fill`.

import type { Option } from '../commands/core/options.js';
import type { Input, OptionValue } from '../commands/core/request.js';
import type { Form, ShownField } from '../views/reply.js';
import { type ChatMembers, parseOptions } from './values.js';

export function formLines({ title, fields }: Form<string>): string[] {
  const example = fields.map(({ name }) => `${name.toLowerCase()}:…`).join(' ');
  return [title, ...fields.map(fieldLine), `(type: fill ${example})`];
}

function fieldLine({ name, label, hint, choices, value }: ShownField<string>): string {
  const offered = choices && `(${choices.map((choice) => choice.label).join(', ')})`;
  const shown = choices?.find((choice) => choice.value === value)?.label ?? value;
  return [`  ${name.toLowerCase()}: ${label}`, hint && `- ${hint}`, offered, shown && `[${shown}]`]
    .filter(Boolean)
    .join(' ');
}

/** A field that is not mentioned keeps what was filled in. */
export function fillIn(form: Form<string>, typed: string, members: ChatMembers): Input {
  const options = Object.fromEntries(form.fields.map((field) => [field.name.toLowerCase(), asOption(field)]));
  const given = parseOptions({ name: 'fill', options }, typed, members).options;
  const fields = form.fields.flatMap((field) => {
    const value = given[field.name.toLowerCase()] ?? preset(field, members);
    return value === undefined ? [] : [[field.name, value]];
  });
  return { type: 'press', id: form.id, fields: Object.fromEntries(fields) };
}

function asOption({ type, label, required, value, choices, max }: ShownField<string>): Option {
  return {
    type: type === 'paragraph' || type === 'choice' ? 'text' : type,
    help: label,
    required: required && !value,
    choices: choices && Object.fromEntries(choices.map((choice) => [choice.value, choice.label])),
    max,
  };
}

function preset({ type, value }: ShownField<string>, { people }: ChatMembers): OptionValue | undefined {
  if (!value) return undefined;
  if (type === 'member') return people.withId(value);
  return type === 'channel' || type === 'role' ? { id: value, missing: [] } : value;
}
