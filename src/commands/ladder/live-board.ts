// The live board's message, for the job that keeps it and for the commands that end it.

import { z } from 'zod';
import type { Ladder } from '../../ladder/ladder.js';
import { languageTag } from '../../ladder/settings/sides.js';
import { t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { action, button, whole } from '../core/command.js';
import { Obstacle } from '../core/obstacle.js';
import type { Outside } from '../core/outside.js';
import type { MessageContext } from '../game-buttons.js';
import { RUNNING, standingsPager } from '../standings.js';

/** The mark that holds the board's channel and message. */
export const BOARD_MESSAGE = 'board.message';

const fullTable = action({
  name: 'live',
  audience: 'members',
  args: z.tuple([whole]),
  run: async (context) => ({ ...(await standingsPager.show(context, ['active', RUNNING])), private: true }),
});

/** The time at which the board was set up makes an id by which it is recognised in its channel. */
export const fullTableButton = (context: MessageContext): Button =>
  button(context, t('Full table'), fullTable, [context.ladder.configuration.setAt.boardChannel ?? 0]);

export function postedBoard({ notes }: Ladder): { channel: string; id: string } | undefined {
  const [channel, id] = String(notes.marks.get(BOARD_MESSAGE) ?? '').split(' ');
  return channel && id ? { channel, id } : undefined;
}

/** Gives false if there is no board, or it is out of reach. */
export async function editBoard({ servers }: Outside, ladder: Ladder, message: Reply): Promise<boolean> {
  const posted = postedBoard(ladder);
  if (!posted) return false;
  try {
    await servers.edit(posted.channel, posted.id, { ...message, language: languageTag(ladder.settings) });
    return true;
  } catch (error) {
    if (error instanceof Obstacle) return false;
    throw error;
  }
}
