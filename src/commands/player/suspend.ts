// /player suspend and reinstate. Both answer privately: whether to tell the club is the moderators' call.
import { z } from 'zod';
import { giveReason } from '../../ladder/games/rulings.js';
import { fingerprint, heldGames, reinstate, suspend, suspensionsOf } from '../../ladder/people/fair-play.js';
import { refuse } from '../../ladder/refusal.js';
import { dropFingerprints } from '../../storage/erasure.js';
import { gameCount } from '../../views/people.js';
import { showMoves } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { count, lines, listed, nameOf, plain } from '../../views/text.js';
import { action, button, command, whole } from '../core/command.js';
import { REASON } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { enrol, findPerson, type Named, suggestPlayers } from '../core/players.js';
import { CANCEL, question } from '../core/question.js';

const NOTE = { ...REASON, help: 'Why, for the log. The player can read it in their own data' } as const;

const voidAll = action({
  name: 'void-all',
  audience: 'moderators',
  args: z.tuple([whole]),
  async run(context, player) {
    const { ladder } = context;
    if (!ladder.isSuspended(ladder.roster.resolve(player))) refuse('They are no longer suspended.');
    return { ...(await impose(context, { player }, true)), private: true, replace: true };
  },
});

export const suspendPlayer = command({
  name: 'player suspend',
  help: 'Keep a player from playing on this ladder, and void their games if need be',
  options: {
    player: { type: 'player', help: 'Who to suspend', required: true },
    games: {
      type: 'text',
      help: 'What happens to their games so far',
      choices: { keep: 'keep: they still count', void: 'void: as if they had never played' },
    },
    reason: NOTE,
  },
  private: true,
  actions: [voidAll],
  run: async (context, { player, games, reason }) =>
    impose(context, await findPerson(context, player), games === 'void', reason),
});

const whichWay = question({
  name: 'reinstate',
  audience: 'moderators',
  draft: z.object({ players: z.array(z.int()), reason: z.string().optional() }),
  answer: (context, { players, reason }, answer) => lift(context, players, answer === 'restore', reason),
});

export const reinstatePlayer = command({
  name: 'player reinstate',
  help: 'Lift a suspension, and restore the games that it voided',
  options: {
    player: {
      type: 'player',
      help: 'Who may play again',
      required: true,
      suggest: (ladder, typed) => suggestPlayers(ladder, typed, (player) => ladder.isSuspended(player)),
    },
    games: {
      type: 'text',
      help: 'What happens to the games that the suspension voided',
      choices: { restore: 'restore: they count again', void: 'void: they stay out' },
    },
    reason: NOTE,
  },
  private: true,
  actions: [whichWay],
  async run(context, { player, games, reason }) {
    const players = await suspendedAs(context, player);
    const { ladder } = context;
    const held = heldGames(ladder, suspensionsOf(ladder, players)).size;
    if (games !== undefined || !held) return lift(context, players, games === 'restore', reason);
    const text = `The suspension struck out ${count(held, 'game')}. What should happen when it is lifted?`;
    const answers = [
      { label: 'Restore the games', value: 'restore' },
      { label: 'Leave them void', value: 'void' },
      CANCEL,
    ];
    return whichWay.ask(context, { players, reason }, { text }, answers);
  },
});

async function impose(context: Context, named: Named, voiding: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.replay((change) => {
    const player = enrol(change, named);
    const struck = suspend(change, player, voiding);
    giveReason(change, [player], reason);
    return { player, struck };
  });
  const { ladder, ratings, directory, listing } = context;
  const { player, struck } = result;
  const kept = gameCount(ladder, player);
  const open = ladder.games.open.filter(({ white, black }) => white === player || black === player).length;
  const text = lines(
    `**${nameOf(ladder, player)} is suspended${directory.ladders.length > 1 ? ` from ${plain(listing.name)}` : ''}.**`,
    'They leave the standings, and cannot report, challenge or be paired.',
    reason && `Reason: ${plain(reason, 200)}`,
    kept > 0 && `Their ${count(kept, 'game still counts', 'games still count')}.`,
    struck > 0 && `${count(struck, 'game was', 'games were')} struck out. ${showMoves(ladder, before, ratings)}`,
    open > 0 && `${count(open, 'open game waits', 'open games wait')} for you in \`/game pending\`.`,
    `-# \`/player reinstate\` lifts it${struck ? ', and can restore the games' : ''}. They have not been notified.`,
  );
  return {
    text,
    buttons: kept ? [[button(context, `Void their ${count(kept, 'game')}`, voidAll, [player], 'danger')]] : [],
  };
}

async function lift(context: Context, players: number[], restoring: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.replay((change) => {
    const lifted = reinstate(
      change,
      players.map((player) => change.ladder.roster.resolve(player)),
      restoring,
    );
    giveReason(change, players, reason);
    return lifted;
  });
  const { ladder, ratings, store, address } = context;
  const { restored, held } = result;
  const text = lines(
    `**The suspension of ${listed(players.map((player) => nameOf(ladder, player)))} is lifted.**`,
    restored > 0 && `${count(restored, 'game was', 'games were')} restored. ${showMoves(ladder, before, ratings)}`,
    held > 0 && `${count(held, 'game stays', 'games stay')} out while the opponent is suspended.`,
    !restored && !held && 'No rating moved.',
  );
  await dropFingerprints(store, address);
  return { text, private: true };
}

/** A member who was forgotten while suspended is still found by their mention. */
async function suspendedAs(context: Context, text: string): Promise<number[]> {
  const { ladder } = context;
  const { roster, barred } = ladder;
  const named = await findPerson(context, text, (player) => ladder.isSuspended(player));
  const account = 'member' in named ? named.member.id : roster.accountOf(named.player);
  const numbers = [
    'player' in named ? named.player : undefined,
    account ? barred.get(fingerprint(account)) : undefined,
  ];
  return numbers
    .flatMap((each) => (each === undefined ? [] : roster.resolve(each)))
    .filter((each) => ladder.isSuspended(each));
}
