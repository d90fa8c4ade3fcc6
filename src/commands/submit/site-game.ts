// A site's game, as a question keeps and shows it.
import { z } from 'zod';
import { gameRatingsSchema } from '../../ladder/collecting/ratings.js';
import { SITE_KEYS } from '../../ladder/games/links.js';
import { type SiteGame, SPEEDS } from '../../ladder/games/site-games.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { showResult } from '../../pages/wording/game-line.js';
import { inline, type Text, userText } from '../../text/text.js';

export const siteGameSchema: z.ZodType<SiteGame> = z.object({
  site: z.enum(SITE_KEYS),
  link: z.string(),
  white: z.string(),
  black: z.string(),
  score: scoreSchema,
  // A question from before an upgrade has none.
  startedAt: z.number().default(0),
  endedAt: z.number(),
  variant: z.string(),
  speeds: z.array(z.enum(SPEEDS)),
  ratings: gameRatingsSchema.optional(),
});

export const siteLine = ({ white, score, black }: SiteGame): Text =>
  inline`${userText(white)} ${showResult(score)} ${userText(black)}`;
