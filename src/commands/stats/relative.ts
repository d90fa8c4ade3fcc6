import { z } from 'zod';
import { relativeRatings } from '../../engine/relative.js';
import { gamesIn } from '../../ladder/spans.js';
import { inListOrder, type RelativeRow, relativeView } from '../../views/relative.js';
import { command } from '../core/command.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from '../core/paging.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;

const pages = pager({
  name: 'relative',
  audience: 'members',
  query: z.tuple([z.enum(['margins', 'elo']), ...spanQuery.def.items]),
  findsReader: true,
  async render(context, [beside, ...query], wanted) {
    const { ladder, me } = context;
    const span = spanOf(context, query);
    checkHasGames(context, span);
    const rule = ladder.history.ruleAt(span.to - 1);
    const relative = await analyse(context, relativeRatings(await analyse(context, gamesIn(ladder, span)), rule));
    const all = inListOrder(relative);
    const own = all.findIndex(({ player }) => player === me);
    const page = pageOf(all, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
    const rows: RelativeRow[] = [];
    for (const row of page.items) {
      rows.push({ ...row, range: beside === 'margins' ? await analyse(context, relative.range(row)) : undefined });
    }
    const title = titleOf('Relative ratings', context, span) + pageLabel(page);
    return { ...page, reply: { card: { title, text: relativeView(ladder, rule, relative, rows) } } };
  },
});

export const relative = command({
  name: 'stats relative',
  help: 'Ratings from all games at once, with margins of error',
  options: {
    ...TIMES_OR_EVENT,
    compare: { type: 'boolean', help: "Show Elo's own successive approximations beside them" },
  },
  actions: [pages],
  run: (context, { compare, ...options }) =>
    pages.show(context, [compare ? 'elo' : 'margins', ...queryOf(context, options, 'all')]),
});
