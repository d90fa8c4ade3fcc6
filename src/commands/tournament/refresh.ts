// A host works in private messages, so a public one that they have made untrue is put right from here.
import type { Round } from '../../ladder/competitions/tournaments/tournament.js';
import { actionId } from '../core/command.js';
import type { Context } from '../core/context.js';
import { joinAction } from './entry-buttons.js';
import { findField, type Place } from './find.js';
import { messageAt } from './messages.js';
import { roundResult } from './own-games.js';

/** `button` is one that the message has. It is worth no more than a try: any press brings the message up to date too. */
async function refresh(context: Context, place: Place, button: string, postedAt: number): Promise<void> {
  const { outside, request } = context;
  try {
    for (const id of await outside.servers.findAround(request.channel, [button], postedAt)) {
      const message = await messageAt(context, place);
      await outside.servers.edit(request.channel, id, { ...message, language: context.language });
    }
  } catch (err) {
    outside.log.warn({ err, server: request.server }, "a tournament's message was left as it is");
  }
}

/** After a change to the players or the settings. */
export async function refreshSignUp(context: Context, number: number): Promise<void> {
  const { rounds, at } = findField(context, number).tournament;
  if (!rounds.length) await refresh(context, [number, 0], actionId(context.ladderId, joinAction, [number, 0]), at);
}

/** After it was taken back, or its deadline moved. */
export const refreshRound = (context: Context, number: number, { id, at }: Round): Promise<void> =>
  refresh(context, [number, id], actionId(context.ladderId, roundResult, [number, id, 'win']), at);
