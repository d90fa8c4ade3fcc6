import { z } from 'zod';
import { LEAST_GAMES_TO_SCORE, scorecard } from '../../engine/forecast/scorecard.js';
import { PATHS } from '../../html/paths.js';
import { refuse } from '../../ladder/refusal.js';
import { forecastsMade, scorecardPage } from '../../pages/scorecard.js';
import { ANALYSIS_TITLES } from '../../pages/wording/headings.js';
import { dotted, t, userText } from '../../text/text.js';
import { calibrationPicture, scorecardSummary, scorecardView } from '../../views/scorecard.js';
import { command } from '../core/command.js';
import { withDetails } from '../core/details.js';
import { learning, withTrack } from '../forecasts.js';
import { pageLinks } from '../page-links.js';

const showScorecard = withDetails({
  name: 'forecast-details',
  args: z.tuple([]),
  async render(context) {
    const { history, oddsBefore } = await withTrack(context, forecastsMade, learning(context));
    const games = history.games.length;
    if (games < LEAST_GAMES_TO_SCORE) {
      refuse(
        t(
          'It takes {needed} games to judge the odds, and this ladder has {games, plural, one {# rated game} other {# rated games}}.',
          { needed: LEAST_GAMES_TO_SCORE, games },
        ),
      );
    }
    const page = scorecardPage(await context.pacer.run(scorecard(history, oddsBefore, context.ladder.siteRatings)));
    const title = dotted(ANALYSIS_TITLES.forecasts, userText(context.listing.name));
    return {
      answer: { card: { title, text: scorecardSummary(page) }, links: pageLinks(context, PATHS.analysis('forecasts')) },
      details: () => ({ card: { title, text: scorecardView(page) }, picture: calibrationPicture(page) }),
    };
  },
});

export const forecast = command({
  name: 'stats forecast',
  help: t('How good have the odds been, beside plain Elo and the Pauli system?'),
  options: {},
  run: (context) => showScorecard(context),
});
