// What waits for the next moderator to use a command: the jobs' troubles, and disputes that notified nobody.

import type { Change } from '../../ladder/change.js';
import { clearDisputeNotices } from '../../ladder/games/waiting.js';
import type { Listing } from '../../storage/directory.js';
import { type Address, pathOf } from '../../storage/journal.js';
import { firstOf, type Text, t, userText } from '../../text/text.js';
import { disputeNotice } from '../../views/pending.js';
import { showTrouble } from '../../views/troubles.js';
import type { Context } from './context.js';

const MOST_OF_A_KIND = 5;

/** A row that lets a command on another ladder know, without opening this one. */
const flagOf = (address: Address): string => `${pathOf(address)}/untold`;

export async function flagDispute({ store, address, directory, outside }: Context): Promise<void> {
  if (directory.ladders.length === 1) return;
  await store.database
    .set([{ key: flagOf(address), value: true }])
    .catch((err) => outside.log.warn({ err }, 'a dispute was not flagged for the other ladders'));
}

/** Gives each notice once. After a failure, it waits for the next command. */
export async function takeNotices(context: Context): Promise<Text[]> {
  const own = await ownNotices(context).catch(() => []);
  const others = await disputesElsewhere(context).catch(() => []);
  return [...own, ...others];
}

async function ownNotices(context: Context): Promise<Text[]> {
  if (!context.isOpen) return [];
  if (!context.ladder.notes.troubles.length && !context.ladder.reports.noticesOwed('dispute').size) return [];
  return context.store.write(context.address, { now: context.now }, (change) => {
    const told = change.ladder.notes.troubles.slice(0, MOST_OF_A_KIND);
    if (told.length) change.add({ type: 'troubles-told', count: told.length });
    return [...told.map(showTrouble), ...disputes(change)];
  });
}

/** One ladder at a time, so that they fit a message. */
async function disputesElsewhere({ store, request, directory, ladderId, outside }: Context): Promise<Text[]> {
  const addressOf = ({ id }: Listing): Address => ({ server: request.server, ladder: id });
  const others = directory.ladders.filter(({ id }) => id !== ladderId);
  if (!others.length) return [];
  const flags = await store.database.getMany(others.map((listing) => flagOf(addressOf(listing))));
  for (const listing of others.filter((_, index) => flags[index])) {
    await store.database.delete([flagOf(addressOf(listing))]);
    const found = await store.write(addressOf(listing), { now: outside.now() }, disputes);
    if (found.length) return [t('On the ladder {name}:', { name: userText(listing.name) }), ...found];
  }
  return [];
}

const disputes = (change: Change): Text[] =>
  firstOf(clearDisputeNotices(change), MOST_OF_A_KIND, (game) => disputeNotice(change.ladder, game));
