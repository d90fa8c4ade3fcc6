import { inflation, meansOverTime } from '../../engine/analysis/inflation.js';
import { listedOn } from '../../ladder/standings.js';
import { inflationChart, inflationView } from '../../views/inflation.js';
import { command } from '../core/command.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES, titleOf } from './span.js';

const CHART_STEPS = 84;

export const inflationCommand = command({
  name: 'stats inflation',
  help: t('How the average rating has moved, and why'),
  options: TIMES,
  async run(context, options) {
    const { ladder } = context;
    const { history, idleMs } = ladder;
    const span = spanOf(context, queryOf(context, options, 'season'));
    const [first, last] = [history.games[0], history.games[history.indexAt(span.to) - 1]];
    if (!first || !last || span.from - last.at >= idleMs) checkHasGames(context, span);
    // With nobody active at the end there is no average, so the span ends with its last game.
    const to = last && span.to - last.at >= idleMs ? Math.max(span.from, last.at + 1) : span.to;
    const isListed = listedOn(ladder);
    const found = await analyse(context, inflation(history, span.from, to, idleMs, isListed));
    const from = Math.max(found.from, (first?.at ?? to) + 1);
    const means = await analyse(
      context,
      meansOverTime(history, from, Math.max(from, to), idleMs, CHART_STEPS, isListed),
    );
    const rule = history.ruleAt(to - 1);
    const text = inflationView(ladder, rule, found, span, to);
    return {
      card: { title: titleOf('Inflation', context, span), text },
      picture: await inflationChart(ladder, rule, means),
    };
  },
});
