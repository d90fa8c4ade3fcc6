// /player suspend and reinstate. Both answer privately: whether to tell the club is the moderators' call.

import { z } from 'zod';
import type { Change } from '../../ladder/change.js';
import { giveReason } from '../../ladder/games/rulings.js';
import type { Ladder } from '../../ladder/ladder.js';
import { heldGames, reinstate, suspend, suspensionsOf } from '../../ladder/people/fair-play.js';
import { fingerprintsOf, playersBehind, playersWith, selvesOf } from '../../ladder/people/fingerprints.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { dropFingerprints } from '../../storage/erasure.js';
import { gameCount } from '../../views/people.js';
import { showMoves } from '../../views/rating.js';
import type { Reply } from '../../views/reply.js';
import { count, firstOf, lines, listed, nameOf, plain } from '../../views/text.js';
import { action, button, command, whole } from '../core/command.js';
import { REASON } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { onLadder } from '../core/ladders.js';
import type { Person } from '../core/players.js';
import { enrol, findPerson, personSchema, suggestPlayers } from '../core/players.js';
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

const EVERYWHERE = { type: 'boolean', help: "On all of the server's ladders, and not only this one" } as const;

const extend = action({
  name: 'suspend-all',
  audience: 'moderators',
  args: z.tuple([whole, z.enum(['keep', 'void'])]),
  async run(context, number, games): Promise<Reply> {
    const player = context.ladder.roster.resolve(number);
    if (!context.ladder.isSuspended(player)) refuse('They are no longer suspended.');
    return { text: await suspendElsewhere(context, { player }, games === 'void'), private: true };
  },
});

export const suspendPlayer = command({
  name: 'player suspend',
  help: 'Keep a player from playing on this ladder or on all, and void their games if need be',
  options: {
    player: { type: 'player', help: 'Who to suspend', required: true },
    games: {
      type: 'text',
      help: 'What happens to their games so far',
      choices: { keep: 'keep: they still count', void: 'void: as if they had never played' },
    },
    reason: NOTE,
    everywhere: EVERYWHERE,
  },
  private: true,
  actions: [voidAll, extend],
  async run(context, { player, games = 'keep', reason, everywhere }) {
    const named = await findPerson(context, player);
    const voiding = games === 'void';
    if (!everywhere) return withOffer(context, named, games, await impose(context, named, voiding, reason));
    const here = await impose(context, named, voiding, reason).catch(asReply);
    return { ...here, followUps: [{ text: await suspendElsewhere(context, named, voiding, reason), private: true }] };
  },
});

function asReply(error: unknown): Reply {
  if (!(error instanceof Refusal)) throw error;
  return { text: error.text };
}

function withOffer(context: Context, named: Person, games: 'keep' | 'void', reply: Reply): Reply {
  const { ladder, directory } = context;
  const player = 'player' in named ? named.player : ladder.roster.withAccount(named.member.id);
  if (directory.ladders.length === 1 || player === undefined) return reply;
  const offer = button(context, 'Suspend on all ladders', extend, [player, games]);
  const text = lines(reply.text, "**They can still play on this server's other ladders.**");
  return { ...reply, text, buttons: [...(reply.buttons ?? []), [offer]] };
}

function suspendElsewhere(context: Context, named: Person, voiding: boolean, reason?: string): Promise<string> {
  return onOtherLadders(context, named, async (there, found) => {
    const { struck } = await there.write((change) => suspendNamed(change, found, voiding, reason));
    return struck ? `Suspended, and ${count(struck, 'game was', 'games were')} struck out.` : 'Suspended.';
  });
}

function reinstateElsewhere(context: Context, named: Person, restoring: boolean, reason?: string): Promise<string> {
  return onOtherLadders(context, named, async (there, found) => {
    await lift(there, suspendedAs(there.ladder, found), restoring, reason);
    return 'The suspension is lifted.';
  });
}

/** Gives a line for each ladder. A player without an account is found there by their name, or their fingerprint. */
async function onOtherLadders(
  context: Context,
  named: Person,
  task: (there: Context, found: Person) => Promise<string>,
): Promise<string> {
  const { roster } = context.ladder;
  const member = 'member' in named ? named.member : roster.memberOf(named.player);
  const name = 'player' in named && !roster.isForgotten(named.player) ? roster.givenName(named.player) : undefined;
  const hashes = 'player' in named ? fingerprintsOf(context.ladder, named.player) : [];
  const results: string[] = [];
  for (const listing of context.directory.ladders.filter(({ id }) => id !== context.ladderId)) {
    const result = await onLadder(context, listing, async (there) => {
      if (!there.isOpen) return 'That ladder cannot be read.';
      const [namesake] = name === undefined ? [] : there.ladder.roster.named(name);
      if (member) return task(there, { member });
      const [forgotten] = hashes.length ? playersWith(there.ladder, hashes) : [];
      if (forgotten !== undefined) return task(there, { player: forgotten });
      const isGuest = namesake !== undefined && !there.ladder.roster.accountOf(namesake);
      return isGuest ? task(there, { player: namesake }) : 'I do not know them there.';
    }).catch((error) => asReply(error).text);
    results.push(`**${plain(listing.name)}:** ${result}`);
  }
  return lines(...results) || 'This server has no other ladder.';
}

const whichWay = question({
  name: 'reinstate',
  audience: 'moderators',
  draft: z.object({ players: z.array(z.int()), reason: z.string().optional(), elsewhere: personSchema.optional() }),
  answer: (context, { players, reason, elsewhere }, answer) =>
    liftAll(context, players, elsewhere, answer === 'restore', reason),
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
    everywhere: EVERYWHERE,
  },
  private: true,
  actions: [whichWay],
  async run(context, { player, games, reason, everywhere }) {
    const { ladder } = context;
    const named = await findPerson(context, player, (each) => ladder.isSuspended(each));
    const players = suspendedAs(ladder, named);
    const elsewhere = everywhere ? named : undefined;
    const held = heldGames(ladder, suspensionsOf(ladder, players)).size;
    if (games !== undefined || (!held && !everywhere))
      return liftAll(context, players, elsewhere, games === 'restore', reason);
    const text = everywhere
      ? 'What should happen to any games that the suspensions struck out?'
      : `The suspension struck out ${count(held, 'game')}. What should happen when it is lifted?`;
    const answers = [
      { label: 'Restore the games', value: 'restore' },
      { label: 'Leave them void', value: 'void' },
      CANCEL,
    ];
    return whichWay.ask(context, { players, reason, elsewhere }, { text }, answers);
  },
});

/** The players that someone is, or was before being forgotten. */
function selvesBehind(ladder: Ladder, named: Person): number[] {
  return 'member' in named
    ? playersBehind(ladder, named.member.id)
    : selvesOf(ladder, ladder.roster.resolve(named.player));
}

function suspendNamed(
  change: Change,
  named: Person,
  voiding: boolean,
  reason?: string,
): { players: number[]; struck: number } {
  const players = [...new Set([enrol(change, named), ...selvesBehind(change.ladder, named)])];
  const struck = suspend(change, players, voiding);
  giveReason(change, players, reason);
  return { players, struck };
}

async function impose(context: Context, named: Person, voiding: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.writeWithRatings((change) => suspendNamed(change, named, voiding, reason));
  const { ladder, ratings, directory, listing } = context;
  const { players, struck } = result;
  const [player = 0, ...others] = players;
  const kept = players.reduce((sum, each) => sum + gameCount(ladder, each), 0);
  const open = ladder.games.open.filter(({ white, black }) => white === player || black === player).length;
  const text = lines(
    `**${nameOf(ladder, player)} is suspended${directory.ladders.length > 1 ? ` from ${plain(listing.name)}` : ''}.**`,
    others.length > 0 && `So is the same account as ${listed(firstOf(others, 5, (each) => nameOf(ladder, each)))}.`,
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

async function liftAll(
  context: Context,
  players: number[],
  elsewhere: Person | undefined,
  restoring: boolean,
  reason?: string,
): Promise<Reply> {
  if (!elsewhere) return lift(context, players, restoring, reason);
  const here = await lift(context, players, restoring, reason).catch(asReply);
  const text = await reinstateElsewhere(context, elsewhere, restoring, reason);
  return { ...here, private: true, followUps: [{ text, private: true }] };
}

async function lift(context: Context, players: number[], restoring: boolean, reason?: string): Promise<Reply> {
  const { result, before } = await context.writeWithRatings((change) => {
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
  await dropFingerprints(store, address, context.now);
  return { text, private: true };
}

const suspendedAs = (ladder: Ladder, named: Person): number[] =>
  selvesBehind(ladder, named).filter((each) => ladder.isSuspended(each));
