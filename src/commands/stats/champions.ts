import { z } from 'zod';
import { closedSeasons } from '../../ladder/seasons/champions.js';
import { paced } from '../../paced.js';
import { championsPage } from '../../pages/champions.js';
import { t, userText } from '../../text/text.js';
import { championsCard } from '../../views/champions.js';
import { command } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';

const PAGE_SIZE = 8;

export const championsPager = pager({
  name: 'champions',
  audience: 'members',
  query: z.tuple([]),
  async render({ ladder, listing }, _, wanted) {
    const page = pageOf(closedSeasons(ladder), wanted, PAGE_SIZE);
    const found = await paced(championsPage(ladder, page.items));
    return { ...page, reply: { card: championsCard(found, userText(listing.name), pageLabel(page)) } };
  },
});

export const champions = command({
  name: 'stats champions',
  help: t('Who won each past season'),
  options: {},
  run: (context) => championsPager.show(context, []),
});
