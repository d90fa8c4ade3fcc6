// A game's message, with the buttons that its state calls for.

import { z } from 'zod';
import { DAY } from '../engine/game.js';
import { isOpen, isRated, type LadderGame } from '../ladder/games/games.js';
import { findGame } from '../ladder/games/rulings.js';
import {
  answererOf,
  checkMayGiveReason,
  confirmGame,
  confirmSeries,
  disputeGame,
  explainDispute,
  mayDispute,
  seriesUpTo,
} from '../ladder/games/waiting.js';
import type { Ladder } from '../ladder/ladder.js';
import { refuse } from '../ladder/refusal.js';
import type { Directory } from '../storage/directory.js';
import { findListing } from '../storage/listings.js';
import { lines, type Optional, roleMention, small, type Text, t, userText } from '../text/text.js';
import { GAME_STATES, gameLine, gameView } from '../views/game.js';
import type { Reply } from '../views/reply.js';
import { rematch } from './challenge-buttons.js';
import { type Action, action, actionId, button, OUTDATED, whole } from './core/command.js';
import { REASON } from './core/common-options.js';
import type { Context } from './core/context.js';
import { form } from './core/form.js';
import { flagDispute } from './core/moderator-notices.js';
import { why } from './explain.js';
import { showGame } from './game/pending.js';

/** What a message needs to know. A `Context` will do, and so will a job's. */
export interface MessageContext {
  ladder: Ladder;
  ladderId: number;
  now: number;
  /** If given, a game says which ladder it is on where the server has several. */
  directory?: Directory;
}

export function gameMessage(context: MessageContext, number: number, state?: Text): Reply {
  const { ladder, now } = context;
  const game = ladder.games.get(number);
  const answerer = answererOf(ladder, game);
  const account = answerer === undefined ? undefined : ladder.roster.accountOf(answerer);
  const isAsking = game.status === 'waiting' && account !== undefined;
  const isDisputed = game.status === 'disputed';
  const isForModerator = isOpen(game) && !isAsking;
  const series = isAsking ? seriesUpTo(ladder, game) : [];
  const earlier = series.filter((each) => each !== game);
  const confirmsAll: ConfirmAllArgs = [game.source.at, number, ...earlier.map((each) => each.number)];
  const row = [
    isAsking && button(context, t('Confirm'), confirm, [number, game.source.at], 'success'),
    earlier.length > 0 &&
      button(context, t('Confirm all {count}', { count: earlier.length + 1 }), confirmAll, confirmsAll, 'success'),
    isRated(game) && button(context, t('Why?'), why, [number]),
    account && mayDispute(ladder, game, now) && button(context, t('Dispute'), dispute, [number]),
    isDisputed &&
      account &&
      !ladder.reports.disputeReason(number) &&
      button(context, t('Add a reason'), reasonForm.opener, [number]),
    isForModerator && button(context, t('Settle (moderators)'), settleDispute, [number]),
    offersRematch(ladder, game, now) && button(context, t('Rematch'), rematch, [number]),
  ].filter((each) => typeof each === 'object');
  return {
    text: lines(
      gameView(ladder, game, now, state),
      gamesUnder(t('Also waiting:'), ladder, earlier),
      whichLadder(context),
    ),
    buttons: row.length ? [row] : [],
    notify: isAsking ? [account] : [],
  };
}

const gamesUnder = (heading: Text, ladder: Ladder, games: LadderGame[]): Optional =>
  games.length > 0 && lines(heading, ...games.map((game) => gameLine(ladder, game, '')));

/** Result buttons mean a rated game between two members, and an event pairs its own games. */
function offersRematch({ roster }: Ladder, game: LadderGame, now: number): boolean {
  const isAgreeable = game.status === 'counted' || game.status === 'waiting';
  const isCasual = game.kind === 'rated' && game.event === undefined;
  const areMembers = [game.white, game.black].every((player) => roster.accountOf(player));
  return isAgreeable && isCasual && areMembers && now - game.at < DAY;
}

export function whichLadder({ directory, ladderId }: MessageContext): Text | undefined {
  const listing = directory && directory.ladders.length > 1 ? findListing(directory, ladderId) : undefined;
  return listing && small(t('Ladder: {name}', { name: userText(listing.name) }));
}

/** A button that confirms carries when its game was reported, because a restore can give a later game the same number. */
function findReported(ladder: Ladder, number: number, reportedBy: number): LadderGame {
  const game = findGame(ladder, number);
  return game.source.at <= reportedBy ? game : refuse(OUTDATED);
}

export const confirm: Action<[number, number?]> = action({
  name: 'confirm',
  audience: 'members',
  args: z.tuple([whole, whole.optional()]),
  async run(context, number, reportedAt = Infinity) {
    await context.write((change) => confirmGame(change, findReported(change.ladder, number, reportedAt)));
    return redrawn(context, number);
  },
});

type ConfirmAllArgs = [lastReportedAt: number, last: number, ...earlier: number[]];

/** It carries the games that were shown, so that it confirms none that the member has not seen. */
const confirmAll: Action<ConfirmAllArgs> = action({
  name: 'confirm-all',
  audience: 'members',
  args: z.tuple([whole, whole], whole),
  async run(context, lastReportedAt, last, ...others) {
    const confirmed = await context.write((change) => {
      const games = [...others, last].map((number) => findReported(change.ladder, number, lastReportedAt));
      return confirmSeries(change, games);
    });
    const message = redrawn(context, last);
    const earlier = confirmed.filter(({ number }) => number !== last);
    return { ...message, text: lines(message.text, gamesUnder(t('Also confirmed:'), context.ladder, earlier)) };
  },
});

export const dispute: Action<[number]> = action({
  name: 'dispute',
  audience: 'members',
  args: z.tuple([whole]),
  async run(context, number) {
    const { directory, outside, request } = context;
    const role = directory.moderatorRole;
    const canNotify = role !== null && outside.servers.mayMention(request.server, role, request.channel);
    const isNewDispute = await context.write((change) =>
      disputeGame(change, findGame(change.ladder, number), canNotify),
    );
    if (isNewDispute && !canNotify) await flagDispute(context);
    const followUps = isNewDispute && canNotify ? [notifyModerators(context, number, role)] : [];
    return { ...redrawn(context, number), followUps };
  },
});

const reasonForm = form({
  name: 'dispute-reason',
  audience: 'members',
  args: z.tuple([whole]),
  title: t('Your reason'),
  fields({ ladder, me }: Context, number: number) {
    checkMayGiveReason(ladder, findGame(ladder, number), me);
    const label = t('What is wrong with the report?');
    const help = t("It goes to the moderators, and into the ladder's log.");
    return { reason: { type: 'text', label, help, required: true, long: true, max: REASON.max } } as const;
  },
  async submit(context, { reason }, number): Promise<Reply> {
    await context.write((change) => explainDispute(change, findGame(change.ladder, number), reason));
    return {
      ...redrawn(context, number),
      followUps: [{ text: t('The moderators will see your reason.'), private: true }],
    };
  },
});

const settleDispute: Action<[number]> = action({
  name: 'disputed',
  audience: 'moderators',
  args: z.tuple([whole]),
  async run(context, number) {
    const isStillOpen = isOpen(findGame(context.ladder, number));
    return isStillOpen ? showGame(context, number) : redrawn(context, number);
  },
});

/** The ids of the buttons by which a game's messages are known in a channel, while they ask for an answer. */
export const answerIds = ({ ladderId }: MessageContext, number: number): string[] =>
  [dispute, settleDispute].map((target) => actionId(ladderId, target, [number]));

function redrawn(context: Context, number: number): Reply {
  const state = context.ladder.games.get(number).status === 'counted' ? GAME_STATES.confirmed : undefined;
  return { ...gameMessage(context, number, state), replace: true };
}

/** A message of its own, because an edit notifies nobody. */
function notifyModerators(context: Context, number: number, role: string): Reply {
  const { ladder, request } = context;
  const game = gameLine(ladder, ladder.games.get(number), '');
  const text = t('{moderators}: {name} disputes {game}.', {
    moderators: roleMention(role),
    name: userText(request.member.name),
    game,
  });
  return { text: lines(text, whichLadder(context)), notifyRole: role };
}
