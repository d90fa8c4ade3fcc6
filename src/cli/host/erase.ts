import { refuse } from '../../ladder/refusal.js';
import { eraseServer, finishErasure, forgetAccount, traceAccount } from '../../storage/erasure.js';
import { openDatabase } from '../../storage/open.js';
import { setTombstone } from '../../storage/restoring/erasures.js';
import { Store } from '../../storage/store.js';
import { findClock } from '../clock.js';
import { readSettings } from '../settings.js';
import { count } from './wording.js';

const BACKUPS = 'Backups made earlier still hold it: delete them, or let them age out.';
const NOT_YET = 'Nothing was erased. Add --yes to do it. It cannot be undone.';

/** Erases a server's data, or one member's. Without `yes` it only says what would go. */
export async function erase(
  server: string,
  { member, yes = false }: { member?: string; yes?: boolean },
): Promise<void> {
  const settings = readSettings();
  const clock = await findClock(settings);
  const store = new Store(await openDatabase(settings.DATABASE_URL, { server }), clock);
  try {
    await finishErasure(store);
    const known = await store.database.servers();
    if (!known.includes(server)) refuse(noSuchServer(server, known));
    if (member === undefined) await eraseAll(store, server, yes);
    else await eraseMember(store, server, member, yes, clock.now());
    console.log(yes ? `Erased. ${BACKUPS}` : NOT_YET);
  } finally {
    await store.close();
  }
}

async function eraseAll(store: Store, server: string, yes: boolean): Promise<void> {
  // Damaged data can be erased too.
  const directory = await store.directories.read(server).catch(() => undefined);
  console.log(`Server ${server}, with all its games, players and settings:`);
  for (const { id, name } of directory?.ladders ?? []) {
    const ladder = await store.read({ server, ladder: id }).catch(() => undefined);
    console.log(`  ${name}: ${ladder ? count(ladder.games.all.length, 'game') : 'unreadable'}`);
  }
  if (!yes) return;
  await setTombstone(store.database, server);
  await eraseServer(store, server);
}

async function eraseMember(store: Store, server: string, member: string, yes: boolean, now: number): Promise<void> {
  const { traces, unreadable } = await traceAccount(store, server, member);
  if (!traces.length && !unreadable.length) refuse(`No ladder of server ${server} holds the Discord id ${member}.`);
  console.log(`Member ${member}, with their names, site accounts and links. Their games stay, without a name:`);
  for (const { name = '(deleted)', ladder, player } of traces) {
    console.log(`  ${name}: ${ladder.roster.givenName(player)}, ${count(ladder.games.of(player).length, 'game')}`);
  }
  if (!yes) return;
  const { damaged } = await forgetAccount(store, server, member, { now });
  if (damaged.length) {
    refuse(`Erased, except from what is damaged: ${damaged.join(', ')}. Run \`club-ladder doctor\`, then this again.`);
  }
}

function noSuchServer(server: string, known: string[]): string {
  const hint = known.length && known.length <= 10 ? ` It holds: ${known.join(', ')}.` : '';
  return `The database holds nothing about server ${server}. Give the server's Discord id.${hint}`;
}
