import { ChatServers } from '../chat/servers.js';
import { type ChatRoom, Session } from '../chat/session.js';
import { Terminal } from '../chat/terminal.js';
import { type Screen, Transcript } from '../chat/transcript.js';
import { Bot } from '../commands/core/bot.js';
import type { Outside } from '../commands/core/outside.js';
import { SLASH_COMMANDS } from '../commands/index.js';
import { Scheduler } from '../jobs/scheduler.js';
import { refuse } from '../ladder/refusal.js';
import { GameSites } from '../sites/sites.js';
import { openDatabase } from '../storage/open.js';
import { Store } from '../storage/store.js';
import { clockForGames } from './clock.js';
import { createLog } from './log.js';
import { findPlace } from './place.js';
import { readSettings } from './settings.js';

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
