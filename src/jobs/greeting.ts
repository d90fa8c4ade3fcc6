import type { JoinedServer, Outside } from '../commands/core/outside.js';
import { greeting } from '../commands/ladder/set-up.js';
import { DAY, HOUR } from '../engine/game.js';
import type { Store } from '../storage/store.js';

/** Shorter than the note of a greeting lasts, so that a restart never greets again. */
const JOINED_WITHIN = 20 * HOUR;

/** Greets a server once, unless it has used the bot before. A failure is not tried again: a greeting is only a courtesy. */
export async function greet(
  store: Store,
  outside: Outside,
  { server, channel, joinedAt, language }: JoinedServer,
): Promise<void> {
  if (outside.now() - joinedAt > JOINED_WITHIN) return;
  const { database } = store;
  const key = `${server}/greeted`;
  await store.directories.hold(server, async ({ ladders: [first] }) => {
    const traces = await database.getMany([key, `${server}/directory`]);
    const journals = await database.keys(`head/${server}/`);
    if (traces.some(Boolean) || journals.length) return;
    await database.set([{ key, value: true, ttl: DAY }]);
    await outside.servers.post(channel, { ...greeting(first.id), language }, 'greeting');
  });
}
