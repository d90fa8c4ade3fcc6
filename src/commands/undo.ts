import { undoReport } from '../ladder/games/waiting.js';
import { gameLine } from '../views/game.js';
import { showMoves } from '../views/rating.js';
import { lines } from '../views/text.js';
import { command } from './core/command.js';

export const undo = command({
  name: 'undo',
  help: 'Take back your last report: while it waits, or a loss within ten minutes',
  options: {},
  async run(context) {
    const { result, before } = await context.replay(undoReport);
    const { ladder } = context;
    return {
      text: lines(`**${gameLine(ladder, ladder.games.get(result))}**`, showMoves(ladder, before, context.ratings)),
    };
  },
});
