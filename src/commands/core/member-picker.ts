// Typing @ may not work in an option that suggests names, so a member whom the ladder does not know is picked afterwards.

import { z } from 'zod';
import { t, userText } from '../../text/text.js';
import type { Menu } from '../../views/reply.js';
import type { Context } from './context.js';
import { withoutNote } from './options.js';
import { question } from './question.js';
import type { Input } from './request.js';

const draftSchema = z.object({
  command: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** The option that the member who is picked goes into. */
  option: z.string(),
});

/** Gives the command again, with the member in place of the name. Its own audience is checked then. */
const pickedMember = question({
  name: 'member',
  audience: 'members',
  draft: draftSchema,
  answer(context, { command, options, option }, account) {
    const input: Input = { type: 'command', name: command, options: { ...options, [option]: `<@${account}>` } };
    return context.run({ ...context.request, id: `${context.once.slice(-22)}p`, input });
  },
});

/** A picker for the option of the present command in which `typed` stands. None outside a command. */
export async function memberPicker(context: Context, typed: string): Promise<Menu[]> {
  const { id, input } = context.request;
  if (input.type !== 'command') return [];
  const option = Object.keys(input.options).find((name) => withoutNote(String(input.options[name])) === typed);
  const draft = draftSchema.safeParse({ command: input.name, options: input.options, option }).data;
  if (!draft) return [];
  const token = `${id.slice(-22)}m`;
  await pickedMember.keep(context, draft, token);
  const placeholder = t('Or pick the member who is {name}', { name: userText(typed, 60) });
  return [{ id: pickedMember.menuId(context, token), placeholder, choices: 'members' }];
}
