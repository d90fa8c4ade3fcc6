// What waits for the next moderator to use a command: the jobs' troubles, and disputes that notified nobody.

import type { Change } from '../../ladder/change.js';
import { clearDisputeNotices } from '../../ladder/games/waiting.js';
import type { Listing } from '../../storage/directory.js';
import type { Address } from '../../storage/journal.js';
import { flagOf, flagUntold } from '../../storage/untold.js';
import { firstOf, type Text, t, userText } from '../../text/text.js';
import { disputeNotice } from '../../views/pending.js';
import { showTrouble } from '../../views/troubles.js';
import type { Context } from './context.js';

const MOST_OF_A_KIND = 5;

export async function flagDispute({ store, address, directory, outside }: Context): Promise<void> {
  if (directory.ladders.length === 1) return;
  await flagUntold(store.database, address).catch((err) =>
    outside.log.warn({ err }, 'a dispute was not flagged for the other ladders'),
  );
}

/** Gives each notice once. After a failure, it waits for the next command. */
export async function takeNotices(context: Context): Promise<Text[]> {
  const own = await ownNotices(context).catch(() => []);
  const others = await noticesElsewhere(context).catch(() => []);
  return [...own, ...others];
}

async function ownNotices(context: Context): Promise<Text[]> {
  if (!context.isOpen) return [];
  if (!context.ladder.notes.troubles.length && !context.ladder.reports.noticesOwed('dispute').size) return [];
  return context.store.write(context.address, { now: context.now }, tell);
}

function tell(change: Change): Text[] {
  const told = change.ladder.notes.troubles.slice(0, MOST_OF_A_KIND);
  if (told.length) change.add({ type: 'troubles-told', count: told.length });
  return [...told.map((trouble) => showTrouble(trouble, change.ladder)), ...disputes(change)];
}

/** One ladder at a time, so that they fit a message. */
async function noticesElsewhere({ store, request, directory, ladderId, outside }: Context): Promise<Text[]> {
  const addressOf = ({ id }: Listing): Address => ({ server: request.server, ladder: id });
  const others = directory.ladders.filter(({ id }) => id !== ladderId);
  if (!others.length) return [];
  const flags = await store.database.getMany(others.map((listing) => flagOf(addressOf(listing))));
  for (const listing of others.filter((_, index) => flags[index])) {
    await store.database.delete([flagOf(addressOf(listing))]);
    const found = await store.write(addressOf(listing), { now: outside.now() }, tell);
    if (found.length) return [t('On the ladder {name}:', { name: userText(listing.name) }), ...found];
  }
  return [];
}

const disputes = (change: Change): Text[] =>
  firstOf(clearDisputeNotices(change), MOST_OF_A_KIND, (game) => disputeNotice(change.ladder, game));
