import { undoReport } from '../ladder/games/waiting.js';
import { gameLine } from '../views/game.js';
import { showMoves } from '../views/rating.js';
import { lines } from '../views/text.js';
import { command } from './core/command.js';

export const undo = command({
  name: 'undo',
  help: 'Take back your last report: while it waits, or a loss within ten minutes',
  options: { game: { type: 'integer', help: "The game's number, if it is not your last report", min: 1 } },
  async run(context, { game }) {
    const { result, before } = await context.replay((change) => undoReport(change, game));
    const { ladder } = context;
    return {
      text: lines(`**${gameLine(ladder, ladder.games.get(result))}**`, showMoves(ladder, before, context.ratings)),
    };
  },
});
