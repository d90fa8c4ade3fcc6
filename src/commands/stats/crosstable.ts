import { crosstablePage } from '../../pages/crosstable.js';
import { t } from '../../text/text.js';
import { crosstableReply, MOST_CROSSTABLE_ROWS } from '../../views/crosstable.js';
import { command } from '../core/command.js';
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
    const span = spanOf(context, queryOf(context, options, 'season'));
    checkHasGames(context, span);
    const page = await analyse(context, crosstablePage(context.ladder, span, players));
    return crosstableReply(page, titleOf(t('Crosstable'), context, span));
  },
});
