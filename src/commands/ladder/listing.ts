// What the server's list of ladders says about one of them, and changes to that.

import { isDeepStrictEqual } from 'node:util';
import type { Directory } from '../../storage/directory.js';
import { findListing } from '../../storage/listings.js';
import { channelMention, type Text, t, userText } from '../../text/text.js';
import type { ListingSettings } from '../../views/settings.js';
import type { Context } from '../core/context.js';

export function listingSettingsOf(directory: Directory, id: number): ListingSettings {
  const { name, channels } = findListing(directory, id);
  return { name, channels, isFirst: directory.ladders[0].id === id, moderatorRole: directory.moderatorRole };
}

/** Says which ladder a channel was taken from. */
export function showTakenChannel(before: Directory, id: number, channel: string | undefined): Text | undefined {
  if (channel === undefined) return undefined;
  const owner = before.ladders.find((other) => other.id !== id && other.channels.includes(channel));
  return (
    owner &&
    t('{channel} no longer belongs to {ladder}.', { channel: channelMention(channel), ladder: userText(owner.name) })
  );
}

/** Leaves a line in the log of each ladder that an edit touched. The edit stands even if one cannot be written. */
export async function logListingChanges(context: Context, before: Directory, after: Directory): Promise<void> {
  const { store, request, outside } = context;
  for (const { id } of before.ladders) {
    const was = listingSettingsOf(before, id);
    const now = listingSettingsOf(after, id);
    const changed = (Object.keys(now) as (keyof ListingSettings)[]).filter(
      (key) => !isDeepStrictEqual(was[key], now[key]),
    );
    if (!changed.length) continue;
    await store
      .write({ server: request.server, ladder: id }, context.cause, (change) =>
        change.add({ type: 'listing', changed }),
      )
      .catch((err) => outside.log.warn({ err }, 'a change did not reach the log'));
  }
}
