// The weekly post, for the job that sends it and for its preview.
import { z } from 'zod';
import { weekEnding } from '../../ladder/week.js';
import { paced } from '../../paced.js';
import type { Button, Reply } from '../../views/reply.js';
import { ownWeek, weekCard } from '../../views/week.js';
import { action, button, whole } from '../core/command.js';
import { upsetLine } from '../forecasts.js';
import type { MessageContext } from '../game-buttons.js';
import { RUNNING, standingsPager } from '../standings.js';

export const myWeek = action({
  name: 'week',
  audience: 'members',
  args: z.tuple([whole.min(0).max(8e15)]),
  async run({ ladder, me }, end) {
    return { text: ownWeek(ladder, await paced(weekEnding(ladder, end)), me), private: true };
  },
});

/** Its id is also how a post is recognised in the channel. */
export const myWeekButton = (context: MessageContext, end: number): Button =>
  button(context, t('My week'), myWeek, [end]);

export async function weeklyPost(context: MessageContext, ladderName: string, end: number): Promise<Reply> {
  const week = await paced(weekEnding(context.ladder, end));
  return {
    card: weekCard(ladderName, context.ladder, week, await upsetLine(context.ladder, week.from, end)),
    buttons: [[standingsPager.opener(context, t('Full table'), ['active', RUNNING]), myWeekButton(context, end)]],
  };
}
