// The built program on a host whose clock is wrong.
import { renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Store } from '../../src/storage/store.js';
import { DAY, MINUTE } from '../club.js';
import { run } from '../discord/program.js';
import { until } from '../discord/stand-in.js';
import { newDeployment } from './host/running.js';

const YEAR = 365 * DAY;
const WRONG = { NODE_OPTIONS: `--require "${fileURLToPath(new URL('wrong-clock.cjs', import.meta.url))}"` };

async function deployment() {
  const deployed = await newDeployment();
  const { host, discord } = deployed;
  function setClock(ms) {
    writeFileSync(host.path('clock.new'), String(ms));
    renameSync(host.path('clock.new'), host.path('clock'));
  }
  /** 0 for each game that is dated within two minutes of now. */
  async function errors(server) {
    const ladder = await new Store(await host.open('read')).read({ server, ladder: 1 });
    return ladder.games.all.map(({ at }) => Math.floor(Math.abs(at - Date.now()) / (2 * MINUTE)));
  }
  async function chat(winner, { signedIn = false } = {}) {
    const token = signedIn && { DISCORD_TOKEN: discord.token };
    const program = run(['chat'], host.folder, { ...host.env, ...WRONG, DISCORD_API_URL: discord.apiUrl, ...token });
    program.child.stdin.end(`as Anna\n/report ${winner} loss black\n`);
    return { status: await program.ended, output: program.output };
  }
  return { ...deployed, setClock, errors, chat };
}

test.each([YEAR, -YEAR])(
  'the bot dates games by Discord, with a clock that is off by %i ms and then jumps',
  async (off) => {
    const { start, addClub, setClock, errors } = await deployment();
    const club = addClub();
    setClock(off);
    const bot = await start(WRONG);
    await club.lose('black');
    setClock(-off);
    await club.lose('white');
    expect(await errors(club.id)).toEqual([0, 0]);
    await until(() => bot.output.match(/clock is wrong/g)?.length === 2);
  },
);

test("Discord's ids prevail over the header of a proxy that shares the host's wrong clock", async () => {
  const { discord, start, addClub, setClock, errors } = await deployment();
  const club = addClub();
  setClock(YEAR);
  discord.headerAheadMs = YEAR;
  await start(WRONG);
  await club.lose('black');
  expect(await errors(club.id)).toEqual([0]);
});

test('the chat asks Discord the time if it has a token', async () => {
  const { setClock, errors, chat } = await deployment();
  setClock(-YEAR);
  expect(await chat('Ben', { signedIn: true })).toMatchObject({ status: 0 });
  expect(await errors('local')).toEqual([0]);
});

test('without a token, the chat refuses a clock that is behind, and mends what one that was ahead has dated', async () => {
  const { setClock, errors, chat } = await deployment();
  setClock(YEAR);
  await chat('Ben');
  setClock(-20 * YEAR);
  expect(await chat('Cleo')).toEqual({ status: 1, output: expect.stringContaining('Set the clock') });
  setClock(0);
  await chat('Dev');
  expect(await errors('local')).toEqual([0, 0]);
});
