import { expect, test } from 'vitest';
import { pairingServices } from '../../../src/commands/tournament/services.js';
import { everyone } from '../../../src/engine/pairing/results.js';
import { Pacer } from '../../../src/paced.js';

test("a server's round does not queue behind all of another's", async () => {
  const done = [];
  const ask = async (server, players) => {
    const request = { players, rounds: [], present: everyone(players), totalRounds: 5, firstColour: 'white' };
    const { boards } = await pairingServices({ pacer: new Pacer(server) }).inThread('pairSwiss', request);
    expect(boards[0]).toEqual({ white: 0, black: players / 2 });
    done.push(server);
  };
  // Both threads are started first, since that takes longer than a round.
  await Promise.all([ask('one', 2), ask('other', 2)]);
  await Promise.all([...everyone(12).map(() => ask('busy', 60)), ask('quiet', 4)]);
  expect(done.indexOf('quiet')).toBeLessThan(10);
});
