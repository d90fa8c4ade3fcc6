import { z } from 'zod';
import type { LadderGame } from '../../ladder/games/games.js';
import { findGame } from '../../ladder/games/rulings.js';
import type { Ladder } from '../../ladder/ladder.js';
import type { LogLine } from '../../ladder/log.js';
import { shorten } from '../../text/characters.js';
import { gameLine } from '../../views/game.js';
import { logLine } from '../../views/log.js';
import type { Button } from '../../views/reply.js';
import { lines, moment, nameOf } from '../../views/text.js';
import { action, button, command, whole } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';
import type { MessageContext } from '../game-buttons.js';

const EVERYTHING = 0;
const ENTERED = { report: 'Reported', record: 'Recorded', import: 'Imported' } as const;

const logPager = pager({
  name: 'log',
  audience: 'moderators',
  query: z.tuple([whole]),
  render({ ladder }, [number], wanted) {
    const game = number === EVERYTHING ? undefined : findGame(ladder, number);
    const page = pageOf(ladder.log.lines.filter((line) => !game || concerns(line, number)).reverse(), wanted, 6);
    const entries = page.items.map((line) => `-# ${moment(line.at)}\n${logLine(ladder, line)}`);
    const text =
      lines(game && origin(ladder, game), ...entries) ||
      'Nothing yet. Corrections, disputes, imports and resets will show here.';
    return { ...page, reply: { card: { title: `Log${pageLabel(page)}`, text: shorten(text, 4096) } } };
  },
});

const fullLog = action({
  name: 'logged',
  audience: 'moderators',
  args: z.tuple([whole]),
  run: async (context) => ({ ...(await logPager.show(context, [EVERYTHING])), private: true }),
});

/** For the log channel. The time of a message's last line makes an id by which that message is recognised there. */
export const fullLogButton = (context: MessageContext, last: number): Button =>
  button(context, 'Full log', fullLog, [last]);

export const log = command({
  name: 'game log',
  help: 'Who changed what, newest first',
  options: { game: { type: 'integer', help: 'Only what happened to this game', min: 1 } },
  private: true,
  actions: [logPager, fullLog],
  run: (context, { game = EVERYTHING }) => logPager.show(context, [game]),
});

const concerns = ({ fact, game }: LogLine, number: number): boolean =>
  game?.number === number || (fact.type === 'status' && fact.games.includes(number));

function origin(ladder: Ladder, game: LadderGame): string {
  const { type, by, at } = game.source;
  return `**${gameLine(ladder, game)}**\n${ENTERED[type]}${by === undefined ? '' : ` by ${nameOf(ladder, by)}`} on ${moment(at)}.`;
}
