// The jobs that follow up on collected games.

import { collectedMessage, disputeId } from '../../commands/collected-games.js';
import { parseActionId } from '../../commands/core/command.js';
import { summariesOn } from '../../commands/core/ladders.js';
import { MINUTE } from '../../engine/game.js';
import { leftOver, setAside } from '../../ladder/collecting/friendlies.js';
import { type LadderGame, stands } from '../../ladder/games/games.js';
import { allProofs } from '../../ladder/people/proofs.js';
import { LEFT_OUT_A_MESSAGE, leftOutMessage } from '../../views/left-out.js';
import type { Job, JobContext } from '../job.js';

const ATTEMPT = 'announcement';

/** Posts each collected game once. Those that came together share a message. */
export const announcements: Job = {
  name: 'announcements of collected games',
  due({ collected }, now) {
    if (collected.untold.length) return now;
    if (!collected.unannounced.size) return undefined;
    return collected.busySince === undefined ? now : collected.busySince + MINUTE;
  },
  async run(context) {
    const { store, address } = context;
    // The server is held while a batch is entered, so this waits for the rest of it.
    context.ladder = await store.directories.hold(address.server, () => store.read(address));
    while (context.ladder.collected.unannounced.size) await announceNext(context);
    while (context.ladder.collected.untold.length) await tellLeftOut(context);
  },
};

const channelOf = ({ source }: LadderGame): string => (source.type === 'report' ? source.channel : '');

async function announceNext(context: JobContext): Promise<void> {
  const games = nextGames(context);
  const shown = games.filter(stands);
  const channel = shown[0] && channelOf(shown[0]);
  if (channel) {
    const message = collectedMessage(context, shown);
    const post = (): Promise<string> =>
      context.postOnce(ATTEMPT, channel, disputeId(context, shown), async () => message);
    await context.attempt({ type: 'announcement' }, post);
  }
  const numbers = games.map(({ number }) => number);
  await context.write((change) => change.add({ type: 'announcement', games: numbers, owed: false }));
}

/** Those that follow each other with one channel and one reason share a message. */
async function tellLeftOut(context: JobContext): Promise<void> {
  const { ladder } = context;
  const untold = ladder.collected.untold.slice(0, LEFT_OUT_A_MESSAGE);
  const [first] = untold;
  if (!first) return;
  const end = untold.findIndex(({ channel, why }) => channel !== first.channel || why !== first.why);
  const games = end < 0 ? untold : untold.slice(0, end);
  const message = leftOutMessage(ladder, games, first.why);
  const key = `left-out ${first.white} ${first.at} ${games.length}`;
  await context.attempt({ type: 'announcement' }, () => context.post(first.channel, message, key));
  await context.write((change) => change.add({ type: 'left-out-told', count: games.length }));
}

/** A game that needs an answer has a message of its own. */
function nextGames(context: JobContext): LadderGame[] {
  const { ladder } = context;
  const owed = [...ladder.collected.unannounced].map((number) => ladder.games.get(number));
  const [first] = owed;
  if (first?.status !== 'counted') return owed.slice(0, 1);
  const together = owed.filter((game) => game.status === 'counted' && channelOf(game) === channelOf(first));
  // After an attempt that may have arrived, the games that have come since wait for the next message.
  const triedButton = String(ladder.notes.marks.get(`${ATTEMPT}.tried`)).split(' ')[1] ?? '';
  const tried = parseActionId(triedButton).args.map(Number);
  const last = tried[0] === first.number ? Math.max(...tried) : Infinity;
  return together.filter(({ number }) => number <= last);
}

/** Once a board has its game, the others that waited on it need no answer. */
export const friendlies: Job = {
  name: 'games that were not the arranged one',
  due: (ladder, now) => (leftOver(ladder).length ? now : undefined),
  async run(context) {
    const { store } = context;
    const { server } = context.address;
    const ladders = await summariesOn(store, server, await store.directories.read(server));
    await context.write((change) => {
      for (const game of leftOver(change.ladder)) setAside(change, game, allProofs(ladders));
    });
  },
};
