import { z } from 'zod';
import { gamesOf, gamesPage } from '../pages/games.js';
import { t, userText } from '../text/text.js';
import { gamesCard } from '../views/games.js';
import type { Button } from '../views/reply.js';
import { command, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { pageLabel, pageOf, pager } from './core/paging.js';
import { findPlayer } from './core/players.js';
import { playerPageLinks } from './page-links.js';

const PAGE_SIZE = 10;
const ANYONE = -1;

const gamesPager = pager({
  name: 'games',
  audience: 'members',
  query: z.tuple([whole, whole]),
  render(context, query, wanted) {
    const { ladder, listing } = context;
    const players = query.filter((player) => player !== ANYONE).map((player) => ladder.roster.resolve(player));
    const page = pageOf(gamesOf(ladder, players), wanted, PAGE_SIZE);
    const card = gamesCard(gamesPage(ladder, players, page.items), userText(listing.name), pageLabel(page));
    return { ...page, reply: { card, links: playerPageLinks(context, players) } };
  },
});

export const gamesButton = (context: Context, player: number): Button =>
  gamesPager.opener(context, t('Games'), [player, ANYONE]);

export const games = command({
  name: 'games',
  help: t("The latest games: everyone's, one player's, or those between two"),
  options: {
    player: { type: 'player', help: t("Only this player's games") },
    opponent: { type: 'player', help: t('Only games against this player') },
  },
  async run(context, { player, opponent }) {
    const one = (player ?? opponent) === undefined ? ANYONE : await findPlayer(context, player);
    const other = opponent === undefined ? ANYONE : await findPlayer(context, opponent);
    return gamesPager.show(context, [one, other === one ? ANYONE : other]);
  },
});
