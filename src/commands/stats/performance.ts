import { PATHS } from '../../html/paths.js';
import { refuse } from '../../ladder/refusal.js';
import { performancePage } from '../../pages/performance.js';
import { bold, inline, lines, t } from '../../text/text.js';
import { performanceView } from '../../views/performance.js';
import { command } from '../core/command.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from '../core/paging.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;

const pages = pager({
  name: 'performance',
  audience: 'members',
  query: spanQuery,
  findsReader: true,
  async render(context, query, wanted) {
    const { ladder, me } = context;
    const span = spanOf(context, query);
    checkHasGames(context, span);
    const found = await analyse(context, performancePage(ladder, span));
    const { rows } = found;
    if (!rows.length) refuse(t('Everyone who played those games is suspended or forgotten.'));
    const own = rows.findIndex(({ player }) => player === me);
    const page = pageOf(rows, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
    const title = inline`${bold(titleOf(t('Performance'), context, span))}${pageLabel(page)}`;
    const text = lines(title, performanceView(found, page.items, rows[own]));
    return { ...page, reply: { text, links: pageLinks(context, PATHS.analysis('performance')) } };
  },
});

export const performance = command({
  name: 'stats performance',
  help: t('Who played best: performance ratings, and score against expectation'),
  options: TIMES_OR_EVENT,
  run: (context, options) => pages.show(context, queryOf(context, options, 'season')),
});
