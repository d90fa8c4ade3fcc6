import { z } from 'zod';
import type { Ladder } from '../../ladder/ladder.js';
import {
  claimPlayer,
  isClaimable,
  isNewcomer,
  lookalikes,
  openClaims,
  refusedClaim,
} from '../../ladder/people/claims.js';
import { closeClaims } from '../../ladder/people/merges.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { shorten } from '../../text/characters.js';
import { showRecord } from '../../views/people.js';
import type { Button, Reply } from '../../views/reply.js';
import { lines, nameOf, plain } from '../../views/text.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import type { Option } from '../core/options.js';
import { identify, suggestPlayers, unknown } from '../core/players.js';

const ANYONE = -1;
const HOW = 'Start typing it in the `player` option of `/account claim`, and pick it from the list.';

/** An option that names a player without an account. */
export const NAME_ONLY = {
  type: 'player',
  suggest: (ladder: Ladder, typed: string) => suggestPlayers(ladder, typed, (player) => isClaimable(ladder, player)),
} as const satisfies Partial<Option>;

const accept = action({
  name: 'claim',
  audience: 'members',
  args: z.tuple([whole, whole]),
  async run(context, offeredTo, player) {
    if (offeredTo !== ANYONE && context.ladder.roster.resolve(offeredTo) !== context.me) {
      refuse('That was offered to another member. `/account claim` asks for your own earlier games.');
    }
    return ask(context, player);
  },
});

const withdraw = action({
  name: 'unclaim',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, wanted): Promise<Reply> {
    await context.write((change) => {
      const isOpen = openClaims(change.ladder).some(
        ({ claimant, player }) => claimant === context.me && player === wanted,
      );
      if (!isOpen) refuse('That claim no longer waits. `/account claim` shows where you stand.');
      closeClaims(change, (claimant) => claimant === context.me);
    });
    return { text: 'Your claim is withdrawn.', private: true, replace: true };
  },
});

export const claim = command({
  name: 'account claim',
  help: 'Ask for the games that you played before the club came to Discord',
  options: { player: { ...NAME_ONLY, help: "Your name in the club's earlier results" } },
  private: true,
  actions: [accept, withdraw],
  async run(context, { player }) {
    if (player === undefined) return whereIStand(context);
    const { ladder } = context;
    const named = await identify(context, player, (each) => isClaimable(ladder, each));
    if ('player' in named) return ask(context, named.player);
    return whereIStand(context, 'name' in named ? named.name : named.member.name);
  },
});

/** Adds to a game's reply an offer for each newcomer in it whose name is like one from the earlier results. */
export async function withClaimOffers(context: Context, game: number, reply: Reply): Promise<Reply> {
  const { ladder } = context;
  const { white, black } = ladder.games.get(game);
  const offers: Reply[] = [];
  for (const newcomer of [white, black].filter((player) => isNewcomer(ladder, player))) {
    const alike = await paced(lookalikes(ladder, ladder.roster.givenName(newcomer), newcomer));
    // Only whoever asked can be told privately.
    const lead = `${nameOf(ladder, newcomer)}, have you played here before?`;
    if (alike.length) offers.push({ ...offer(context, lead, alike, newcomer), private: newcomer === context.me });
  }
  return offers.length ? { ...reply, followUps: [...(reply.followUps ?? []), ...offers] } : reply;
}

async function ask(context: Context, player: number): Promise<Reply> {
  await context.write((change) => claimPlayer(change, context.request.member, player));
  return waiting(context, context.ladder.roster.resolve(player));
}

function waiting(context: Context, player: number): Reply {
  const { ladder, ratings, isModerator } = context;
  const text = lines(
    `**You have asked for the games of ${nameOf(ladder, player)}**`,
    `${showRecord(ladder, ratings, player)}.`,
    isModerator ? 'Approve it in `/game pending`.' : 'They become yours once a moderator approves.',
    'You can play on meanwhile: your new games will join them.',
  );
  return { text, private: true, buttons: [[button(context, 'Withdraw', withdraw, [player])]] };
}

/** `typed` is a name that nobody has. */
async function whereIStand(context: Context, typed?: string): Promise<Reply> {
  const { ladder, me, request, listing } = context;
  const open = openClaims(ladder).find(({ claimant }) => claimant === me);
  if (open && typed === undefined) return waiting(context, open.player);
  if (!ladder.roster.numbers.some((player) => isClaimable(ladder, player))) {
    const elsewhere = context.directory.ladders.length > 1 ? ' The `ladder` option looks at another.' : '';
    return {
      text: `${plain(listing.name)} has no players without an account, so there is nothing to claim.${elsewhere}`,
    };
  }
  const refused = me === undefined || typed !== undefined ? undefined : refusedClaim(ladder, me);
  if (refused !== undefined) {
    return {
      text: `Your claim on ${nameOf(ladder, refused)} was not approved. Ask a moderator about it, or claim another name. ${HOW}`,
    };
  }
  const alike = await paced(lookalikes(ladder, typed ?? request.member.name, me));
  if (alike.length) return offer(context, alike.length > 1 ? 'Is one of these you?' : 'Is this you?', alike, ANYONE);
  return { text: lines(typed === undefined ? 'Under what name did you play?' : unknown(ladder, typed), HOW) };
}

function offer(context: Context, lead: string, players: number[], offeredTo: number): Reply {
  const { ladder, ratings } = context;
  const choice = (player: number): Button =>
    button(context, `I am ${shorten(ladder.roster.nameOf(player), 40)}`, accept, [offeredTo, player], 'primary');
  const text = lines(
    lead,
    ...players.map((player) => `**${nameOf(ladder, player)}**: ${showRecord(ladder, ratings, player)}`),
    '-# A moderator approves, and then the games are yours. `/account claim` takes any other name.',
  );
  return { text, buttons: [players.map(choice)] };
}
