import { z } from 'zod';
import { isRated } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import { explanationPage } from '../pages/explanation.js';
import { explanationText } from '../pages/wording/explanation.js';
import { showGameLine } from '../pages/wording/game-line.js';
import { t } from '../text/text.js';
import { gameView } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { action, command, whole } from './core/command.js';
import { GAME } from './core/common-options.js';
import type { Context } from './core/context.js';

async function explainGame({ ladder, now, pacer }: Context, number: number): Promise<Reply> {
  const game = findGame(ladder, number);
  if (!isRated(game)) return { text: gameView(ladder, game, now) };
  const page = await pacer.run(explanationPage(ladder, game, now));
  return { card: { title: showGameLine(page.game), text: explanationText(page) } };
}

export const why = action({
  name: 'why',
  audience: 'members',
  args: z.tuple([whole]),
  run: async (context, number) => ({ ...(await explainGame(context, number)), private: true }),
});

export const explain = command({
  name: 'explain',
  help: t("One game's arithmetic, to check by hand"),
  options: { game: GAME },
  run: (context, { game }) => explainGame(context, game),
});
