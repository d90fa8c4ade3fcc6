import type { Reply } from '../../views/reply.js';
import type { Context } from './context.js';

/** How one of the bot's messages is found again. */
interface Posted {
  channel: string;
  /** The id of a button that it has. */
  button: string;
  postedAt: number;
}

/** Puts right a public message that was made untrue from elsewhere. One try is enough: any press on it does so too. */
export async function refreshMessage(
  { outside, request, language }: Context,
  { channel, button, postedAt }: Posted,
  compose: () => Reply | Promise<Reply>,
): Promise<void> {
  try {
    for (const id of await outside.servers.findAround(channel, [button], postedAt)) {
      await outside.servers.edit(channel, id, { ...(await compose()), language });
    }
  } catch (err) {
    outside.log.warn({ err, server: request.server }, 'an outdated message was left as it is');
  }
}
