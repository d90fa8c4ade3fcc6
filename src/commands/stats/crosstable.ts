import { PATHS } from '../../html/paths.js';
import { isNight } from '../../ladder/competitions/tournaments/tournament.js';
import { crosstablePage } from '../../pages/crosstable.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { t } from '../../text/text.js';
import { crosstableReply, MOST_CROSSTABLE_ROWS } from '../../views/crosstable.js';
import { command } from '../core/command.js';
import { pageLinks } from '../page-links.js';
import { tablePager } from '../tournament/tables.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES_OR_EVENT, titleOf } from './span.js';

const USUAL_ROWS = 12;

export const crosstableCommand = command({
  name: 'stats crosstable',
  help: t('Who scored what against whom'),
  options: {
    ...TIMES_OR_EVENT,
    players: {
      type: 'integer',
      help: t('How many to show, if not {usual}', { usual: USUAL_ROWS }),
      min: 2,
      max: MOST_CROSSTABLE_ROWS,
    },
  },
  async run(context, { players = USUAL_ROWS, ...options }) {
    const { ladder } = context;
    const query = queryOf(context, options, 'season');
    const span = spanOf(context, query);
    const tournament = query[0] === 'all' ? ladder.tournaments.withEvent(span.event) : undefined;
    if (tournament && !isNight(tournament)) {
      // Its own table has its tie-breaks, and knows how its format scores.
      return tablePager.show(context, [tournament.number, tournament.rules.format === 'ladder' ? 'table' : 'picture']);
    }
    const page = await analyse(context, crosstablePage(ladder, span, players));
    if (!page.rows.length) checkHasGames(context, span);
    const reply = crosstableReply(page, titleOf(ANALYSIS_TITLES.crosstable, context, span));
    return { ...reply, links: pageLinks(context, PATHS.analysis('crosstable')) };
  },
});
