import { z } from 'zod';
import { parsePlayed } from '../../ladder/calendar.js';
import { findRepeat } from '../../ladder/games/duplicates.js';
import { kindSchema } from '../../ladder/games/facts.js';
import { checkScoreline, recordGame } from '../../ladder/games/rulings.js';
import { seasonName } from '../../ladder/naming.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { scoreSchema } from '../../ladder/schemas.js';
import { scorelineSchema } from '../../ladder/scorelines/facts.js';
import { parseScoreline } from '../../ladder/scorelines/scoreline.js';
import { tidyName } from '../../text/characters.js';
import { lines, slash, t } from '../../text/text.js';
import { GAME_STATES, gameLine } from '../../views/game.js';
import { showMoves } from '../../views/moves.js';
import type { Reply } from '../../views/reply.js';
import { withClaimOffers } from '../account/claim.js';
import { command } from '../core/command.js';
import { EVENT, KIND, PLAYED, RESULTS, SCORELINE, SCORES } from '../core/common-options.js';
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
  scoreline: scorelineSchema.optional(),
  at: z.number().optional(),
  neutral: z.boolean(),
  kind: kindSchema,
  event: z.string().optional(),
});
type Draft = z.infer<typeof draftSchema>;

const addPlayers = question({ name: 'record', audience: 'moderators', draft: draftSchema, answer: enter });

export const record = command({
  name: 'game record',
  help: t('Enter a game for any two players. It counts at once'),
  options: {
    white: { type: 'player', help: t('Who had White'), required: true, max: 100 },
    black: { type: 'player', help: t('Who had Black'), required: true, max: 100 },
    result: { type: 'text', help: t("The result, White's score first"), required: true, choices: RESULTS },
    played: PLAYED,
    neutral: { type: 'boolean', help: t('Neither side had the first move, or nobody knows who did') },
    kind: KIND,
    event: EVENT,
    score: { ...SCORELINE, help: t("The score, White's points first: 3-1, or 11-7 9-11 11-5") },
  },
  async run(context, { white, black, result, played, neutral = false, kind = 'rated', event, score }) {
    const { ladder, now } = context;
    if (nameKey(white) === nameKey(black)) refuse(t('Both sides are the same player. Name two players.'));
    const draft: Draft = {
      white: await identify(context, white),
      black: await identify(context, black),
      score: SCORES[result],
      scoreline: score === undefined ? undefined : parseScoreline(score),
      at: played === undefined ? undefined : parsePlayed(played, ladder.settings.timeZone, now),
      neutral: neutral || !ladder.settings.sides,
      kind,
      event: tidyName(event ?? '') || undefined,
    };
    checkScoreline(draft.scoreline, draft.score);
    const unknownNames = [draft.white, draft.black].flatMap((side) => ('name' in side ? [side.name] : []));
    if (!unknownNames.length) return enter(context, draft);
    const text = lines(
      ...unknownNames.map((name) => unknown(ladder, name)),
      t('Confirm to add a player without an account under that name, and record the game.'),
    );
    const menus = await memberPicker(context, 'name' in draft.white ? white : black);
    return addPlayers.ask(context, { ...draft, at: draft.at ?? now }, { text, menus });
  },
});

async function enter(context: Context, { event, scoreline, ...draft }: Draft): Promise<Reply> {
  const { result: number, before } = await context.writeWithRatings((change) => {
    const played = {
      ...draft,
      at: draft.at ?? change.now,
      white: enrol(change, draft.white),
      black: enrol(change, draft.black),
    };
    return recordGame(change, played, event === undefined ? undefined : change.eventNamed(event), scoreline);
  });
  const { ladder } = context;
  const game = ladder.games.get(number);
  const message = gameMessage(context, number, GAME_STATES.recorded);
  const duplicate = findRepeat(ladder, game);
  const hasReplayed = game.kind === 'rated' && ladder.history.games.at(-1)?.at !== game.at;
  const text = lines(
    message.text,
    ladder.seasons.isClosed(game.at) &&
      t('It belongs to {season}, which is closed.', { season: seasonName(ladder.seasons.at(game.at)) }),
    hasReplayed && showMoves(ladder, before, context.ratings),
    duplicate &&
      t('It looks like {game}. If they are one game, {gameVoid} either.', {
        game: gameLine(ladder, duplicate),
        gameVoid: slash('game void'),
      }),
  );
  return withClaimOffers(context, number, { ...message, text });
}
