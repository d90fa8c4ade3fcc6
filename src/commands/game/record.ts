import { z } from 'zod';
import { parsePlayed } from '../../ladder/calendar.js';
import { findRepeat } from '../../ladder/games/duplicates.js';
import { kindSchema } from '../../ladder/games/facts.js';
import { recordGame } from '../../ladder/games/rulings.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { tidyName } from '../../text/characters.js';
import { gameLine } from '../../views/game.js';
import { showMoves } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { lines, plain } from '../../views/text.js';
import { withClaimOffers } from '../account/claim.js';
import { command } from '../core/command.js';
import { EVENT, KIND, PLAYED, RESULTS, SCORES } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { memberPicker } from '../core/member-picker.js';
import { enrol, identify, type Named, personSchema, unknown } from '../core/players.js';
import { question } from '../core/question.js';
import { gameMessage } from '../game-buttons.js';

const namedSchema: z.ZodType<Named> = z.union([personSchema, z.object({ name: z.string() })]);

const draftSchema = z.object({
  white: namedSchema,
  black: namedSchema,
  score: scoreSchema,
  at: z.number().optional(),
  neutral: z.boolean(),
  kind: kindSchema,
  event: z.string().optional(),
});
type Draft = z.infer<typeof draftSchema>;

const addPlayers = question({ name: 'record', audience: 'moderators', draft: draftSchema, answer: enter });

export const record = command({
  name: 'game record',
  help: 'Enter a game for any two players. It counts at once',
  options: {
    white: { type: 'player', help: 'Who had White', required: true, max: 100 },
    black: { type: 'player', help: 'Who had Black', required: true, max: 100 },
    result: { type: 'text', help: "The result, White's score first", required: true, choices: RESULTS },
    played: PLAYED,
    neutral: { type: 'boolean', help: 'Neither side had the first move, or nobody knows who did' },
    kind: KIND,
    event: EVENT,
  },
  actions: [addPlayers],
  async run(context, { white, black, result, played, neutral = false, kind = 'rated', event }) {
    const { ladder, now } = context;
    if (nameKey(white) === nameKey(black)) refuse('Both sides are the same player. Name two players.');
    const draft: Draft = {
      white: await identify(context, white),
      black: await identify(context, black),
      score: SCORES[result],
      at: played === undefined ? undefined : parsePlayed(played, ladder.settings.timeZone, now),
      neutral: neutral || !ladder.settings.sides,
      kind,
      event: tidyName(event ?? '') || undefined,
    };
    const strangers = [draft.white, draft.black].flatMap((side) => ('name' in side ? [side.name] : []));
    if (!strangers.length) return enter(context, draft);
    const text = lines(
      ...strangers.map((name) => unknown(ladder, name)),
      'Confirm to add a player without an account under that name, and record the game.',
    );
    const menus = await memberPicker(context, 'name' in draft.white ? white : black);
    return addPlayers.ask(context, { ...draft, at: draft.at ?? now }, { text, menus });
  },
});

async function enter(context: Context, { event, ...draft }: Draft): Promise<Reply> {
  const { result: number, before } = await context.writeWithRatings((change) => {
    const played = {
      ...draft,
      at: draft.at ?? change.now,
      white: enrol(change, draft.white),
      black: enrol(change, draft.black),
    };
    return recordGame(change, played, event === undefined ? undefined : change.eventNamed(event));
  });
  const { ladder } = context;
  const game = ladder.games.get(number);
  const message = gameMessage(context, number, 'recorded');
  const twin = findRepeat(ladder, game);
  const text = lines(
    message.text,
    ladder.seasons.isClosed(game.at) && `It belongs to ${plain(ladder.seasons.at(game.at).name)}, which is closed.`,
    ladder.history.games.at(-1)?.at !== game.at && game.kind === 'rated' && showMoves(ladder, before, context.ratings),
    twin && `It looks like ${gameLine(ladder, twin)}. If they are one game, \`/game void\` either.`,
  );
  return withClaimOffers(context, number, { ...message, text });
}
