import { People } from '../chat/people.js';
import { ChatServers } from '../chat/servers.js';
import { type ChatRoom, Session } from '../chat/session.js';
import { Terminal } from '../chat/terminal.js';
import { type Screen, Transcript } from '../chat/transcript.js';
import { placeId } from '../chat/values.js';
import { Bot } from '../commands/core/bot.js';
import type { Outside } from '../commands/core/outside.js';
import type { Member } from '../commands/core/request.js';
import { SLASH_COMMANDS } from '../commands/index.js';
import { Scheduler } from '../jobs/scheduler.js';
import { refuse } from '../ladder/refusal.js';
import { GameSites } from '../sites/sites.js';
import { ignoreDamage } from '../storage/failures.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { clockForGames } from './clock.js';
import { createLog } from './log.js';
import { readSettings } from './settings.js';

/** The server of a club that is kept without Discord. */
export const LOCAL = 'local';

type Services = Pick<Outside, 'log' | 'sites' | 'webUrl'>;

interface Chat {
  session: Session;
  /** It acts only for the local server. */
  scheduler: Scheduler;
}

export async function chat(options: { server?: string; channel?: string }): Promise<void> {
  const settings = readSettings();
  const clock = await clockForGames(settings);
  const now = (): number => clock.now();
  const claim = options.server ? { server: options.server } : undefined;
  const store = new Store(await openDatabase(settings.DATABASE_URL, claim), clock);
  try {
    const place = await findPlace(store, options);
    const where = place.real
      ? `server ${place.server}. Changes are real, but nothing is posted to Discord`
      : 'the local club';
    const services = { log: createLog(settings), sites: new GameSites(settings, now), webUrl: settings.webUrl };
    await converse(store, place, services, `Chatting with ${where}. Type ? for help.`, now);
  } finally {
    await store.close();
  }
}

export async function converse(
  store: Store,
  place: ChatRoom,
  services: Services,
  greeting: string,
  now = Date.now,
): Promise<void> {
  const terminal = new Terminal();
  const { print, styled } = terminal;
  const { session, scheduler } = openChat(store, place, services, { print, styled, folder: 'attachments', now });
  print(greeting);
  const runJobs = async (): Promise<void> => (place.real ? undefined : scheduler.tick());
  await runJobs();
  if (!place.real && terminal.interactive) scheduler.start();
  try {
    if (!(await terminal.converse(session, runJobs))) refuse('Stopped at that line: the ones after it were not run.');
  } finally {
    await scheduler.stop();
  }
}

/** The bot behind a chat, with no terminal yet. */
export function openChat(store: Store, place: ChatRoom, services: Services, screen: Omit<Screen, 'nameOf'>): Chat {
  const transcript = new Transcript({ ...screen, nameOf: (account) => place.people.withId(account)?.name });
  const servers = new ChatServers(place.real ? undefined : place.server, place.people, transcript);
  const outside = { ...services, now: screen.now, servers };
  const commands = SLASH_COMMANDS.flatMap((slash) => slash.commands);
  return {
    session: new Session(new Bot(store, outside), commands, place, transcript),
    scheduler: new Scheduler(store, outside),
  };
}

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
