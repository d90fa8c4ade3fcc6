import { PATHS } from '../../html/paths.js';
import { refuse } from '../../ladder/refusal.js';
import { type PerformancePage, type PerformanceRow, performancePage } from '../../pages/performance.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { bold, inline, lines, type Text, t } from '../../text/text.js';
import { performanceDetails, performanceView } from '../../views/performance.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { DETAILS } from '../core/details.js';
import { type PageOf, pageLabel, pageOf, pager } from '../core/paging.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, type SpanQuery, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;

interface Shown {
  found: PerformancePage;
  page: PageOf<PerformanceRow>;
  own: PerformanceRow | undefined;
  title: Text;
}

async function load(context: Context, query: SpanQuery, wanted: number): Promise<Shown> {
  const { ladder, me } = context;
  const span = spanOf(context, query);
  checkHasGames(context, span);
  const found = await analyse(context, performancePage(ladder, span));
  const { rows } = found;
  if (!rows.length) refuse(t('Everyone who played those games is suspended or forgotten.'));
  const own = rows.findIndex(({ player }) => player === me);
  const page = pageOf(rows, wanted, PAGE_SIZE, own);
  return { found, page, own: rows[own], title: titleOf(ANALYSIS_TITLES.performance, context, span) };
}

const pages = pager({
  name: 'performance',
  audience: 'members',
  query: spanQuery,
  findsReader: true,
  async render(context, query, wanted) {
    const { found, page, own, title } = await load(context, query, wanted);
    const text = lines(inline`${bold(title)}${pageLabel(page)}`, performanceView(found, page.items, own));
    const buttons = [[detailPages.opener(context, DETAILS, query, page.page)]];
    return { ...page, reply: { text, buttons, links: pageLinks(context, PATHS.analysis('performance')) } };
  },
});

const detailPages = pager({
  name: 'lpr',
  audience: 'members',
  query: spanQuery,
  findsReader: true,
  async render(context, query, wanted) {
    const { found, page, title } = await load(context, query, wanted);
    const card = { title: inline`${title}${pageLabel(page)}`, text: performanceDetails(found, page.items) };
    return { ...page, reply: { card } };
  },
});

export const performance = command({
  name: 'stats performance',
  help: t('Who played best: performance ratings, and score against expectation'),
  options: TIMES_OR_EVENT,
  run: (context, options) => pages.show(context, queryOf(context, options, 'season')),
});
