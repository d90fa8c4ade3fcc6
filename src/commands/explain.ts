import { z } from 'zod';
import { findGame } from '../ladder/rulings.js';
import { gameView } from '../views/game.js';
import { action, whole } from './core/command.js';

export const why = action({
  name: 'why',
  audience: 'members',
  args: z.tuple([whole]),
  run: async ({ ladder, now }, number) => ({ text: gameView(ladder, findGame(ladder, number), now), private: true }),
});
