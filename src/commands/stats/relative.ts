import { z } from 'zod';
import { type Relative, relativeRatings } from '../../engine/analysis/relative.js';
import { gamesIn } from '../../ladder/spans.js';
import { mayBeRanked } from '../../ladder/standings.js';
import { paced } from '../../paced.js';
import { inListOrder, type RelativeRow, relativeView } from '../../views/relative.js';
import { command } from '../core/command.js';
import { OWN_PAGE, pageLabel, pageOf, pager } from '../core/paging.js';
import { SharedWork } from '../core/shared-work.js';
import { checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const PAGE_SIZE = 15;
const solutions = new SharedWork<Relative>();
const margins = new SharedWork<RelativeRow[]>();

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
    const relative = await solutions.run(context, query, async (progress) =>
      paced(relativeRatings(await paced(gamesIn(ladder, span)), rule), (share) =>
        progress(`Going through the games: ${percent(share)}`),
      ),
    );
    const all = inListOrder(relative, (player) => mayBeRanked(ladder, player, span.to));
    const own = all.findIndex(({ player }) => player === me);
    const page = pageOf(all, wanted === OWN_PAGE ? Math.floor(own / PAGE_SIZE) : wanted, PAGE_SIZE);
    const rows = await margins.run(context, [beside, query, page.items], async () => {
      const found: RelativeRow[] = [];
      for (const row of page.items) {
        found.push({ ...row, range: beside === 'margins' ? await paced(relative.range(row)) : undefined });
      }
      return found;
    });
    const title = titleOf('Relative ratings', context, span) + pageLabel(page);
    return { ...page, reply: { card: { title, text: relativeView(ladder, rule, relative, rows) } } };
  },
});

export const relative = command({
  name: 'stats relative',
  help: t('Ratings from all games at once, with margins of error'),
  options: {
    ...TIMES_OR_EVENT,
    compare: { type: 'boolean', help: t("Show Elo's own successive approximations beside them") },
  },
  actions: [pages],
  run: (context, { compare, ...options }) =>
    pages.show(context, [compare ? 'elo' : 'margins', ...queryOf(context, options, 'all')]),
});
