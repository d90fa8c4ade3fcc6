import { PATHS } from '../../html/paths.js';
import { inflationPage } from '../../pages/inflation.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { inflationDetails, inflationSummary } from '../../pages/wording/inflation.js';
import { t } from '../../text/text.js';
import { inflationPicture } from '../../views/inflation.js';
import { command } from '../core/command.js';
import { withDetails } from '../core/details.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES, titleOf } from './span.js';

const showInflation = withDetails({
  name: 'inflation-details',
  args: spanQuery,
  async render(context, ...query) {
    const { history, idleMs } = context.ladder;
    const span = spanOf(context, query);
    const lastGame = history.games[history.indexAt(span.to) - 1];
    // While anyone is active there is an average, even in a span without games.
    const wasAnyoneActive = lastGame !== undefined && span.from - lastGame.at < idleMs;
    if (!wasAnyoneActive) checkHasGames(context, span);
    const page = await analyse(context, inflationPage(context.ladder, span));
    const title = titleOf(ANALYSIS_TITLES.inflation, context, span);
    const links = pageLinks(context, PATHS.analysis('inflation'));
    return {
      answer: { card: { title, text: inflationSummary(page) }, picture: inflationPicture(page), links },
      details: () => ({ card: { title, text: inflationDetails(page) } }),
    };
  },
});

export const inflationCommand = command({
  name: 'stats inflation',
  help: t('How the average rating has moved, and why'),
  options: TIMES,
  run: (context, options) => showInflation(context, ...queryOf(context, options, 'season')),
});
