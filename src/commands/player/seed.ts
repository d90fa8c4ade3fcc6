import { z } from 'zod';
import { BEGINNING } from '../../engine/game.js';
import { convert } from '../../engine/rating/scale.js';
import type { Ladder } from '../../ladder/ladder.js';
import { refuse } from '../../ladder/refusal.js';
import { checkSeeding, type Seeding, seedOf, seedPlayer } from '../../ladder/rules/seeds.js';
import { showMoves, showRating } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { count, day, lines, listed, nameOf } from '../../views/text.js';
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
  answer: (context, { name, ...seeding }) => plant(context, { name }, seeding),
});

export const seed = command({
  name: 'player seed',
  help: "Set a player's starting rating, games played elsewhere or junior status",
  options: {
    player: { type: 'player', help: 'Whom to seed', required: true, max: 100 },
    rating: { type: 'number', help: 'Their rating at the start of this season' },
    games: { type: 'integer', help: 'Games played elsewhere, which count towards K', min: 0, max: 10_000 },
    junior: { type: 'integer', help: 'Their last year as a junior, or 0 for none', min: 0 },
    clear: { type: 'boolean', help: "Remove this season's seed" },
  },
  actions: [addPlayer],
  async run(context, { player, ...seeding }) {
    const named = await identify(context, player);
    checkSeeding(context.ladder.rule, seeding);
    if (!('name' in named)) return plant(context, named, seeding);
    const nobody = unknown(context.ladder, named.name);
    if (seeding.clear) refuse(nobody);
    const text = lines(nobody, 'Confirm to add a player without an account under that name.');
    return addPlayer.ask(context, { ...named, ...seeding }, { text, menus: await memberPicker(context, player) });
  },
});

async function plant(context: Context, named: Named, seeding: Seeding): Promise<Reply> {
  const { result: player, before } = await context.writeWithRatings((change) => {
    const player = enrol(change, named);
    seedPlayer(change, player, seeding);
    return player;
  });
  const { ladder, ratings } = context;
  // Someone's age is not for the whole channel.
  const isAboutAge = seeding.junior !== undefined;
  const played = ratings.player(player).games;
  const text = lines(
    `**${nameOf(ladder, player)}** ${seedInWords(ladder, player, isAboutAge)}.`,
    played > 0 && `This season's games were rated again. ${showMoves(ladder, before, ratings)}`,
    seeding.rating !== undefined &&
      ratings.isProvisional(player) &&
      '-# Still provisional, with a newcomer’s K. Add `games` if the rating is well established.',
    Boolean(seeding.junior) &&
      !ladder.rule.k.some((step) => step.junior) &&
      '-# The present rule treats juniors like everyone else.',
  );
  return { text, private: isAboutAge };
}

function seedInWords(ladder: Ladder, player: number, withAge: boolean): string {
  const { rule } = ladder;
  const { rating, under = rule, games, juniorUntil } = seedOf(ladder, player) ?? {};
  const junior = (until: number): string =>
    until === BEGINNING ? 'is not a junior' : `is a junior through ${day(ladder, until - 1)}`;
  const parts = [
    ...(rating === undefined ? [] : [`starts this season at ${showRating(rule, convert(rating, under, rule))}`]),
    ...(games === undefined ? [] : [`has ${count(games, 'game')} from elsewhere`]),
    ...(juniorUntil === undefined || !withAge ? [] : [junior(juniorUntil)]),
  ];
  return listed(parts) || 'no longer has a seed';
}
