import { expect, onTestFinished, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/text/catalogues.js';
import { openClub } from '../club.js';
import { PSEUDO } from '../pseudo-language.js';
import { servedClub } from './published.js';

async function withGames() {
  const served = await servedClub();
  const [anna, ben, cy] = served.club.members('Anna de Vries', 'Ben', 'Cyrilla');
  await served.club.record(anna, ben, '1-0');
  await served.club.record(cy, anna, '0-1');
  return { ...served, mod: served.club.moderator, anna, ben, cy };
}

test('a ladder is public only from Confirm until off, across a restart, and gets a new address each time', async () => {
  const { club, mod, anna, get, read, publish, restart } = await withGames();
  expect((await anna.say('ladder publish')).text).toContain('for moderators');
  const preview = await mod.say('ladder publish');
  expect(preview.text).toMatch(/Anyone with the address will see.*name, rating and results/s);
  await mod.press(preview, 'Cancel');
  expect((await anna.say('standings')).links).toEqual([]);

  const address = await publish();
  expect(address).toMatch(/\/[\da-f]{32}\/$/);
  expect((await anna.say('standings')).links).toEqual([{ label: 'Web page', url: address }]);
  expect((await mod.say('ladder publish')).text).toContain(address);
  await restart();
  expect(await read()).toContain('Anna de Vries');
  expect((await fetch(club.outside.webUrl)).status).toBe(404);

  await mod.say('ladder publish', { off: true });
  expect((await get()).status).toBe(404);
  expect((await get('style.css')).status).toBe(404);
  expect((await anna.say('standings')).links).toEqual([]);
  expect(new URL(await publish()).pathname).not.toBe(new URL(address).pathname);
  await mod.confirm('ladder delete');
  expect((await get()).status).toBe(404);
});

test('a bot without a port says so, and names the files', async () => {
  const club = await openClub();
  expect((await club.moderator.say('ladder publish')).text).toMatch(/WEB_PORT.*what:site/);
});

test('an unchanged page has one ETag, and a new game, a new name or an erasure shows at once', async () => {
  const { club, mod, ben, cy, get, read, publish } = await withGames();
  await publish();
  const headers = { 'if-none-match': (await get()).headers.get('etag') };
  expect((await get('', { headers })).status).toBe(304);
  await club.record(club.member('Dora'), ben, '1-0');
  expect(await (await get('', { headers })).text()).toContain('Dora');
  await mod.say('ladder settings', { name: 'Blitz' });
  expect(await read()).toContain('Standings · Blitz');

  const page = /href="(player-\d+\.html)">Cyrilla/.exec(await read())[1];
  const paths = ['', 'games.html', 'standings.json', 'versus.html', page];
  for (const path of paths) expect(await read(path)).toContain('Cyrilla');
  await cy.confirm('account forget');
  for (const path of paths) expect(await read(path)).not.toContain('Cyrilla');
  expect((await get(page)).status).toBe(404);
});

test("a kept page follows a change of the ladder's language, and a member's initials", async () => {
  const { club, anna, read, publish } = await withGames();
  await publish();
  expect(await read()).toMatch(/<html lang="en-GB">.*Standings.*Anna de Vries/);
  await anna.say('account initials');
  expect(await read()).not.toContain('Anna');

  const languages = LANGUAGES as Map<string, unknown>;
  languages.set('el', PSEUDO);
  onTestFinished(() => void languages.delete('el'));
  await club.store.write({ server: anna.server, ladder: 1 }, { now: club.now }, (change) =>
    change.add({ type: 'settings', changes: { language: 'el' } }),
  );
  expect(await read()).toContain('<html lang="el">');
  expect(await read()).not.toContain('Standings');
});

test('wrong addresses and parameters are refused, and only the embedded tables may be framed', async () => {
  const { club, get, publish } = await withGames();
  const address = await publish();
  const statuses = {
    'index.html?utm_source=mail': 200,
    'versus.html?a=1&b=1': 200,
    'versus.html?a=1': 400,
    'versus.html?a=x&b=2': 400,
    'versus.html?a=1&b=99': 404,
    'player-0.html': 404,
    'player-99.html': 404,
    'player-1-games-2.html': 404,
    'games-2.html': 404,
    'season-1.html': 404,
    'tournament-1.html': 404,
    'style/frame.css': 404,
  };
  for (const [path, status] of Object.entries(statuses)) expect((await get(path)).status, path).toBe(status);
  expect((await get('', { method: 'POST' })).status).toBe(405);
  expect((await fetch(address.slice(0, -1))).url).toBe(address);
  expect((await fetch(`${club.outside.webUrl}/${'0'.repeat(32)}/`)).status).toBe(404);
  expect(await (await fetch(`${club.outside.webUrl}/robots.txt`)).text()).toContain('Disallow: /');

  const headers = Object.fromEntries((await get()).headers);
  expect(headers).toMatchObject({ 'x-robots-tag': 'noindex, nofollow', 'referrer-policy': 'no-referrer' });
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(headers).not.toHaveProperty('set-cookie');
  expect((await get('standings-embed.html')).headers.get('content-security-policy')).not.toContain('frame-ancestors');
  expect((await get('standings.json')).headers.get('access-control-allow-origin')).toBe('*');
});

test("a crawl through ladders that together overfill the cache closes none of Discord's", async () => {
  const { club, anna, get, publish } = await withGames();
  await publish();
  const own = await club.ladder();
  const others = ['a', 'b', 'c', 'd', 'e', 'f'];
  for (const server of others)
    await club.member('Mod', { server, moderator: true }).say('ladder settings', { name: 'Huge' });
  for (const server of others) await club.store.withJournal({ server, ladder: 1 }, async () => {});
  // Each now counts as the largest ladder that the cache knows.
  const bytes = vi.spyOn(Object.getPrototypeOf(own), 'bytes', 'get').mockReturnValue(2 ** 26);
  for (const server of others) await club.store.browse({ server, ladder: 1 });
  bytes.mockRestore();
  expect((await get()).status).toBe(200);
  await anna.say('standings');
  expect(await club.ladder()).toBe(own);
});

test('when too many pages wait, the rest are told to come back', async () => {
  const { club, get, publish } = await withGames();
  await publish();
  let release = () => {};
  const held = club.store.withJournal(
    { server: 'club', ladder: 1 },
    () => new Promise((resolve) => (release = resolve)),
  );
  const requests = Array.from({ length: 65 }, (_, index) => get(`player-${index + 1}.html`));
  const refused = await Promise.race(requests);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5']);
  release();
  await held;
  const statuses = (await Promise.all(requests)).map(({ status }) => status);
  expect(statuses.filter((status) => status === 503)).toHaveLength(1);
});
