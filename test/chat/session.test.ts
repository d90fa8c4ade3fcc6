import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { People } from '../../src/chat/people.js';
import { Session } from '../../src/chat/session.js';
import { Transcript } from '../../src/chat/transcript.js';
import { openChat } from '../../src/cli/chat.js';
import { createLog } from '../../src/cli/log.js';
import { findPlace } from '../../src/cli/place.js';
import { DAY } from '../../src/engine/game.js';
import { openDatabase } from '../../src/storage/open.js';
import { Store } from '../../src/storage/store.js';

const [SERVER, CHANNEL, ANNA, BEN] = ['1', '2', '3', '4'].map((digit) => digit.repeat(18));
let [folder, store, now, printed] = [];
const screen = () => ({ print: (text) => printed.push(text), styled: false, folder, now: () => now });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'chat-'));
  store = new Store(await openDatabase(`sqlite://${folder}/ladder.sqlite`));
  [now, printed] = [Date.UTC(2027, 0, 6), []];
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

/** Types lines, and gives what the last one printed. */
const typist =
  (session) =>
  async (...lines) => {
    for (const line of lines) {
      printed = [];
      await session.type(line);
    }
    return printed.join('\n');
  };

async function open(options = {}) {
  const chat = openChat(store, await findPlace(store, options), { log: createLog({ LOG_LEVEL: 'error' }) }, screen());
  return { ...chat, type: typist(chat.session) };
}

test('Anna reports, is asked for her colour in private, and only Ben can confirm', async () => {
  const { type } = await open();
  expect(await type('as Anna', 'report Ben win')).toMatch(/only Anna sees this.*\[White\] \[Black\]/s);
  expect(await type('as Ben: white')).toContain('no button that you can see');
  expect(await type('white')).toMatch(/@Ben.*\[Confirm\] \[Dispute\]/s);
  expect(await type('confirm')).toContain('only Anna sees this');
  expect(await type('as Ben: [Confirm]')).toMatch(/edited.*1538.*1462/s);
});

test('a button in an older message is pressed by its number', async () => {
  const { type } = await open();
  await type('as Anna: /report Ben win white', 'as Carla: /report Ben win white');
  expect(await type('as Ben: confirm in 1')).toMatch(/#1 Anna/);
});

test('a member is no moderator until said to be, and a slip in a name brings nobody in', async () => {
  const { type, session } = await open();
  expect(await type('as Anna', '/game pending')).toContain('for moderators');
  expect(await type('as Anna moderator', '/game pending')).not.toContain('for moderators');
  expect(session.prompt).toBe('Anna (moderator)> ');
  expect(await type('as Anan')).toContain('Did you mean Anna?');
});

test("the bot's own posts show in a local club", async () => {
  const { type, scheduler } = await open();
  await type('as Anna: /report Ben loss white');
  now += 7 * DAY;
  await scheduler.tick();
  expect(printed.at(-1)).toMatch(/posted in #general.*Ben/s);
});

test('on a real server members keep their ids, none is made up, and no post counts as sent', async () => {
  const first = await open({ server: SERVER, channel: CHANNEL });
  await first.type(`join Anna ${ANNA}`, `join Ben ${BEN}`, 'as Anna: /report Ben loss white');
  const { type, scheduler } = await open();
  expect(await type('as Anna: /report Zed win white')).toContain('No member called Zed');
  expect(await type('/report Ben loss white')).toContain('Moderator is no member');
  await type('as ben: /report anna draw white');
  const ladder = await store.read({ server: SERVER, ladder: 1 });
  expect(ladder.roster.numbers.map((player) => ladder.roster.accountOf(player))).toEqual([ANNA, BEN]);
  expect(ladder.games.get(2).source.channel).toBe(CHANNEL);
  now += 7 * DAY;
  await scheduler.tick();
  expect(ladder.length).toBe(2);
});

test('with several servers, the chat asks which', async () => {
  await (await open()).type('as Anna: /report Ben loss white');
  await (await open({ server: SERVER })).type(`join A ${ANNA}`, `join B ${BEN}`, 'as A: /report B loss white');
  await expect(open()).rejects.toThrow(/--server: .*local/);
});

test('files go in by path and come out beside each other, and a menu is chosen from', async () => {
  const menu = {
    id: 'm',
    placeholder: 'Who?',
    many: true,
    choices: ['Jo', 'Al', 'Ed'].map((label) => ({ label, value: `v${label}` })),
  };
  const answer = async ({ input }) =>
    input.chosen
      ? { text: input.chosen.join() }
      : { menus: [menu], files: [{ name: '../out.csv', data: await input.options.file.read() }] };
  const commands = [{ name: 'copy', options: { file: { type: 'file', required: true } } }];
  const place = { server: 'local', channel: 'general', real: false, people: new People([], false) };
  const type = typist(new Session({ answer }, commands, place, new Transcript(screen())));
  writeFileSync(join(folder, 'out.csv'), 'mine');
  writeFileSync(join(folder, 'my games.csv'), 'a,b');

  expect(await type(`copy ${join(folder, 'my games.csv')}`)).toContain(`Saved as ${join(folder, 'out-2.csv')}`);
  expect(['out.csv', 'out-2.csv'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['mine', 'a,b']);
  expect([await type('choose 1 3'), await type('choose al, 1')]).toEqual(['vJo,vEd', 'vAl,vJo']);
  expect(await type('choose 4')).toContain('1 to 3');
  expect(await type('copy nowhere.csv')).toContain('Cannot read');
});

test('a numbered button needs its number only beside another of its kind', async () => {
  const { type } = await open();
  await type('as Anna: report Ben win white', 'as Anna: report Cleo win white', 'game pending');
  expect(await type('accept')).toContain('no button');
  expect(await type('accept 2', 'reject')).toContain('#1 Anna 1-0 Ben, rejected');
});

test("a member's menu opens the form, and a message's menu submits its link", async () => {
  const { type } = await open();
  expect(await type('as Anna', 'menu Ben: report')).toContain('Who did you play?');
  expect(await type('fill result:I lost colour:black')).toContain('#1 Ben 1-0 Anna');
  expect(await type('menu Ben: odds')).toMatch(/Anna.*Ben/);
  expect(await type('menu Ben')).toContain('Report a game, Odds, Profile');
  expect(await type('say good game')).toContain('(message 4)');
  expect(await type('menu 4: submit')).toContain('no link to a game');
  expect(await type('say see https://lichess.org/abcd1234 and https://example.org', 'menu 5: submit')).toContain(
    'only Anna sees this',
  );
});
