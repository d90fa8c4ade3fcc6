import { z } from 'zod';
import { championsOf, closedSeasons } from '../../ladder/seasons/champions.js';
import { paced } from '../../paced.js';
import { championLines, seasonEndLine } from '../../views/season.js';
import { lines, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';

const PAGE_SIZE = 8;

export const championsPager = pager({
  name: 'champions',
  audience: 'members',
  query: z.tuple([]),
  async render({ ladder, listing }, _, wanted) {
    const page = pageOf(closedSeasons(ladder), wanted, PAGE_SIZE);
    const seasons: string[] = [];
    for (const season of page.items) {
      await paced(ladder.history.prepare(ladder.history.indexAt(season.end)));
      seasons.push(championLines(ladder, season, championsOf(ladder, season)));
    }
    const text = lines(lines(...seasons) || 'No season has ended yet.', seasonEndLine(ladder));
    return { ...page, reply: { card: { title: `${plain(listing.name)} · Champions${pageLabel(page)}`, text } } };
  },
});

export const champions = command({
  name: 'stats champions',
  help: 'Who won each past season',
  options: {},
  actions: [championsPager],
  run: (context) => championsPager.show(context, []),
});
