import { z } from 'zod';
import { findGame } from '../../ladder/games/rulings.js';
import type { LogLine } from '../../ladder/log.js';
import { moment } from '../../text/figures.js';
import { bold, fittingLines, inline, lines, small, t } from '../../text/text.js';
import { gameLine } from '../../views/game.js';
import { logLine, showSource } from '../../views/log.js';
import type { Button } from '../../views/reply.js';
import { action, button, command, whole } from '../core/command.js';
import { pageLabel, pageOf, pager } from '../core/paging.js';
import type { MessageContext } from '../game-buttons.js';

const EVERYTHING = 0;
const LINES_A_PAGE = 6;
const CARD_ROOM = 4096;

const logPager = pager({
  name: 'log',
  audience: 'moderators',
  query: z.tuple([whole]),
  render({ ladder }, [number], wanted) {
    const game = number === EVERYTHING ? undefined : findGame(ladder, number);
    const relevant = ladder.log.lines.filter((line) => !game || concerns(line, number));
    const page = pageOf(relevant.reverse(), wanted, LINES_A_PAGE);
    const entries = page.items.map((line) => lines(small(moment(line.at)), logLine(ladder, line)));
    if (game) entries.unshift(bold(gameLine(ladder, game)), showSource(ladder, game));
    const text = entries.length
      ? fittingLines(entries, CARD_ROOM)
      : t('Nothing yet. Corrections, disputes, imports and resets will show here.');
    const title = inline`${t('Log')}${pageLabel(page)}`;
    return { ...page, reply: { card: { title, text } } };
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
  button(context, t('Full log'), fullLog, [last]);

export const log = command({
  name: 'game log',
  help: t('Who changed what, newest first'),
  options: { game: { type: 'integer', help: t('Only what happened to this game'), min: 1 } },
  private: true,
  run: (context, { game = EVERYTHING }) => logPager.show(context, [game]),
});

const concerns = ({ fact, game }: LogLine, number: number): boolean =>
  game?.number === number || (fact.type === 'status' && fact.games.includes(number));
