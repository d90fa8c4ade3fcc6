// The server and channel that a subcommand acts in.

import { People } from '../chat/people.js';
import type { ChatRoom } from '../chat/session.js';
import { placeId } from '../chat/values.js';
import type { Member } from '../ladder/people/roster.js';
import { refuse } from '../ladder/refusal.js';
import { ignoreDamage } from '../storage/failures.js';
import type { Store } from '../storage/store.js';

/** The server of a club that is kept without Discord. */
export const LOCAL = 'local';

export async function findPlace(store: Store, options: { server?: string; channel?: string }): Promise<ChatRoom> {
  const server = await chooseServer(store, options.server);
  const real = server !== LOCAL;
  const { ladders } = await store.directories.read(server);
  const members: Member[] = [];
  const channels: (string | null | undefined)[] = [];
  for (const { id } of ladders) {
    // A damaged ladder says so itself when it is asked for.
    const ladder = await store.read({ server, ladder: id }).catch(ignoreDamage);
    if (!ladder) continue;
    channels.push(ladder.reports.first?.channel, ladder.settings.weekly.channel);
    for (const player of ladder.roster.numbers) {
      const account = ladder.roster.accountOf(player);
      if (account) members.push({ id: account, name: ladder.roster.givenName(player) });
    }
  }
  // Reminders go to the channel of the report, so it has to be one that the club uses for its first ladder.
  const taken = ladders.slice(1).flatMap((listing) => listing.channels);
  const usual = real ? (channels.find((channel) => channel && !taken.includes(channel)) ?? '') : 'general';
  const channel = options.channel ? placeId(options.channel, real) : usual;
  return { server, channel, real, people: new People(members, real) };
}

async function chooseServer(store: Store, asked: string | undefined): Promise<string> {
  if (asked === LOCAL || (asked && /^\d{17,19}$/.test(asked))) return asked;
  if (asked !== undefined) refuse(`--server takes a Discord server's id, or "${LOCAL}".`);
  const servers = [...new Set((await store.addresses()).map(({ server }) => server))];
  if (servers.length <= 1) return servers[0] ?? LOCAL;
  const listed = `${servers.slice(0, 10).join(', ')}${servers.length > 10 ? ', …' : ''}`;
  return refuse(`The data has ${servers.length} servers. Choose one with --server: ${listed}`);
}
