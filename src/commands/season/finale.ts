// A season's final post, for the job that sends it and for a reset by hand.

import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { finaleOf } from '../../ladder/seasons/champions.js';
import type { Season } from '../../ladder/seasons/seasons.js';
import { paced } from '../../paced.js';
import { t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { finaleCard, ownSeason } from '../../views/season.js';
import { action, button, whole } from '../core/command.js';
import type { MessageContext } from '../game-buttons.js';
import { standingsPager } from '../standings.js';
import { championsPager } from '../stats/champions.js';

export const mySeason = action({
  name: 'season',
  audience: 'members',
  args: z.tuple([whole]),
  async run({ ladder, me }, end) {
    const season = ladder.seasons.all.find((each) => each.end === end) ?? refuse(t('That reset was undone.'));
    return { text: ownSeason(ladder, await paced(finaleOf(ladder, season)), me), private: true };
  },
});

/** Its id is also how a post is recognised in the channel. */
export const mySeasonButton = (context: MessageContext, { end }: Season): Button =>
  button(context, t('My season'), mySeason, [end]);

export async function finalPost(context: MessageContext, ladderName: string, season: Season): Promise<Reply> {
  const finale = await paced(finaleOf(context.ladder, season));
  const table = standingsPager.opener(context, t('Final table'), ['active', season.number]);
  return {
    card: finaleCard(ladderName, context.ladder, finale),
    buttons: [[table, mySeasonButton(context, season), championsPager.opener(context, t('Champions'), [])]],
  };
}
