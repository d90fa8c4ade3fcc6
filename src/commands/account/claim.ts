import { z } from 'zod';
import { nameOf } from '../../ladder/naming.js';
import {
  claimPlayer,
  isClaimable,
  isNewcomer,
  lookalikes,
  openClaims,
  refusedClaim,
} from '../../ladder/people/claiming.js';
import { closeClaims } from '../../ladder/people/merging.js';
import { refuse } from '../../ladder/refusal.js';
import { bold, code, inline, lines, sentences, slash, small, type Text, t, userText } from '../../text/text.js';
import { showRecord } from '../../views/people.js';
import type { Button, Reply } from '../../views/reply.js';
import { action, button, command, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { identify, NAME_ONLY, unknown } from '../core/players.js';

const ANYONE = -1;
const HOW_TO_CLAIM = t('Start typing it in the {option} option of {claim}, and pick it from the list.', {
  option: code('player'),
  claim: slash('account claim'),
});

const accept = action({
  name: 'claim',
  audience: 'members',
  args: z.tuple([whole, whole]),
  async run(context, offeredTo, player) {
    if (offeredTo !== ANYONE && context.ladder.roster.resolve(offeredTo) !== context.me) {
      refuse(
        t('That was offered to another member. {claim} asks for your own earlier games.', {
          claim: slash('account claim'),
        }),
      );
    }
    return makeClaim(context, player);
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
      if (!isOpen)
        refuse(t('That claim no longer waits. {claim} shows where you stand.', { claim: slash('account claim') }));
      closeClaims(change, (claimant) => claimant === context.me);
    });
    return { text: t('Your claim is withdrawn.'), private: true, replace: true };
  },
});

export const claim = command({
  name: 'account claim',
  help: t('Ask for the games that you played before the club came to Discord'),
  options: { player: { ...NAME_ONLY, help: t("Your name in the club's earlier results") } },
  private: true,
  async run(context, { player }) {
    if (player === undefined) return claimStatus(context);
    const { ladder } = context;
    const named = await identify(context, player, (each) => isClaimable(ladder, each));
    if ('player' in named) return makeClaim(context, named.player);
    return claimStatus(context, 'name' in named ? named.name : named.member.name);
  },
});

/** Adds to a game's reply an offer for each newcomer in it whose name is like one from the earlier results. */
export async function withClaimOffers(context: Context, game: number, reply: Reply): Promise<Reply> {
  const { ladder } = context;
  const { white, black } = ladder.games.get(game);
  const offers: Reply[] = [];
  for (const newcomer of [white, black].filter((player) => isNewcomer(ladder, player, game))) {
    const alike = await context.pacer.run(lookalikes(ladder, ladder.roster.givenName(newcomer), newcomer));
    if (!alike.length) continue;
    const question = t('{name}, have you played here before?', { name: nameOf(ladder, newcomer) });
    // Only whoever asked can be told privately.
    offers.push({ ...offer(context, question, alike, newcomer), private: newcomer === context.me });
  }
  return offers.length ? { ...reply, followUps: [...(reply.followUps ?? []), ...offers] } : reply;
}

async function makeClaim(context: Context, player: number): Promise<Reply> {
  await context.write((change) => claimPlayer(change, context.request.member, player));
  return showOpenClaim(context, context.ladder.roster.resolve(player));
}

function showOpenClaim(context: Context, player: number): Reply {
  const { ladder, ratings, isModerator } = context;
  const text = lines(
    t('<b>You have asked for the games of {name}</b>', { name: nameOf(ladder, player) }),
    inline`${showRecord(ladder, ratings, player)}.`,
    isModerator
      ? t('Approve it in {pending}.', { pending: slash('game pending') })
      : t('They become yours once a moderator approves.'),
    t('You can play on meanwhile: your new games will join them.'),
  );
  return { text, private: true, buttons: [[button(context, t('Withdraw', {}, 'a claim'), withdraw, [player])]] };
}

/** `typed` is a name that nobody has. */
async function claimStatus(context: Context, typed?: string): Promise<Reply> {
  const { ladder, me, request, listing } = context;
  const open = openClaims(ladder).find(({ claimant }) => claimant === me);
  if (open && typed === undefined) return showOpenClaim(context, open.player);
  if (!ladder.roster.numbers.some((player) => isClaimable(ladder, player))) {
    const text = sentences(
      t('{ladder} has no players without an account, so there is nothing to claim.', {
        ladder: userText(listing.name),
      }),
      context.directory.ladders.length > 1 && t('The {option} option looks at another.', { option: code('ladder') }),
    );
    return { text };
  }
  const refused = me !== undefined && typed === undefined ? refusedClaim(ladder, me) : undefined;
  if (refused !== undefined) {
    const refusal = t('Your claim on {name} was not approved. Ask a moderator about it, or claim another name.', {
      name: nameOf(ladder, refused),
    });
    return { text: sentences(refusal, HOW_TO_CLAIM) };
  }
  const alike = await context.pacer.run(lookalikes(ladder, typed ?? request.member.name, me));
  if (alike.length)
    return offer(context, alike.length > 1 ? t('Is one of these you?') : t('Is this you?'), alike, ANYONE);
  return {
    text: lines(typed === undefined ? t('Under what name did you play?') : unknown(ladder, typed), HOW_TO_CLAIM),
  };
}

function offer(context: Context, question: Text, players: number[], offeredTo: number): Reply {
  const { ladder, ratings } = context;
  const choice = (player: number): Button =>
    button(context, t('I am {name}', { name: nameOf(ladder, player) }), accept, [offeredTo, player], 'primary');
  const text = lines(
    question,
    ...players.map((player) => inline`${bold(nameOf(ladder, player))}: ${showRecord(ladder, ratings, player)}`),
    small(
      t('A moderator approves, and then the games are yours. {claim} takes any other name.', {
        claim: slash('account claim'),
      }),
    ),
  );
  return { text, buttons: [players.map(choice)] };
}
