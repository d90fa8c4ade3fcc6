// /player link, merge and unlink: each moves games between players, replays what follows and says who moved.

import { z } from 'zod';
import type { Ladder } from '../../ladder/ladder.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameOf } from '../../ladder/naming.js';
import { isClaimable } from '../../ladder/people/claiming.js';
import { type Merge, mergePlayers, undoMerge } from '../../ladder/people/merging.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { inline, lines, sentences, slash, type Text, t } from '../../text/text.js';
import { showGamesAndRating, showMerge, showOthersMoved } from '../../views/people.js';
import type { Reply } from '../../views/reply.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import type { Suggestion } from '../core/options.js';
import {
  enrol,
  findPerson,
  findPlayer,
  NAME_ONLY,
  type Named,
  suggestPlayers,
  UnknownMember,
} from '../core/players.js';

const MOST_BUTTONS = 5;

const undo = action({
  name: 'unlink',
  audience: 'moderators',
  args: z.tuple([whole, whole]),
  run: (context, from, into) => separate(context, { from, into }),
});

export const link = command({
  name: 'player link',
  help: t('Give a member the games of an imported name'),
  options: {
    player: { ...NAME_ONLY, help: t('The name without an account'), required: true },
    member: {
      type: 'player',
      help: t('The member who played those games. If they are not listed, type any name, then pick them'),
      required: true,
      suggest: (ladder, typed) => suggestPlayers(ladder, typed, (player) => hasAccount(ladder, player)),
    },
  },
  async run(context, options) {
    const { ladder } = context;
    const one = await findPerson(context, options.player, (player) => isClaimable(ladder, player));
    const other = await findPerson(context, options.member, (player) => hasAccount(ladder, player));
    const members = [one, other].filter((named) => 'member' in named || hasAccount(ladder, named.player));
    if (!members.length) {
      const problem = t('Neither has an account. For two spellings of one name, use {merge}.', {
        merge: slash('player merge'),
      });
      throw new UnknownMember(problem, options.member);
    }
    if (members.length > 1) {
      const owner =
        'player' in one
          ? t('Those games belong to {name}, who has an account.', { name: nameOf(ladder, one.player) })
          : t('Both have an account.');
      const remedy = t('{unlink} undoes a wrong link, and {merge} joins two accounts.', {
        unlink: slash('player unlink'),
        merge: slash('player merge'),
      });
      refuse(sentences(owner, remedy));
    }
    return join(context, one, other);
  },
});

export const merge = command({
  name: 'player merge',
  help: t('Make two players one, such as two spellings of a name'),
  options: {
    player: { type: 'player', help: t('The name that goes'), required: true },
    into: { type: 'player', help: t('The name that stays. A member always stays'), required: true },
  },
  run: async (context, { player, into }) =>
    join(context, await findPerson(context, player), await findPerson(context, into)),
});

export const unlink = command({
  name: 'player unlink',
  help: t('Undo a wrong link, merge or approved claim'),
  options: {
    player: {
      type: 'player',
      help: t('The name that was linked or merged, or the player who got its games'),
      required: true,
      suggest: suggestMerges,
    },
  },
  async run(context, { player }) {
    const { ladder } = context;
    const all = mergesOf(ladder);
    const byOldName = all.filter(({ from }) => nameKey(ladder.roster.givenName(from)) === nameKey(player));
    const holder = byOldName.length ? undefined : await findPlayer(context, player);
    const found = holder === undefined ? byOldName : all.filter(({ from }) => ladder.roster.resolve(from) === holder);
    const [first, second] = found;
    if (!first) refuse(t('Nothing has been linked or merged into that player. The list in the option shows what has.'));
    if (!second) return separate(context, first);
    const buttons = found
      .slice(0, MOST_BUTTONS)
      .map((each) => [button(context, mergeLabel(ladder, each), undo, [each.from, each.into])]);
    const text = sentences(
      t('Which one was wrong?'),
      found.length > MOST_BUTTONS && t('These are the latest; for another, give its old name.'),
    );
    return { text, buttons, private: true };
  },
});

async function join(context: Context, one: Named, other: Named): Promise<Reply> {
  const { result: made, before } = await context.writeWithRatings((change) =>
    mergePlayers(change, { from: enrol(change, one), into: enrol(change, other) }),
  );
  const { ladder, ratings } = context;
  const text = lines(showMerge(ladder, ratings, made), showOthersMoved(ladder, before, ratings, [made]));
  return { text, buttons: [[button(context, t('Undo'), undo, [made.from, made.into])]] };
}

async function separate(context: Context, { from, into }: Merge): Promise<Reply> {
  const { result: gamesSince, before } = await context.writeWithRatings((change) => {
    const { ladder } = change;
    undoMerge(change, { from, into });
    const mergedAt = ladder.merges.all.get(from)?.at ?? 0;
    return ladder.games
      .of(ladder.roster.resolve(into))
      .filter((game) => game.status === 'counted' && game.source.at > mergedAt).length;
  });
  const { ladder, ratings } = context;
  const holder = ladder.roster.resolve(into);
  const line = (player: number): Text =>
    inline`${nameOf(ladder, player)}: ${showGamesAndRating(ladder, ratings, player)}`;
  const text = lines(
    t('<b>{one} and {another} are two players again.</b>', {
      one: nameOf(ladder, from),
      another: nameOf(ladder, holder),
    }),
    line(from),
    line(holder),
    gamesSince > 0 &&
      t('{name} keeps {games, plural, one {the # game} other {the # games}} entered since. {correct} can move any.', {
        name: nameOf(ladder, holder),
        games: gamesSince,
        correct: slash('game correct'),
      }),
    showOthersMoved(ladder, before, ratings, [{ from, into: holder }]),
  );
  return { text };
}

const hasAccount = ({ roster }: Ladder, player: number): boolean => roster.accountOf(player) !== undefined;

/** Newest first. */
const mergesOf = ({ merges }: Ladder): Merge[] => [...merges.all].map(([from, { into }]) => ({ from, into })).reverse();

const mergeLabel = (ladder: Ladder, { from, into }: Merge): Text =>
  inline`${nameOf(ladder, from)} → ${nameOf(ladder, into)}`;

/** Either of a merge's two names finds it. */
function suggestMerges(ladder: Ladder, typed: string): Suggestion[] {
  const { roster } = ladder;
  const wanted = nameKey(typed);
  const matches = ({ from, into }: Merge): boolean =>
    [roster.givenName(from), roster.nameOf(into)].some((name) => nameKey(name).includes(wanted));
  return mergesOf(ladder)
    .filter(matches)
    .slice(0, MOST_CHOICES)
    .map(({ from, into }) => ({
      value: roster.givenName(from).slice(0, 100),
      note: t('now {name}', { name: nameOf(ladder, into) }),
    }));
}
