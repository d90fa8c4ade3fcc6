// The weekly post, for the job that sends it and for its preview.

import { z } from 'zod';
import { PATHS } from '../../html/paths.js';
import { weekBefore } from '../../ladder/week.js';
import { weekPage } from '../../pages/week.js';
import { t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { ownWeek, weekCard } from '../../views/week.js';
import { action, button, whole } from '../core/command.js';
import { type ForecastContext, upsetOf } from '../forecasts.js';
import type { MessageContext } from '../game-buttons.js';
import { type PublishedContext, pageLinks } from '../page-links.js';
import { RUNNING, standingsPager } from '../standings.js';

const myWeek = action({
  name: 'week',
  audience: 'members',
  args: z.tuple([whole.min(0).max(8e15)]),
  async run({ ladder, me, pacer }, end) {
    return { text: ownWeek(await pacer.run(weekPage(ladder, end)), me), private: true };
  },
});

/** Its id is also how a post is recognised in the channel. */
export const myWeekButton = (context: MessageContext, end: number): Button =>
  button(context, t('My week'), myWeek, [end]);

export async function weeklyPost(
  context: MessageContext & ForecastContext & PublishedContext,
  ladderName: string,
  end: number,
): Promise<Reply> {
  const upset = await upsetOf(context, weekBefore(context.ladder, end), end);
  const week = await context.pacer.run(weekPage(context.ladder, end, upset));
  return {
    card: weekCard(ladderName, week),
    buttons: [[standingsPager.opener(context, t('Full table'), ['active', RUNNING]), myWeekButton(context, end)]],
    links: pageLinks(context, PATHS.week),
  };
}
