// A reply leads with its answer, and keeps the statistics behind a button.

import type { z } from 'zod';
import { t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { action, button } from './command.js';
import type { Context } from './context.js';

export const DETAILS = t('Details', {}, 'a button that shows the statistics behind an answer');

interface Definition<Args extends unknown[]> {
  /** Of the button's action. */
  name: string;
  args: z.ZodType<Args>;
  render(context: Context, ...args: Args): Promise<{ answer: Reply; details(): Reply | Promise<Reply> }>;
}

/** Gives a function that shows the answer. `Details` works everything out afresh, for whoever presses it. */
export function withDetails<Args extends unknown[]>({
  name,
  args: schema,
  render,
}: Definition<Args>): (context: Context, ...args: Args) => Promise<Reply> {
  const showDetails = action<Args>({
    name,
    audience: 'members',
    args: schema,
    async run(context, ...args) {
      const { details } = await render(context, ...args);
      return { ...(await details()), private: true };
    },
  });
  return async (context, ...args) => {
    const { answer } = await render(context, ...args);
    const [row = [], ...rows] = answer.buttons ?? [];
    return { ...answer, buttons: [[...row, button(context, DETAILS, showDetails, args)], ...rows] };
  };
}
