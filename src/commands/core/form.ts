// A form of up to five fields. Like a button, it carries what it needs in its id, and works after a restart.
import type { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { type Text, t } from '../../text/text.js';
import type { Reply, ShownField } from '../../views/reply.js';
import { type Action, type Audience, action, actionId, OUTDATED } from './command.js';
import type { Context } from './context.js';
import type { Given, Option } from './options.js';
import type { OptionValue } from './request.js';

/** Declared as a command's option is, with a short label. A `player` field would have no suggestions, so there is none. */
export interface FormField extends Pick<Option, 'required' | 'choices' | 'min' | 'max'> {
  type: Exclude<Option['type'], 'player'>;
  /** At most 45 characters. */
  label: Text;
  /** At most 100 characters. */
  help?: Text;
  /** A text of several lines. */
  long?: boolean;
  /** What is filled in already. For a member, a channel or a role, its id. */
  value?: string | number | boolean | null | undefined;
}

/** One that is undefined is left out of the form. */
export type FormFields = Readonly<Record<string, FormField | undefined>>;

type Filled<Fields extends FormFields> = {
  [Name in keyof Fields]:
    | Given<{ field: NonNullable<Fields[Name]> & { help: Text } }>['field']
    | Extract<Fields[Name], undefined>;
};

interface Declared<Args extends unknown[], Fields extends FormFields> {
  name: string;
  audience: Audience;
  args: z.ZodType<Args>;
  /** At most 45 characters. */
  title: Text;
  /** Called to open the form, and again to read what comes back. It must be quick: a form cannot be deferred. */
  fields(context: Context, ...args: Args): Fields;
  submit(context: Context, filled: Filled<Fields>, ...args: Args): Promise<Reply>;
}

export interface FormAction<Args extends unknown[]> {
  /** The answer that opens it. */
  open(context: Context, ...args: Args): Reply;
  /** For a button that opens it. */
  opener: Action<Args>;
}

export function form<Args extends unknown[], const Fields extends FormFields>(
  declared: Declared<Args, Fields>,
): FormAction<Args> {
  const fieldsOf = (context: Context, args: Args): [string, FormField][] =>
    Object.entries(declared.fields(context, ...args)).flatMap(([name, field]) => (field ? [[name, field]] : []));
  const submitted = action<Args>({
    name: declared.name,
    audience: declared.audience,
    args: declared.args,
    run(context, ...args) {
      const { input } = context.request;
      const given = (input.type === 'press' && input.fields) || refuse(OUTDATED);
      const filled = fieldsOf(context, args).map(([name, field]) => [name, readField(field, given[name])]);
      return declared.submit(context, Object.fromEntries(filled), ...args);
    },
  });
  const open = (context: Context, ...args: Args): Reply => {
    const id = actionId(context.ladderId, submitted, args);
    const fields = fieldsOf(context, args).map(([name, field]) => shownField(name, field));
    return { form: { id, title: declared.title, fields }, private: true };
  };
  const opener = action<Args>({
    name: `open-${declared.name}`,
    audience: declared.audience,
    args: declared.args,
    run: async (context, ...args) => open(context, ...args),
  });
  return { open, opener };
}

const YES_OR_NO = { true: t('Yes'), false: t('No') };
const LONGEST_NUMBER = 12;

function shownField(name: string, field: FormField): ShownField {
  const { type, label, help, required = false, max } = field;
  const common = { name, label, hint: help, required, value: field.value?.toString() };
  const choices = type === 'boolean' ? YES_OR_NO : field.choices;
  if (choices) {
    return { ...common, type: 'choice', choices: Object.entries(choices).map(([value, label]) => ({ value, label })) };
  }
  if (type === 'text') return { ...common, type: field.long ? 'paragraph' : 'text', max };
  if (type === 'integer' || type === 'number' || type === 'boolean')
    return { ...common, type: 'text', max: LONGEST_NUMBER };
  return { ...common, type };
}

/** The ladder may have changed since the form was opened, so nothing that Discord checked is taken on trust. */
function readField(field: FormField, given: OptionValue | undefined): OptionValue | undefined {
  const { type, label, choices, max } = field;
  const value = typeof given === 'string' ? given.trim() : given;
  if (value === undefined || value === '') {
    return field.required ? refuse(t('<b>{label}</b> needs an answer.', { label })) : undefined;
  }
  if (typeof value !== 'string') return value;
  if (type === 'boolean') return value === 'true';
  if (type === 'integer' || type === 'number') return readNumber(field, value);
  if (choices && !Object.hasOwn(choices, value))
    refuse(t('That choice for <b>{label}</b> is no longer offered.', { label }));
  if (max !== undefined && [...value].length > max) {
    refuse(t('<b>{label}</b> takes {max, number} characters at most.', { label, max }));
  }
  return value;
}

function readNumber({ type, label, min, max }: FormField, text: string): number {
  // A comma before three digits could as well group thousands.
  const value = /^[+-]?\d+(\.\d+|,\d\d?)?$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (type === 'integer' && !Number.isSafeInteger(value)) refuse(t('<b>{label}</b> takes a whole number.', { label }));
  if (!Number.isFinite(value)) refuse(t('<b>{label}</b> takes a number, such as 12.5.', { label }));
  if (min !== undefined && value < min) refuse(t('<b>{label}</b> is at least {min}.', { label, min }));
  if (max !== undefined && value > max) refuse(t('<b>{label}</b> is at most {max}.', { label, max }));
  return value;
}
