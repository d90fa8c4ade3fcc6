import { z } from 'zod';
import type { Relative } from '../../engine/analysis/relative.js';
import { PATHS } from '../../html/paths.js';
import { type RelativeRow, relativePage, solveRelative, withRanges } from '../../pages/relative.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { inline, t } from '../../text/text.js';
import { relativeView } from '../../views/relative.js';
import { command } from '../core/command.js';
import { DETAILS } from '../core/details.js';
import { type Pager, pageLabel, pageOf, pager } from '../core/paging.js';
import { SharedWork } from '../core/shared-work.js';
import { pageLinks } from '../page-links.js';
import { checkHasGames, progressLine, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;
const solutions = new SharedWork<Relative>();
const margins = new SharedWork<RelativeRow[]>();

const relativeQuery = z.tuple([z.enum(['plain', 'margins', 'elo']), ...spanQuery.def.items]);

const pages: Pager<z.infer<typeof relativeQuery>> = pager({
  name: 'relative',
  audience: 'members',
  query: relativeQuery,
  findsReader: true,
  async render(context, [beside, ...query], wanted) {
    const { ladder, me } = context;
    const span = spanOf(context, query);
    checkHasGames(context, span);
    const solution = await solutions.run(context, query, (progress) =>
      context.pacer.run(solveRelative(ladder, span), (share) => progress(progressLine(share))),
    );
    const found = relativePage(ladder, span, solution);
    const own = found.rows.findIndex(({ player }) => player === me);
    const page = pageOf(found.rows, wanted, PAGE_SIZE, own);
    const rows =
      beside === 'margins'
        ? await margins.run(context, [query, page.items], () => context.pacer.run(withRanges(solution, page.items)))
        : page.items;
    const title = inline`${titleOf(ANALYSIS_TITLES.relative, context, span)}${pageLabel(page)}`;
    const isDetailed = beside !== 'plain';
    const card = { title, text: relativeView(found, rows, isDetailed) };
    const buttons = isDetailed ? [] : [[pages.opener(context, DETAILS, ['margins', ...query], page.page)]];
    return { ...page, reply: { card, buttons, links: pageLinks(context, PATHS.analysis('relative')) } };
  },
});

export const relative = command({
  name: 'stats relative',
  help: t('Ratings from all games at once, with margins of error'),
  options: {
    ...TIMES_OR_EVENT,
    compare: { type: 'boolean', help: t("Show Elo's own successive approximations beside them") },
  },
  run: (context, { compare, ...options }) =>
    pages.show(context, [compare ? 'elo' : 'plain', ...queryOf(context, options, 'all')]),
});
