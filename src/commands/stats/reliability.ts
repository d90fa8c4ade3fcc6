import { PATHS } from '../../html/paths.js';
import { reliabilityPage } from '../../pages/reliability.js';
import { t } from '../../text/text.js';
import { reliabilityPicture, reliabilityView } from '../../views/reliability.js';
import { command } from '../core/command.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES_OR_EVENT, titleOf } from './span.js';

export const reliabilityCommand = command({
  name: 'stats reliability',
  help: t('Do the ratings match the results?'),
  options: TIMES_OR_EVENT,
  async run(context, options) {
    const span = spanOf(context, queryOf(context, options, 'all'));
    checkHasGames(context, span);
    const page = await analyse(context, reliabilityPage(context.ladder, span));
    return {
      card: { title: titleOf(t('Reliability'), context, span), text: reliabilityView(page) },
      picture: reliabilityPicture(page),
      links: pageLinks(context, PATHS.analysis('reliability')),
    };
  },
});
