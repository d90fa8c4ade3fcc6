import { crosstable } from '../../engine/analysis/crosstable.js';
import { gamesIn } from '../../ladder/spans.js';
import { mayBeRanked } from '../../ladder/standings.js';
import { crosstableReply } from '../../views/crosstable.js';
import { command } from '../core/command.js';
import { analyse, checkHasGames, queryOf, spanOf, TIMES_OR_EVENT, titleOf } from './span.js';

export const crosstableCommand = command({
  name: 'stats crosstable',
  help: 'Who scored what against whom',
  options: { ...TIMES_OR_EVENT, players: { type: 'integer', help: 'How many to show, if not 12', min: 2, max: 30 } },
  async run(context, { players = 12, ...options }) {
    const span = spanOf(context, queryOf(context, options, 'season'));
    checkHasGames(context, span);
    const games = await analyse(context, gamesIn(context.ladder, span));
    const mayLead = (player: number): boolean => mayBeRanked(context.ladder, player, span.to);
    const found = await analyse(context, crosstable(games, players, mayLead));
    return crosstableReply(context.ladder, titleOf('Crosstable', context, span), span.label, found);
  },
});
