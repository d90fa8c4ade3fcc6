import { z } from 'zod';
import { BEGINNING } from '../../engine/game.js';
import { convert } from '../../engine/rating/scale.js';
import type { Ladder } from '../../ladder/ladder.js';
import { dayOn, nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { checkSeeding, type Seeding, seedOf, seedPlayer } from '../../ladder/rules/seeding.js';
import { showRating } from '../../pages/wording/rating.js';
import { bold, code, lines, type Optional, sentences, small, type Text, t } from '../../text/text.js';
import { showMoves } from '../../views/moves.js';
import type { Reply } from '../../views/reply.js';
import { command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { memberPicker } from '../core/member-picker.js';
import { enrol, identify, type Named, unknown } from '../core/players.js';
import { question } from '../core/question.js';

const optional = z.number().optional();

const addPlayer = question({
  name: 'seed',
  audience: 'moderators',
  draft: z.object({ name: z.string(), rating: optional, games: optional, junior: optional }),
  answer: (context, { name, ...seeding }) => storeSeed(context, { name }, seeding),
});

export const seed = command({
  name: 'player seed',
  help: t("Set a player's starting rating, games played elsewhere or junior status"),
  options: {
    player: { type: 'player', help: t('Whom to seed'), required: true, max: 100 },
    rating: { type: 'number', help: t('Their rating at the start of this season') },
    games: { type: 'integer', help: t('Games played elsewhere, which count towards K'), min: 0, max: 10_000 },
    junior: { type: 'integer', help: t('Their last year as a junior, or 0 for none'), min: 0 },
    clear: { type: 'boolean', help: t("Remove this season's seed") },
  },
  async run(context, { player, ...seeding }) {
    const named = await identify(context, player);
    checkSeeding(context.ladder.rule, seeding);
    if (!('name' in named)) return storeSeed(context, named, seeding);
    const nobody = unknown(context.ladder, named.name);
    if (seeding.clear) refuse(nobody);
    const text = lines(nobody, t('Confirm to add a player without an account under that name.'));
    return addPlayer.ask(context, { ...named, ...seeding }, { text, menus: await memberPicker(context, player) });
  },
});

async function storeSeed(context: Context, named: Named, seeding: Seeding): Promise<Reply> {
  const { result: player, before } = await context.writeWithRatings((change) => {
    const player = enrol(change, named);
    seedPlayer(change, player, seeding);
    return player;
  });
  const { ladder, ratings } = context;
  // Someone's age is not for the whole channel.
  const isAboutAge = seeding.junior !== undefined;
  const played = ratings.player(player).games;
  const staysProvisional = seeding.rating !== undefined && ratings.isProvisional(player);
  const hasJuniorStep = ladder.rule.system !== 'glicko' && ladder.rule.k.some((step) => step.junior);
  const isJuniorIgnored = Boolean(seeding.junior) && !hasJuniorStep;
  const text = lines(
    describeSeed(ladder, player, isAboutAge),
    played > 0 && sentences(t("This season's games were rated again."), showMoves(ladder, before, ratings)),
    staysProvisional &&
      small(
        t(
          'Still provisional, with {system, select, glicko {a high RD} other {a newcomer’s K}}. Add {option} if the rating is well established.',
          {
            system: ladder.rule.system ?? 'elo',
            option: code('games'),
          },
        ),
      ),
    isJuniorIgnored && small(t('The present rule treats juniors like everyone else.')),
  );
  return { text, private: isAboutAge };
}

function describeSeed(ladder: Ladder, player: number, withAge: boolean): Text {
  const { rule } = ladder;
  const { rating, under = rule, games, juniorUntil } = seedOf(ladder, player) ?? {};
  const name = bold(nameOf(ladder, player));
  const shown = rating === undefined ? undefined : showRating(rule, convert(rating, under, rule));
  const age = withAge && juniorUntil !== undefined && describeAge(ladder, name, juniorUntil);
  return sentences(describeStart(name, shown, games), age) || t('{name} no longer has a seed.', { name });
}

function describeStart(name: Text, rating: Text | undefined, games: number | undefined): Optional {
  if (games === undefined) return rating && t('{name} starts this season at {rating}.', { name, rating });
  if (!rating) return t('{name} has {games, plural, one {# game} other {# games}} from elsewhere.', { name, games });
  return t(
    '{name} starts this season at {rating} and has {games, plural, one {# game} other {# games}} from elsewhere.',
    { name, rating, games },
  );
}

function describeAge(ladder: Ladder, name: Text, juniorUntil: number): Text {
  if (juniorUntil === BEGINNING) return t('{name} is not a junior.', { name });
  return t('{name} is a junior through {day}.', { name, day: dayOn(ladder, juniorUntil - 1) });
}
