import { performances } from '../../engine/analysis/performance.js';
import { refuse } from '../../ladder/refusal.js';
import { fits } from '../../ladder/spans.js';
import { mayBeRanked } from '../../ladder/standings.js';
import { performanceView, regularsFirst } from '../../views/performance.js';
import { command } from '../core/command.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from '../core/paging.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;

const pages = pager({
  name: 'performance',
  audience: 'members',
  query: spanQuery,
  findsReader: true,
  async render(context, query, wanted) {
    const { ladder, me } = context;
    const [{ history }, span] = [ladder, spanOf(context, query)];
    checkHasGames(context, span);
    const played = await analyse(
      context,
      performances(history, span.from, span.to, (game) => fits(span, game)),
    );
    const all = regularsFirst(played.filter(({ player }) => mayBeRanked(ladder, player, span.to)));
    if (!all.length) refuse(t('Everyone who played those games is suspended or forgotten.'));
    const own = all.findIndex(({ player }) => player === me);
    const page = pageOf(all, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
    const view = performanceView(ladder, history.ruleAt(span.to - 1), page.items, all[own]);
    return { ...page, reply: { text: `**${titleOf('Performance', context, span)}**${pageLabel(page)}\n${view}` } };
  },
});

export const performance = command({
  name: 'stats performance',
  help: t('Who played best: performance ratings, and score against expectation'),
  options: TIMES_OR_EVENT,
  actions: [pages],
  run: (context, options) => pages.show(context, queryOf(context, options, 'season')),
});
