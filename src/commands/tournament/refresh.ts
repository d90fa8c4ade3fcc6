// A host works in private messages, so a public one that they have made untrue is put right from here.

import type { Round } from '../../ladder/competitions/tournaments/tournament.js';
import { actionId } from '../core/command.js';
import type { Context } from '../core/context.js';
import { refreshMessage } from '../core/refresh.js';
import { joinAction } from './entry-buttons.js';
import { findField, type MessagePlace } from './find.js';
import { messageAt } from './messages.js';
import { roundResult } from './own-games.js';

const refresh = (context: Context, place: MessagePlace, button: string, postedAt: number): Promise<void> =>
  refreshMessage(context, { channel: context.request.channel, button, postedAt }, () => messageAt(context, place));

/** After a change to the players or the settings. */
export async function refreshSignUp(context: Context, number: number): Promise<void> {
  const { rounds, at } = findField(context, number).tournament;
  if (!rounds.length) await refresh(context, [number, 0], actionId(context.ladderId, joinAction, [number, 0]), at);
}

/** After it was taken back, or its deadline moved. */
export const refreshRound = (context: Context, number: number, { id, at }: Round): Promise<void> =>
  refresh(context, [number, id], actionId(context.ladderId, roundResult, [number, id, 'win']), at);
