// /challenge, and finding a game: open challenges and suggested opponents.

import { z } from 'zod';
import { noteChannel } from '../ladder/collecting/channels.js';
import type { OpenChallenge } from '../ladder/competitions/challenges.js';
import {
  challengeAnyone,
  isOnOffer,
  takeOpenChallenge,
  withdrawOpenChallenge,
} from '../ladder/competitions/challenging.js';
import { sitsAt } from '../ladder/competitions/seating.js';
import { refuse } from '../ladder/refusal.js';
import { suggestionsPage } from '../pages/suggestions.js';
import { lines, slash, type Text, t, userText } from '../text/text.js';
import { openChallengeView } from '../views/challenge.js';
import type { Reply } from '../views/reply.js';
import { suggestionsText } from '../views/suggestions.js';
import { acceptance, challengeMember, challengeMessage } from './challenge-buttons.js';
import { type Action, action, actionId, button, buttonRows, command, OUTDATED, whole } from './core/command.js';
import type { Context } from './core/context.js';
import { refreshMessage } from './core/refresh.js';
import { learning, withTrack } from './forecasts.js';
import { whichLadder } from './game-buttons.js';

const LONGEST_NAME_ON_BUTTON = 24;

export const challenge = command({
  name: 'challenge',
  help: t('Ask someone for a game, or anyone'),
  options: { opponent: { type: 'member', help: t('Who you want to play. Leave it out to ask anyone') } },
  run: (context, { opponent }) => (opponent ? challengeMember(context, opponent) : askAnyone(context)),
});

const findOpen = ({ ladder }: Context, number: number): OpenChallenge =>
  ladder.challenges.open[number - 1] ?? refuse(OUTDATED);

async function askAnyone(context: Context): Promise<Reply> {
  const { member, channel } = context.request;
  const number = await context.write((change) => {
    noteChannel(change, channel);
    return challengeAnyone(change, member);
  });
  return openChallengeMessage(context, number);
}

/** Taken from the list, it gets a new message, so its own must stop offering it. */
async function closeOwnMessage(context: Context, open: OpenChallenge): Promise<void> {
  const { ladder, ladderId, now } = context;
  const channel = ladder.collected.channelAt(open.at);
  if (!channel) return;
  const posted = { channel, button: actionId(ladderId, withdraw, [open.number]), postedAt: open.at };
  await refreshMessage(context, posted, () => ({ text: openChallengeView(ladder, open, now) }));
}

async function openChallengeMessage(context: Context, number: number): Promise<Reply> {
  const { ladder, now } = context;
  const open = findOpen(context, number);
  if (typeof open.end === 'object') return challengeMessage(context, open.end.number);
  const row = [
    button(context, t('Accept', {}, 'a challenge'), take, [number, 'message'], 'success'),
    button(context, t('Withdraw'), withdraw, [number]),
  ];
  const text = lines(openChallengeView(ladder, open, now), whichLadder(context));
  return { text, buttons: isOnOffer(ladder, open, now) ? [row] : [] };
}

/** It is pressed under the challenge's own message, or in the private list of `Find a game`. */
const take: Action<[number, 'message' | 'list']> = action({
  name: 'take-challenge',
  audience: 'members',
  args: z.tuple([whole, z.enum(['message', 'list'])]),
  async run(context, number, from) {
    const isTaken = await context.write((change) => {
      const isFirst = takeOpenChallenge(change, context.request.member, findOpen(context, number));
      if (isFirst) noteChannel(change, context.request.channel);
      return isFirst;
    });
    const message = await openChallengeMessage(context, number);
    const replace = from === 'message';
    const open = findOpen(context, number);
    if (isTaken && from === 'list') await closeOwnMessage(context, open);
    const agreed = typeof open.end === 'object' ? open.end : undefined;
    if (agreed && isTaken) return { ...message, replace, followUps: [acceptance(context, agreed)] };
    const isTooLate = agreed && !sitsAt(context.ladder, agreed, context.me);
    if (!isTooLate) return { ...message, replace, private: !replace };
    const text = t('Someone else was quicker. {challenge} makes your own.', { challenge: slash('challenge') });
    return replace ? { ...message, replace, followUps: [{ text, private: true }] } : { text, private: true };
  },
});

const withdraw: Action<[number]> = action({
  name: 'withdraw-challenge',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    await context.write((change) => withdrawOpenChallenge(change, findOpen(context, number)));
    return { ...(await openChallengeMessage(context, number)), replace: true };
  },
});

const anyone = action({ name: 'challenge-anyone', audience: 'members', args: z.tuple([]), run: askAnyone });

/** A player who presses it under their own name is offered opponents instead. */
export const challengePlayer: Action<[number]> = action({
  name: 'challenge-player',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const { ladder, outside, request } = context;
    const player = ladder.roster.resolve(number);
    if (player === context.me) return findOpponent.run(context);
    const account = ladder.roster.accountOf(player);
    const opponent = account === undefined ? undefined : await outside.servers.member(request.server, account);
    return challengeMember(context, opponent ?? refuse(t('That player is no longer in this server.')));
  },
});

export const findOpponent: Action<[]> = action({
  name: 'find-game',
  audience: 'members',
  args: z.tuple([]),
  async run(context) {
    const { ladder, me, now } = context;
    const page = await withTrack(
      context,
      ({ forecaster }) => suggestionsPage(ladder, forecaster, me, now),
      learning(context),
    );
    const short = (player: number): Text => userText(ladder.roster.nameOf(player), LONGEST_NAME_ON_BUTTON);
    const toAccept = page.open.map(({ player, openChallenge }) =>
      button(context, t('Play {name}', { name: short(player) }), take, [openChallenge, 'list'], 'success'),
    );
    const toChallenge = page.suggested.map(({ player }) =>
      button(context, t('Challenge {name}', { name: short(player) }), challengePlayer, [player]),
    );
    const rows = [toAccept, toChallenge, [button(context, t('Ask anyone'), anyone, [])]];
    return {
      text: lines(suggestionsText(page), whichLadder(context)),
      buttons: buttonRows(...rows),
      private: true,
    };
  },
});
