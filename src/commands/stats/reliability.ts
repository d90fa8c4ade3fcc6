import { PATHS } from '../../html/paths.js';
import { reliabilityPage } from '../../pages/reliability.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { t } from '../../text/text.js';
import { reliabilityPicture, reliabilitySummary, reliabilityView } from '../../views/reliability.js';
import { command } from '../core/command.js';
import { withDetails } from '../core/details.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, spanOf, spanQuery, TIMES_OR_EVENT, titleOf } from './span.js';

const showReliability = withDetails({
  name: 'reliability-details',
  args: spanQuery,
  async render(context, ...query) {
    const span = spanOf(context, query);
    checkHasGames(context, span);
    const page = await analyse(context, reliabilityPage(context.ladder, span));
    const title = titleOf(ANALYSIS_TITLES.reliability, context, span);
    const links = pageLinks(context, PATHS.analysis('reliability'));
    return {
      answer: { card: { title, text: reliabilitySummary(page) }, links },
      details: () => ({ card: { title, text: reliabilityView(page) }, picture: reliabilityPicture(page) }),
    };
  },
});

export const reliabilityCommand = command({
  name: 'stats reliability',
  help: t('Do the ratings match the results?'),
  options: TIMES_OR_EVENT,
  run: (context, options) => showReliability(context, ...queryOf(context, options, 'all')),
});
