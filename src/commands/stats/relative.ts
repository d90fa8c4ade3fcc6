import { relativeRatings } from '../../engine/relative.js';
import { gamesIn } from '../../ladder/spans.js';
import { inListOrder, relativeView } from '../../views/relative.js';
import { command } from '../core/command.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from '../core/paging.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;

const pages = pager({
  name: 'relative',
  audience: 'members',
  query: spanQuery,
  findsReader: true,
  async render(context, query, wanted) {
    const { ladder, me } = context;
    const span = spanOf(context, query);
    checkHasGames(context, span);
    const rule = ladder.history.ruleAt(span.to - 1);
    const relative = await analyse(context, relativeRatings(await analyse(context, gamesIn(ladder, span)), rule));
    const all = inListOrder(relative);
    const own = all.findIndex(({ player }) => player === me);
    const page = pageOf(all, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
    const rows = [];
    for (const row of page.items) rows.push({ ...row, margin: await analyse(context, relative.margin(row)) });
    const title = titleOf('Relative ratings', context, span) + pageLabel(page);
    return { ...page, reply: { card: { title, text: relativeView(ladder, rule, relative, rows) } } };
  },
});

export const relative = command({
  name: 'stats relative',
  help: 'Ratings from all games at once, with margins of error',
  options: TIMES_OR_EVENT,
  actions: [pages],
  run: (context, options) => pages.show(context, queryOf(context, options, 'all')),
});
