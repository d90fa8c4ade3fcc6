import { z } from 'zod';
import { nameOf } from '../ladder/naming.js';
import { refuse } from '../ladder/refusal.js';
import { profilePage } from '../pages/profile.js';
import { t } from '../text/text.js';
import { profileDetails, profileReply } from '../views/profile.js';
import type { Button, Reply } from '../views/reply.js';
import { challengePlayer } from './challenge.js';
import { type Action, action, actionId, button, command, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { withDetails } from './core/details.js';
import { findPlayer } from './core/players.js';
import { habitsIfReady } from './forecasts.js';
import { gamesButton } from './games.js';
import { playerPageLinks } from './page-links.js';

export const profile = command({
  name: 'profile',
  help: t("A player's rating, chart and results"),
  options: { player: { type: 'player', help: t('Whose, if not your own'), max: 100 } },
  run: async (context, options) => showProfile(context, await findPlayer(context, options.player)),
});

const showProfile = withDetails({
  name: 'profile-details',
  args: z.tuple([whole]),
  async render(context, number) {
    const { ladder, listing, now } = context;
    const player = ladder.roster.resolve(number);
    if (!ladder.isPlayer(player)) refuse(t('{name} has no games here yet.', { name: nameOf(ladder, player) }));
    const page = await context.pacer.run(profilePage(listing.name, ladder, player, now));
    const links = playerPageLinks(context, [player]);
    return {
      answer: { ...profileReply(page), buttons: [profileButtons(context, player)], links },
      details: async () => ({ card: profileDetails(page, await habitsIfReady(context, player)) }),
    };
  },
});

function profileButtons(context: Context, player: number): Button[] {
  const row = [gamesButton(context, player), button(context, t('Odds'), oddsAgainst, [player])];
  const isMember = context.ladder.roster.accountOf(player) !== undefined;
  return isMember ? [...row, button(context, t('Challenge'), challengePlayer, [player])] : row;
}

/** The odds of whoever presses it. Under their own profile, it asks against whom. */
const oddsAgainst: Action<[number]> = action({
  name: 'odds-against',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const { roster } = context.ladder;
    const player = roster.resolve(number);
    if (player !== context.me) {
      const account = roster.accountOf(player);
      return showOdds(context, account ? `<@${account}>` : roster.exactName(player));
    }
    // The member who is picked completes the arguments.
    const id = actionId<string[]>(context.ladderId, oddsAgainstMember, []);
    return {
      text: t('Your odds against whom?'),
      menus: [{ id, placeholder: t('Pick a member'), choices: 'members' }],
      private: true,
    };
  },
});

const oddsAgainstMember = action({
  name: 'odds-against-member',
  audience: 'members',
  args: z.tuple([z.string()]),
  run: (context, account) => showOdds(context, `<@${account}>`),
});

async function showOdds(context: Context, opponent: string): Promise<Reply> {
  return { ...(await context.runCommand('odds', { opponent })), private: true };
}

export const ownProfile = action({
  name: 'own-profile',
  audience: 'members',
  args: z.tuple([]),
  run: async (context): Promise<Reply> => ({ ...(await context.runCommand('profile')), private: true }),
});
