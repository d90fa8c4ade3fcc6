// Makes test/fixtures/format-2.sqlite: npx tsx scripts/format-2-club.ts
// It is a simulated club with every kind of fact and detail, made by the real commands. Once format 2 is released, never run this again.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Obstacle } from '../src/commands/core/obstacle.js';
import { DAY, HOUR, MINUTE } from '../src/engine/game.js';
import { Collector } from '../src/jobs/collecting/collector.js';
import { FORMAT } from '../src/ladder/facts.js';
import { GameSites } from '../src/sites/sites.js';
import { writeBackup } from '../src/storage/backup.js';
import { Club } from '../test/conversation.js';
import { StandIn } from '../test/sites/server.js';

assert.equal(FORMAT, 2, 'this release no longer writes format 2');
const FIXTURE = 'test/fixtures/format-2.sqlite';

const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
const club = new Club(folder, Date.parse('2026-03-04T19:00Z'), { webUrl: 'https://ladder.example.org' });
const sites = await new StandIn(() => club.now).listen();
club.outside.sites = new GameSites({ LICHESS_URL: sites.url, CHESSCOM_URL: sites.url }, () => club.now);
await club.start();
const mod = club.moderator;
const [anna, ben, cleo, dev, elif, femke] = club.members('Anna', 'Ben', 'Cleo', 'Dev', 'Elif', 'Femke');
type Person = typeof anna;
type Answer = Awaited<ReturnType<Person['say']>>;

/** Chooses a player from whichever menu has them. */
function pick(person: Person, from: Answer, name: string): Promise<Answer> {
  for (const menu of from.menus) {
    const choice = [...menu.choices].find(({ label }) => label?.endsWith(name));
    if (choice) return person.choose(menu, choice.value);
  }
  assert.fail(`No ${name} to choose under: ${from.text}`);
}

async function importText(name: string, text: string): Promise<void> {
  await mod.confirm('ladder import', { file: { name, size: text.length, read: async () => Buffer.from(text) } });
}

async function history(): Promise<void> {
  await mod.say('ladder settings', {
    name: 'Simulated club',
    timezone: 'Europe/Amsterdam',
    'log-channel': { id: 'log', missing: [] },
  });
  await mod.confirm('ladder rules', { k: '32', edge: 0, apply: 'history' });
  const rows = ['Old Tom,Zoe,1-0', 'Zoe,Tom,1/2-1/2', 'Dev P,Zoe,0-1', 'Zoe,bye,1-0'];
  await importText(
    'open.csv',
    ['date,white,black,result,event', ...rows.map((row) => `2026-02-03,${row},Open`)].join('\n'),
  );
  await importText('wrong.csv', 'date,white,black,result\n2026-02-10,Zoe,Old Tom,1-0');
  await mod.confirm('ladder unimport');
  await mod.say('player merge', { player: 'Tom', into: 'Old Tom' });
  await mod.say('player link', { player: 'Zoe', member: cleo.mention });
  await mod.say('player unlink', { player: 'Zoe' });
  await mod.say('player rename', { player: 'Zoe', name: 'Zoë' });
  await dev.say('account claim', { player: 'Dev P' });
  await club.wait(HOUR);
  await mod.confirm('season reset', { carry: 'fresh' });
  await mod.confirm('season undo');
  await club.wait(HOUR);
  await mod.confirm('season reset', { carry: 'soft', name: 'Spring' });
  await club.wait(HOUR);
  await mod.say('player seed', { player: dev.mention, rating: 1800, games: 50, junior: 2027 });
}

async function online(): Promise<void> {
  const collector = new Collector(club.store, club.outside, club.outside.sites);
  async function collect(time: number): Promise<void> {
    club.now += time;
    await collector.tick();
    await club.wait(0);
  }
  function play(white: string, black: string, result: string, fields = {}): void {
    const players = { white: { user: { name: white }, rating: 1950 }, black: { user: { name: black }, rating: 1720 } };
    const createdAt = club.now + 1000;
    club.now += MINUTE;
    sites.lichess(white, black, result, { createdAt, players, ...fields });
  }
  await mod.say('ladder follow', { games: 'all', clock: '5+3' });
  await mod.say('ladder settings', { 'start-from-site': true });
  const perfs = { blitz: { games: 300, rating: 1950, rd: 50 } };
  await sites.prove(anna, 'lichess', 'quiet_rook', { perfs });
  await sites.prove(ben, 'lichess', 'pawn_storm');
  await sites.prove(ben, 'chesscom', 'en_passant');
  const accepted = await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  const { links } = await anna.press(accepted, 'Play');
  const [white, black] = new URLSearchParams(sites.asked('/challenge/open')[0].body).get('users')!.split(',');
  await collect(MINUTE);
  play(black, white, '1/2-1/2');
  await collect(20 * MINUTE);
  await anna.press(
    club.posts.findLast(({ labels }) => labels.includes('Just a friendly')),
    'Just a friendly',
  );
  play(white, black, white === 'quiet_rook' ? '1-0' : '0-1', { id: links[0].url.slice(-8) });
  await collect(20 * MINUTE);
  // The friendly turns out to be an arena's game.
  const startsAt = new Date(club.now - HOUR).toISOString();
  const friendly = JSON.stringify(sites.pages.get('/game/export/Game0002'));
  sites.pages.set('/api/tournament/Arena001', { fullName: 'Club Arena', startsAt, isFinished: true });
  sites.pages.set('/api/tournament/Arena001/games', (response: ServerResponse) => response.end(`${friendly}\n`));
  await mod.confirm('submit', { link: 'https://lichess.org/tournament/Arena001' });
  // The daily cap leaves their next game out.
  await ben.press(await anna.say('challenge', { opponent: ben }), 'Accept');
  await mod.say('ladder settings', { 'pair-cap': 2 });
  await collect(MINUTE);
  play(black, white, '1-0');
  await collect(20 * MINUTE);
  await anna.press(await anna.say('account link'), 'Opt out');
  sites.profile('lichess', 'pawn_storm', '', { tosViolation: true });
  await collect(7 * HOUR);
  await mod.say('standings');
  await collector.stop();
}

async function reports(): Promise<void> {
  const taken = await dev.press(await cleo.say('challenge'), 'Accept');
  const lost = await cleo.press(taken, 'I lost');
  await dev.press(taken, 'I won');
  await cleo.press(lost, 'Rematch');
  await club.wait(HOUR);
  await elif.say('report', { opponent: cleo, result: 'loss', colour: 'white', score: '1-3' });
  const report = await femke.say('report', { opponent: anna, result: 'win', colour: 'white' });
  const form = await anna.press(await anna.press(report, 'Dispute'), 'Add a reason');
  await anna.fill(form, { reason: 'Femke and I agreed a draw' });
  await club.wait(MINUTE);
  await mod.say('game correct', { game: 9, result: '1/2-1/2', reason: 'Anna has the sheet' });
  await mod.say('player suspend', { player: ben.mention, reason: 'pawn_storm was marked' });
  await mod.say('player reinstate', { player: ben.mention });
  await ben.say('report', { opponent: cleo, result: 'draw', colour: 'white' });
  await club.wait(DAY + HOUR);
}

async function open(name: string, format: string, players: Person[]) {
  const message = await mod.say('tournament create', { name, format });
  for (const player of players) await player.press(message, 'Join');
  const host = async (label: string): Promise<Answer> => mod.press(await mod.press(message, 'Host'), label);
  const publish = async (label: string): Promise<Answer> => mod.press(await host(label), 'Publish');
  return { message, host, publish };
}

async function tournaments(): Promise<void> {
  const cup = await open('Cup', 'knockout', [dev, elif]);
  await cup.publish('Make the draw');
  await club.record(dev, elif, '1/2-1/2');
  await club.wait(HOUR);
  await club.record(elif, dev, '1-0');
  await cup.host('Finish');

  const swiss = await open('Spring Swiss', 'swiss', [anna, cleo, dev, femke]);
  await mod.fill(await swiss.host('Settings'), { days: 7, clock: '90+30' });
  const apart = await mod.press(await swiss.host('Pair round 1'), 'Keep apart');
  await pick(mod, await pick(mod, apart, 'Anna'), 'Dev');
  await swiss.publish('Pair round 1');
  await mod.press(await swiss.host('Take back'), 'Confirm');
  await swiss.publish('Pair round 1');
  await mod.fill(await swiss.host('Deadline'), { time: '2026-03-20 22:00' });
  mod.channel = 'tournaments';
  await swiss.host('Post here');

  const keizer = await open('Fridays', 'keizer', [anna, ben, elif]);
  for (const player of [anna, ben]) await player.press(keizer.message, 'I am here');
  await keizer.publish('Pair round 1');
  await pick(mod, await pick(mod, await keizer.host('Add a board'), 'Elif'), 'Anna');
  await pick(mod, await keizer.host('Adjourn'), 'Elif');

  const places = await open('Pyramid', 'ladder', [anna, elif]);
  const start = await places.publish('Make the draw');
  await elif.press(await pick(anna, await anna.press(start, 'Challenge'), 'Elif'), 'Accept');
}

async function privacy(): Promise<void> {
  await mod.confirm('ladder publish');
  await elif.say('account initials');
  await femke.confirm('account forget');
  await mod.say('ladder create', { name: 'Blitz', preset: 'blitz' });
  await mod.confirm('ladder rules', { preset: 'glicko', ladder: 'Blitz' });
  await club.record(anna, ben, '1-0', { ladder: 'Blitz' });
  club.obstacles.set('log', new Obstacle({ type: 'channel-deleted' }));
  await club.wait(HOUR);
}

for (const step of [history, online, reports, tournaments, privacy]) await step();
assert.deepEqual(club.errors, []);
rmSync(FIXTURE, { force: true });
await writeBackup(club.store.database, ['club'], FIXTURE);
console.log(`Wrote ${FIXTURE}, up to ${new Date(club.now).toISOString()}.`);
await club.store.close();
sites.close();
rmSync(folder, { recursive: true });
