import { answererOf, undoReport } from '../ladder/games/waiting.js';
import { bold, lines, memberMention, slash, t } from '../text/text.js';
import { gameLine } from '../views/game.js';
import { showMoves } from '../views/moves.js';
import { command } from './core/command.js';

export const undo = command({
  name: 'undo',
  help: t('Take back your last report: while it waits, or a loss within ten minutes'),
  options: { game: { type: 'integer', help: t("The game's number, if it is not your last report"), min: 1 } },
  async run(context, { game }) {
    const { result: was, before } = await context.writeWithRatings((change) => undoReport(change, game));
    const { ladder } = context;
    // The opponent took a counted or disputed game as dealt with, and would not report it.
    const opponent = was.status === 'waiting' ? undefined : answererOf(ladder, was);
    const account = opponent === undefined ? undefined : ladder.roster.accountOf(opponent);
    const text = lines(
      bold(gameLine(ladder, ladder.games.get(was.number))),
      showMoves(ladder, before, context.ratings),
      account &&
        t('{name}, if you did play this game, {report} it.', { name: memberMention(account), report: slash('report') }),
    );
    return { text, notify: account ? [account] : [] };
  },
});
