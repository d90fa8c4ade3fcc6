import { LEAST_GAMES_TO_SCORE, scorecard } from '../../engine/forecast/scorecard.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { calibrationChart, scorecardView } from '../../views/scorecard.js';
import { command } from '../core/command.js';
import { learning, withTrack } from '../forecasts.js';

export const forecast = command({
  name: 'stats forecast',
  help: t('How good have the odds been, beside plain Elo and the Pauli system?'),
  options: {},
  async run(context) {
    const { history, oddsBefore } = await withTrack(
      context.ladder,
      (track, { rule, games, turns }) => ({
        history: { rule, turns, games: games.slice(0, track.length) },
        oddsBefore: track.snapshot(),
      }),
      learning(context),
    );
    const games = history.games.length;
    if (games < LEAST_GAMES_TO_SCORE) {
      refuse(
        `It takes ${LEAST_GAMES_TO_SCORE} games to judge the odds, and this ladder has ${count(games, 'rated game')}.`,
      );
    }
    const card = await paced(scorecard(history, oddsBefore));
    return {
      card: { title: `Forecasts · ${plain(context.listing.name)}`, text: scorecardView(card) },
      picture: await calibrationChart(card),
    };
  },
});
