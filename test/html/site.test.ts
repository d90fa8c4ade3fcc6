import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { allFiles, makerOf } from '../../src/html/files.js';
import { PATHS } from '../../src/html/paths.js';
import { WebSite } from '../../src/html/site.js';
import { initialsOf } from '../../src/ladder/publishing/initials.js';
import { Pacer } from '../../src/paced.js';
import { languageOf } from '../../src/text/catalogues.js';
import { DAY, openClub } from '../club.js';
import { clubWith } from '../commands/ladder/imported-club.js';
import { entered, posted } from '../commands/tournament/hosting.js';
import { run } from '../discord/program.js';
import { PSEUDO } from '../pseudo-language.js';
import { playTournament } from './tournaments.js';

async function siteOf(club) {
  const { files } = await club.moderator.say('ladder export', { what: 'site' });
  return Object.fromEntries(Object.entries(unzipSync(files[0].data)).map(([name, data]) => [name, strFromU8(data)]));
}

/** What an export makes its files from. */
async function webSiteOf(club, language) {
  const source = { name: 'Όμιλος', ladder: await club.ladder(), forecasters: club.store.forecasters, now: club.now };
  return new WebSite({ ...source, language, initials: [], isLive: false, pacer: new Pacer('club') });
}

const everything = (site) => Object.values(site).join('\n');
const wordsOf = (html) =>
  html
    .replace(/<code>.*?<\/code>/g, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/ +/g, ' ');

/** 120 games among four. */
function history(names) {
  const results = ['1-0', '0-1', '1/2-1/2', '1-0', '1-0'];
  return Array.from({ length: 120 }, (_, index) => {
    const date = new Date(Date.UTC(2026, 2, 3) - (119 - index) * DAY).toISOString().slice(0, 10);
    return [date, names[index % 4], names[(index + 1 + (index % 3)) % 4], results[index % 5]].join();
  });
}

test('the files link only to each other, and agree with the chat on ratings, arithmetic and odds', async () => {
  const { club, mod } = await clubWith(history(['Ann', 'Ben', 'Cy', 'Di']));
  const site = await siteOf(club);
  const links = [...everything(site).matchAll(/(?:href|src|action)="([^"?#]+)/g)].map(([, link]) => link);
  expect([...new Set(links)].filter((link) => !(link in site))).toEqual([]);
  const games = ['games.html', 'games-2.html', 'games-3.html'].map((name) => site[name]).join();
  expect(new Set(games.match(/ id="game-\d+"/g)).size).toBe(120);

  const { players } = JSON.parse(site['standings.json']);
  const table = (await mod.say('standings')).text;
  expect(players).toHaveLength(4);
  for (const { rank, name, rating } of players) {
    expect(table).toMatch(new RegExp(`${rank} ${name} +${rating}`));
    expect(wordsOf(site['index.html'])).toContain(`${rank} ${name} ${rating}`);
  }
  const [, best, level] = /(\w+) played like (\d+)/.exec((await mod.say('stats performance')).text);
  expect(wordsOf(site['performance.html'])).toMatch(new RegExp(`Name Played like .* Change ${best} ${level} `));
  expect(everything(site)).not.toContain('LPR');
  const sums = (await mod.say('explain', { game: 120 })).text.match(/^\d+ × .*/gm);
  expect(sums).toHaveLength(2);
  for (const sum of sums) expect(site['games.html']).toContain(sum);

  const rivalOf = (name) => {
    const script = site[players.find((each) => each.name === name).page.replace(/player(.*)html/, 'versus$1js')];
    const sandbox = { CustomEvent, document: { dispatchEvent: ({ detail }) => detail } };
    return runInNewContext(script, sandbox);
  };
  const ann = rivalOf('Ann');
  const ben = rivalOf('Ben');
  const odds = (await mod.say('odds', { player: 'Ann', opponent: 'Ben' })).text;
  expect(odds).toMatch(new RegExp(`As White +${ann.odds[ben.number].join('% +')}%`));
  expect(odds).toMatch(new RegExp(`As Black +${ben.odds[ann.number].toReversed().join('% +')}%`));
  expect(odds).toContain(`So far: ${ann.records[ben.number][0]} wins`);
});

test.each(['fide', 'pauli', 'glicko'])('the %s rule gives whole pages, also without sides or draws', async (preset) => {
  const { club, mod } = await clubWith(history(['Ann', 'Ben', 'Cy', 'Di']).slice(-40));
  await mod.confirm('ladder rules', { preset, apply: 'history' });
  await mod.say('ladder settings', { draws: false, sides: 'none' });
  const site = await siteOf(club);
  expect(everything(site).replace(site['script.js'], '')).not.toMatch(/NaN|undefined|Infinity|\[object/);
  const [leader] = JSON.parse(site['standings.json']).players;
  expect((await mod.say('standings')).text).toMatch(new RegExp(`1 ${leader.name} +${leader.rating}`));
});

test('head to head counts draws only in a game that has them', async () => {
  const club = await openClub();
  await club.record(...club.members('Anna', 'Ben'), '1-0');
  expect(wordsOf((await siteOf(club))['versus.html'])).toContain('Won 1 Drew 0 Lost 0');
  await club.moderator.say('ladder settings', { draws: false });
  expect(wordsOf((await siteOf(club))['versus.html'])).toContain('Won 1 Lost 0');
});

test('a ladder without games has pages that say so', async () => {
  const club = await openClub();
  await club.moderator.say('player seed', { player: club.member('Anna').mention, rating: 1700 });
  const site = await siteOf(club);
  expect(wordsOf(site['index.html'])).toContain('Anna 1700');
  for (const name of ['games', 'week', 'versus', 'relative'])
    expect(site[`${name}.html`]).toContain('No rated games yet.');
});

test('no page has English outside a message', async () => {
  const { club, mod } = await clubWith(history(['Άννα', 'Βάσω', 'Γιώργος', 'Δάφνη']));
  await mod.confirm('season reset', { carry: 'keep' });
  await playTournament(club, mod, { name: 'Κύπελλο', format: 'knockout', players: 4, games: 3 });
  await playTournament(club, mod, { name: 'Ελβετικό', format: 'swiss', rounds: 3, players: 4, games: 3 });
  for await (const { name, data } of allFiles(await webSiteOf(club, PSEUDO))) {
    if (!name.endsWith('.html')) continue;
    const labels = [...String(data).matchAll(/(?:aria-label|placeholder|data-none)="([^"]*)"/g)].map(
      ([, text]) => text,
    );
    const words = [wordsOf(String(data)), ...labels].join(' ').replace(/&#?\w+;|UTC/g, '');
    expect(words.match(/.{0,20}[a-z]{2}.{0,20}/i), name).toBeNull();
  }
});

test('names stay text, and no page has an account, a reason, a dispute or a suspension', async () => {
  const club = await openClub();
  const mod = club.moderator;
  const [anna, odd, cheat, rival] = club.members('Anna', `<b>"x'</b>|&amp;`, 'Cy', 'Onlydisputed');
  await club.record(anna, odd, '1-0');
  await club.record(anna, cheat, '1-0');
  await anna.press(await rival.say('report', { opponent: anna, result: 'win', colour: 'white' }), 'Dispute');
  expect((await mod.say('player suspend', { player: 'Cy', reason: 'Engine use' })).text).toContain('suspended');
  const site = await siteOf(club);
  expect(site['index.html']).toContain('&lt;b&gt;&quot;x&#39;&lt;/b&gt;|&amp;amp;');
  const pages = Object.entries(site).filter(([name]) => name.endsWith('.html'));
  expect(pages.filter(([, html]) => html.includes(`"x'`))).toEqual([]);
  expect(everything(site)).not.toMatch(/\d{17}|Engine use|disput|suspen/i);
});

test('a suspended player cannot be told from a forgotten one, and is back when reinstated', async () => {
  const sites = [];
  for (const action of ['player forget', 'player suspend']) {
    const { club, mod } = await clubWith(history(['Ann', 'Ben', 'Cyrilla', 'Di']).slice(-12));
    // The week's page then shows a time before either happened.
    await club.wait(10 * DAY);
    if (action === 'player forget') await mod.confirm(action, { player: 'Cyrilla' });
    else await mod.say(action, { player: 'Cyrilla', reason: 'Engine use' });
    sites.push(await siteOf(club));
    if (action === 'player forget') continue;
    await mod.say('player reinstate', { player: 'Cyrilla' });
    expect((await siteOf(club))['index.html']).toContain('Cyrilla');
  }
  const [forgotten, suspended] = sites;
  expect(everything(suspended)).not.toMatch(/Cyrilla|Former/);
  expect(suspended['games.html']).toMatch(/Anonymous \d/);
  expect(Object.keys(suspended)).toEqual(Object.keys(forgotten));
  for (const name of Object.keys(forgotten)) expect(suspended[name], name).toBe(forgotten[name]);
});

test("a member's initials cover a later ladder and outlast a deleted one, until they are forgotten", async () => {
  const club = await openClub();
  const mod = club.moderator;
  const [anna, ben] = club.members('Annabel de Vries', 'Ben');
  await club.record(anna, ben, '1-0');
  await anna.say('account initials');
  await mod.say('ladder create', { name: 'Blitz' });
  await mod.confirm('ladder delete', { ladder: 'Ladder' });
  await club.restart();
  await club.record(anna, ben, '1-0');
  const site = everything(await siteOf(club));
  expect(site).toContain('A. d. V.');
  expect(site).not.toContain('Annabel');
  await anna.confirm('account forget');
  expect((await club.store.directories.read(anna.server)).initials).toEqual([]);
});

test("a season's reset is a step of its own in a player's chart", async () => {
  const { club, mod } = await clubWith(['2026-02-03,Ann,Ben,1-0', '2026-02-04,Ann,Ben,1-0']);
  const standings = async () => JSON.parse((await siteOf(club))['standings.json']);
  const [{ rating, page }] = (await standings()).players;
  await mod.confirm('season reset', { carry: 'fresh' });
  const readings = /data-readings="([^"]*)"/.exec((await siteOf(club))[page])[1].split('|');
  expect(readings).toHaveLength(4);
  expect(readings[2]).toContain(`4 Feb 2026 · ${rating}`);
  expect(readings[3]).toMatch(/Season reset · \d+ Mar 2026 · 1500$/);
  expect((await siteOf(club))['index.html']).not.toContain('class="spark"');
});

test("in the files of a long history, a player's older games link to their arithmetic", async () => {
  const { club } = await clubWith(Array.from({ length: 2010 }, () => '2026-02-03,Ann,Ben,1/2-1/2'));
  const site = await webSiteOf(club, languageOf('en'));
  // In an export's order: all games first.
  const allGames = String(await makerOf('games-41.html')(site));
  const oldest = String(await makerOf(PATHS.player(site.players[0], 41))(site));
  expect(oldest).toContain('href="games-41.html#why-1"');
  expect(oldest).not.toContain('Expected score');
  expect(allGames).toMatch(/id="why-1">.*Expected score/);
});

test('initials hide a name and the links to its games, and only whoever chose them can undo that', async () => {
  const club = await openClub();
  const mod = club.moderator;
  const [anna, ben, cy] = club.members('Annabel de Vries', 'Benedikt', 'Cy');
  const reportLoss = (loser, opponent, link) =>
    loser.say('report', { opponent, result: 'loss', colour: 'white', link });
  await reportLoss(anna, ben, 'https://lichess.org/abcd1234');
  await reportLoss(cy, ben, 'https://lichess.org/wxyz5678');
  expect(everything(await siteOf(club))).toMatch(/Annabel.*href="https:\/\/lichess.org\/abcd1234"/s);

  expect((await anna.say('account initials')).text).toContain('A. d. V.');
  const hidden = everything(await siteOf(club));
  expect(hidden).not.toMatch(/Annabel|Vries|abcd1234/);
  expect(hidden).toMatch(/A\. d\. V\..*wxyz5678/s);
  expect((await anna.say('standings')).text).toContain('Annabel');
  expect((await mod.say('player initials', { player: anna.mention, off: true })).text).toContain('so they stay');

  await mod.say('player initials', { player: ben.mention });
  expect((await ben.say('account initials', { off: true })).text).toContain('so they stay');
  await anna.say('account initials', { off: true });
  await club.restart();
  const site = everything(await siteOf(club));
  expect(site).toContain('Annabel');
  expect(site).not.toMatch(/Benedikt|lichess\.org/);
});

test("a tournament's pages have its table, rounds and chances, with initials where they were chosen", async () => {
  const { club, mod } = await clubWith(history(['Annabel', 'Ben', 'Cy', 'Di']).slice(-8));
  await playTournament(club, mod, { name: 'Spring', format: 'swiss', rounds: 3, players: 4, games: 3 });
  await playTournament(club, mod, { name: 'Cup', format: 'knockout', players: 4, games: 3 });
  await mod.say('player initials', { player: 'Annabel' });
  const site = await siteOf(club);
  expect(everything(site)).not.toContain('Annabel');
  const { stage, groups, rounds } = JSON.parse(site['tournament-1.json']);
  const sum = (figure) => groups[0].players.reduce((total, player) => total + figure(player), 0);
  expect(stage).toBe('running');
  expect(sum(({ figures }) => Number(figures[0]))).toBe(3);
  expect(sum(({ chance }) => chance)).toBeCloseTo(1);
  expect(rounds.flatMap(({ boards }) => boards.map(({ result }) => result))).toEqual(['1-0', '0-1', '1-0', null]);
  expect(wordsOf(site['tournament-1.html'])).toMatch(/Round 2 of 3.*To win.*Crosstable.*Round 1/);
  expect(wordsOf(site['tournament-2-embed.html'])).toMatch(/Semi-finals.*A\..*Final/);
});

test("a position ladder's page says how each challenge ended, and a finished one has its prizes", async () => {
  const { club, mod, players, panel, publish } = await entered('ladder', 3);
  const [anna, ben, cy] = players;
  const start = await publish();
  const challenge = async (player) => {
    const { menu } = await player.press(start, 'Challenge');
    return posted(await player.choose(menu, menu.choices[0].value));
  };
  await cy.press(await challenge(cy), 'Withdraw');
  await anna.press(await anna.press(await challenge(ben), 'Accept'), 'I lost');
  await mod.press(await mod.press(await panel(), 'Finish'), 'Confirm');
  const site = await siteOf(club);
  for (const name of ['tournament-1.html', 'tournament-1-projector.html'])
    expect(wordsOf(site[name])).toMatch(/1st Ben 2nd Anna.*Challenges \w+ [01]-[01] \w+ \w+ withdrawn/);
  const winner = JSON.parse(site['standings.json']).players.find(({ name }) => name === 'Ben');
  expect(site[winner.page]).toContain('Tournaments won');
});

test('initials chosen for an imported name follow it into a merge', async () => {
  const { club, mod } = await clubWith();
  await mod.say('player initials', { player: 'Ann' });
  await mod.say('player merge', { player: 'Ann', into: 'Cy' });
  expect(JSON.parse((await siteOf(club))['standings.json']).players.map(({ name }) => name)).toEqual(['C.', 'Ben']);
});

test.each([
  ['magnus_fan99', 'm. f.'],
  ["Seán O'Brien", 'S. O.'],
  ['Jean-Luc van der Berg', 'J. L. v.'],
  ['丁立人', '丁.'],
  ['12345', '1.'],
])('the initials of %s are %s', (name, initials) => expect(initialsOf(name)).toBe(initials));

test('a zip that is too large for Discord names the other ways, and the command line fills only an empty folder', async () => {
  const { club, mod } = await clubWith();
  mod.uploadLimit = 10_000;
  expect((await mod.say('ladder export', { what: 'site' })).text).toMatch(
    /too large.*ladder publish.*export site FOLDER/,
  );

  const folder = join(club.file, '..');
  const exportSite = () => run(['export', 'site', 'pages'], folder, { DATABASE_URL: `sqlite://${club.file}` });
  expect(await exportSite().ended).toBe(0);
  expect(readFileSync(join(folder, 'pages/index.html'), 'utf8')).toContain('Ann');
  expect(existsSync(join(folder, 'pages/style.css'))).toBe(true);
  const again = exportSite();
  expect(await again.ended).toBe(1);
  expect(again.output).toContain('pages is not empty');
});
