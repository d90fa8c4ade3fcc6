import { z } from 'zod';
import type { LadderGame } from '../../ladder/games.js';
import type { Ladder } from '../../ladder/ladder.js';
import { settleGames } from '../../ladder/rulings.js';
import { needsModerator, reporterOf } from '../../ladder/waiting.js';
import { gameLine } from '../../views/game.js';
import { showMoves } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { count, firstOf, lines, moment, nameOf } from '../../views/text.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';

/** One row of buttons each, and a message has five rows. */
const SHOWN = 5;

const settle = action({
  name: 'settle',
  audience: 'moderators',
  args: z.tuple([z.enum(['counted', 'rejected']), whole]),
  async run(context, status, number): Promise<Reply> {
    const { result, before } = await context.replay((change) => settleGames(change, [number], status));
    const { ladder } = context;
    const line = gameLine(
      ladder,
      ladder.games.get(number),
      status === 'counted' ? 'accepted by a moderator' : 'rejected by a moderator',
    );
    const news = { text: lines(`**${line}**`, showMoves(ladder, before, context.ratings)) };
    return { ...pendingGames(context), replace: true, followUps: result.length ? [news] : [] };
  },
});

export const pending = command({
  name: 'game pending',
  help: 'Accept or reject disputed and unanswered games',
  options: {},
  private: true,
  actions: [settle],
  run: async (context) => pendingGames(context),
});

function pendingGames(context: Context): Reply {
  const { ladder, now } = context;
  const { open } = ladder.games;
  const yours = open.filter((game) => needsModerator(ladder, game, now));
  const theirs = open.filter((game) => !needsModerator(ladder, game, now));
  const line = (game: LadderGame): string => `${gameLine(ladder, game, '')}\n-# ${whyOpen(ladder, game, now)}`;
  const text = lines(
    yours.length
      ? `**${count(yours.length, 'game needs', 'games need')} a moderator**`
      : '**No game needs a moderator**',
    ...firstOf(yours, SHOWN, line),
    theirs.length > 0 && `\n**${count(theirs.length, 'game waits', 'games wait')} for the opponent**`,
    ...firstOf(theirs, SHOWN, line),
  );
  const buttons = [...yours, ...theirs]
    .slice(0, SHOWN)
    .map(({ number }) => [
      button(context, `Accept #${number}`, settle, ['counted', number], 'success'),
      button(context, `Reject #${number}`, settle, ['rejected', number], 'danger'),
    ]);
  return { card: { text }, buttons };
}

function whyOpen(ladder: Ladder, game: LadderGame, now: number): string {
  const reporter = reporterOf(ladder, game);
  const reported = `Reported${reporter === undefined ? '' : ` by ${nameOf(ladder, reporter)}`} ${moment(game.source.at, 'R')}`;
  if (game.status === 'disputed') return `${reported}, and disputed`;
  if (ladder.seasons.isClosed(game.at)) return `${reported}, in a season that has closed`;
  return needsModerator(ladder, game, now) ? `${reported}; no answer to the reminder` : reported;
}
