import { PATHS } from '../../html/paths.js';
import { inflationPage } from '../../pages/inflation.js';
import { inflationView } from '../../pages/inflation-text.js';
import { t } from '../../text/text.js';
import { inflationPicture } from '../../views/inflation.js';
import { command } from '../core/command.js';
import { pageLinks } from '../page-links.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES, titleOf } from './span.js';

export const inflationCommand = command({
  name: 'stats inflation',
  help: t('How the average rating has moved, and why'),
  options: TIMES,
  async run(context, options) {
    const { history, idleMs } = context.ladder;
    const span = spanOf(context, queryOf(context, options, 'season'));
    const lastGame = history.games[history.indexAt(span.to) - 1];
    // While anyone is active there is an average, even in a span without games.
    const wasAnyoneActive = lastGame !== undefined && span.from - lastGame.at < idleMs;
    if (!wasAnyoneActive) checkHasGames(context, span);
    const page = await analyse(context, inflationPage(context.ladder, span));
    return {
      card: { title: titleOf(t('Inflation'), context, span), text: inflationView(page) },
      picture: inflationPicture(page),
      links: pageLinks(context, PATHS.analysis('inflation')),
    };
  },
});
