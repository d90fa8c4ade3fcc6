import { z } from 'zod';
import { isRated } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import { paced } from '../paced.js';
import { explanation } from '../views/explanation.js';
import { gameLine, gameView } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { action, command, whole } from './core/command.js';
import { GAME } from './core/common-options.js';
import type { Context } from './core/context.js';

async function explainGame({ ladder, now }: Context, number: number): Promise<Reply> {
  const game = findGame(ladder, number);
  if (!isRated(game)) return { text: gameView(ladder, game, now) };
  const [{ history }, index] = [ladder, ladder.indexOf(game)];
  await paced(history.prepare(index));
  return { card: { title: gameLine(ladder, game), text: explanation(ladder, game, history.rated(index), now) } };
}

export const why = action({
  name: 'why',
  audience: 'members',
  args: z.tuple([whole]),
  run: async (context, number) => ({ ...(await explainGame(context, number)), private: true }),
});

export const explain = command({
  name: 'explain',
  help: "One game's arithmetic, to check by hand",
  options: { game: GAME },
  actions: [why],
  run: (context, { game }) => explainGame(context, game),
});
