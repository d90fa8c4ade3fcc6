import { reliability } from '../../engine/analysis/reliability.js';
import { fits } from '../../ladder/spans.js';
import { gapChart, reliabilityView } from '../../views/reliability.js';
import { command } from '../core/command.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES_OR_EVENT, titleOf } from './span.js';

export const reliabilityCommand = command({
  name: 'stats reliability',
  help: t('Do the ratings match the results?'),
  options: TIMES_OR_EVENT,
  async run(context, options) {
    const { ladder } = context;
    const span = spanOf(context, queryOf(context, options, 'all'));
    checkHasGames(context, span);
    const found = await analyse(
      context,
      reliability(ladder.history, span.from, span.to, (game) => fits(span, game)),
    );
    const text = reliabilityView(ladder, ladder.history.ruleAt(span.to - 1), found);
    return { card: { title: titleOf('Reliability', context, span), text }, picture: await gapChart(found) };
  },
});
