import { z } from 'zod';
import { PATHS } from '../../html/paths.js';
import { finishedTournaments } from '../../ladder/competitions/tournaments/prizes.js';
import { closedSeasons } from '../../ladder/seasons/champions.js';
import { championsPage } from '../../pages/champions.js';
import { titlesIn } from '../../pages/titles.js';
import { dotted, inline, t, userText } from '../../text/text.js';
import { championsText } from '../../views/champions.js';
import { command } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';
import { pageLinks } from '../page-links.js';

const PAGE_SIZE = 8;
const TOURNAMENTS_A_PAGE = 5;

export const championsPager = pager({
  name: 'champions',
  audience: 'members',
  query: z.tuple([]),
  /** Seasons and tournaments are paged side by side, each from the latest. */
  async render(context, _, wanted) {
    const { ladder, listing } = context;
    const seasons = pageOf(closedSeasons(ladder), wanted, PAGE_SIZE);
    const tournaments = pageOf(finishedTournaments(ladder), wanted, TOURNAMENTS_A_PAGE);
    const page = tournaments.pages > seasons.pages ? tournaments : seasons;
    const titles = tournaments.page === page.page ? await context.pacer.run(titlesIn(ladder, tournaments.items)) : [];
    const shownSeasons = seasons.page === page.page ? seasons.items : [];
    const text = championsText(await context.pacer.run(championsPage(ladder, shownSeasons)), titles);
    const title = inline`${dotted(userText(listing.name), t('Champions'))}${pageLabel(page)}`;
    return { ...page, reply: { card: { title, text }, links: pageLinks(context, PATHS.seasons) } };
  },
});

export const champions = command({
  name: 'stats champions',
  help: t('Who won each past season and tournament'),
  options: {},
  run: (context) => championsPager.show(context, []),
});
