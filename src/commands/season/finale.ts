// A season's final post, for the job that sends it and for a reset by hand.

import { z } from 'zod';
import { seasonName } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { finaleOf } from '../../ladder/seasons/champions.js';
import type { Season } from '../../ladder/seasons/seasons.js';
import { ownSeasonPage } from '../../pages/own-season.js';
import { bold, dotted, t, userText } from '../../text/text.js';
import { ownSeasonText, seasonPicture } from '../../views/own-season.js';
import type { Button, Reply } from '../../views/reply.js';
import { finaleCard } from '../../views/season.js';
import { type Action, action, button, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import type { MessageContext } from '../game-buttons.js';
import { standingsPager } from '../standings.js';
import { championsPager } from '../stats/champions.js';

async function showOwnSeason(context: Context, end: number, isShared: boolean): Promise<Reply> {
  const { ladder, me } = context;
  const season = ladder.seasons.all.find((each) => each.end === end) ?? refuse(t('That reset was undone.'));
  const page = me === undefined ? undefined : await context.pacer.run(ownSeasonPage(ladder, season, me));
  if (!page) return { text: t('You had no rated games in {season}.', { season: seasonName(season) }), private: true };
  const picture = seasonPicture(userText(context.listing.name), page);
  if (isShared) return { text: bold(dotted(page.own.name, page.season)), picture };
  const share = button(context, t('Show everyone'), shareSeason, [end]);
  return { text: ownSeasonText(page), picture, buttons: [[share]], private: true };
}

const mySeason: Action<[number]> = action({
  name: 'season',
  audience: 'members',
  args: z.tuple([whole]),
  run: (context, end) => showOwnSeason(context, end, false),
});

const shareSeason: Action<[number]> = action({
  name: 'share-season',
  audience: 'members',
  args: z.tuple([whole]),
  run: (context, end) => showOwnSeason(context, end, true),
});

/** Its id is also how a post is recognised in the channel. */
export const mySeasonButton = (context: MessageContext, { end }: Season): Button =>
  button(context, t('My season'), mySeason, [end]);

export async function finalPost(
  context: MessageContext & Pick<Context, 'pacer'>,
  ladderName: string,
  season: Season,
): Promise<Reply> {
  const finale = await context.pacer.run(finaleOf(context.ladder, season));
  const table = standingsPager.opener(context, t('Final table'), ['active', season.number]);
  return {
    card: finaleCard(ladderName, context.ladder, finale),
    buttons: [[table, mySeasonButton(context, season), championsPager.opener(context, t('Champions'), [])]],
  };
}
