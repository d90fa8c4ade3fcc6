// /player link, merge and unlink: each moves games between players, replays what follows and says who moved.

import { z } from 'zod';
import type { Ladder } from '../../ladder/ladder.js';
import { isClaimable } from '../../ladder/people/claims.js';
import { type Merge, mergePlayers, undoMerge } from '../../ladder/people/merges.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { shorten } from '../../text/characters.js';
import { gameCount, showMerge, showOthersMoved } from '../../views/people.js';
import { ratingOf } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { count, lines, nameOf } from '../../views/text.js';
import { NAME_ONLY } from '../account/claim.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { enrol, findPerson, findPlayer, type Named, suggestPlayers, UnknownMember } from '../core/players.js';

const MOST_BUTTONS = 5;

const undo = action({
  name: 'unlink',
  audience: 'moderators',
  args: z.tuple([whole, whole]),
  run: (context, from, into) => part(context, { from, into }),
});

export const link = command({
  name: 'player link',
  help: 'Give a member the games of an imported name',
  options: {
    player: { ...NAME_ONLY, help: 'The name without an account', required: true },
    member: {
      type: 'player',
      help: 'The member who played those games. If they are not listed, type any name, then pick them',
      required: true,
      suggest: (ladder, typed) => suggestPlayers(ladder, typed, (player) => hasAccount(ladder, player)),
    },
  },
  actions: [undo],
  async run(context, options) {
    const { ladder } = context;
    const one = await findPerson(context, options.player, (player) => isClaimable(ladder, player));
    const other = await findPerson(context, options.member, (player) => hasAccount(ladder, player));
    const members = [one, other].filter((named) => 'member' in named || hasAccount(ladder, named.player));
    if (!members.length) {
      const problem = 'Neither has an account. For two spellings of one name, use `/player merge`.';
      throw new UnknownMember(problem, options.member);
    }
    if (members.length > 1) {
      const owner =
        'player' in one
          ? `Those games belong to ${nameOf(ladder, one.player)}, who has an account.`
          : 'Both have an account.';
      refuse(`${owner} \`/player unlink\` undoes a wrong link, and \`/player merge\` joins two accounts.`);
    }
    return join(context, one, other);
  },
});

export const merge = command({
  name: 'player merge',
  help: 'Make two players one, such as two spellings of a name',
  options: {
    player: { type: 'player', help: 'The name that goes', required: true },
    into: { type: 'player', help: 'The name that stays. A member always stays', required: true },
  },
  run: async (context, { player, into }) =>
    join(context, await findPerson(context, player), await findPerson(context, into)),
});

export const unlink = command({
  name: 'player unlink',
  help: 'Undo a wrong link, merge or approved claim',
  options: {
    player: {
      type: 'player',
      help: 'The name that was linked or merged, or the player who got its games',
      required: true,
      suggest: (ladder, typed) =>
        mergesOf(ladder)
          .map(({ from, into }) => ({
            value: ladder.roster.givenName(from).slice(0, 100),
            note: `now ${ladder.roster.nameOf(into)}`,
          }))
          .filter(({ value, note }) => nameKey(value + note).includes(nameKey(typed)))
          .slice(0, 25),
    },
  },
  async run(context, { player }) {
    const { ladder } = context;
    const all = mergesOf(ladder);
    const byOldName = all.filter(({ from }) => nameKey(ladder.roster.givenName(from)) === nameKey(player));
    const holder = byOldName.length ? undefined : await findPlayer(context, player);
    const found = holder === undefined ? byOldName : all.filter(({ from }) => ladder.roster.resolve(from) === holder);
    const [first, second] = found;
    if (!first) refuse('Nothing has been linked or merged into that player. The list in the option shows what has.');
    if (!second) return part(context, first);
    const buttons = found
      .slice(0, MOST_BUTTONS)
      .map((each) => [button(context, shorten(label(ladder, each), 80), undo, [each.from, each.into])]);
    const more = found.length > MOST_BUTTONS ? ' These are the latest; for another, give its old name.' : '';
    return { text: `Which one was wrong?${more}`, buttons, private: true };
  },
});

async function join(context: Context, one: Named, other: Named): Promise<Reply> {
  const { result: made, before } = await context.writeWithRatings((change) =>
    mergePlayers(change, { from: enrol(change, one), into: enrol(change, other) }),
  );
  const { ladder, ratings } = context;
  const text = lines(showMerge(ladder, ratings, made), showOthersMoved(ladder, before, ratings, [made]));
  return { text, buttons: [[button(context, 'Undo', undo, [made.from, made.into])]] };
}

async function part(context: Context, { from, into }: Merge): Promise<Reply> {
  const { result: since, before } = await context.writeWithRatings((change) => {
    const { ladder } = change;
    undoMerge(change, { from, into });
    const mergedAt = ladder.merges.all.get(from)?.at ?? 0;
    return ladder.games
      .of(ladder.roster.resolve(into))
      .filter((game) => game.status === 'counted' && game.source.at > mergedAt).length;
  });
  const { ladder, ratings } = context;
  const holder = ladder.roster.resolve(into);
  const line = (player: number): string =>
    `${nameOf(ladder, player)}: ${count(gameCount(ladder, player), 'game')}, rated ${ratingOf(ratings, player)}`;
  const text = lines(
    `**${nameOf(ladder, from)} and ${nameOf(ladder, holder)} are two players again.**`,
    line(from),
    line(holder),
    since > 0 &&
      `${nameOf(ladder, holder)} keeps the ${count(since, 'game')} entered since. \`/game correct\` can move any.`,
    showOthersMoved(ladder, before, ratings, [{ from, into: holder }]),
  );
  return { text };
}

const hasAccount = ({ roster }: Ladder, player: number): boolean => roster.accountOf(player) !== undefined;

/** Newest first. */
const mergesOf = ({ merges }: Ladder): Merge[] => [...merges.all].map(([from, { into }]) => ({ from, into })).reverse();

const label = ({ roster }: Ladder, { from, into }: Merge): string =>
  `${roster.givenName(from)} → ${roster.nameOf(into)}`;
