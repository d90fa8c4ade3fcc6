// The button under each message in the log channel.
import { z } from 'zod';
import type { Button } from '../views/reply.js';
import { action, button, whole } from './core/command.js';
import { log } from './game/log.js';
import type { Scene } from './game-buttons.js';

export const fullLog = action({
  name: 'logged',
  audience: 'moderators',
  args: z.tuple([whole]),
  run: async (context) => ({ ...(await log.run(context, {})), private: true }),
});

/** The time of the message's last line makes its id one by which the message is recognised in the channel. */
export const fullLogButton = (scene: Scene, last: number): Button => button(scene, 'Full log', fullLog, [last]);
