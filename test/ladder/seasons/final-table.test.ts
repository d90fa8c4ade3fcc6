import { expect, test } from 'vitest';
import { attachment, DAY, openClub } from '../../club.js';

const isoDay = (club, daysAgo) => new Date(club.now - daysAgo * DAY).toISOString().slice(0, 10);
const REGULARS = ['Uta', 'Vic', 'Wim', 'Xia'];

/** Four regulars with twenty games each in the last 45 days, of whom Uta does best. */
async function clubWith(extra) {
  const club = await openClub();
  const regular = (index) => REGULARS[index % 4];
  const season = Array.from({ length: 40 }, (_, i) => [45 - i, regular(i), regular(i + 1), i % 4 ? '1/2-1/2' : '1-0']);
  const rows = [...extra, ...season].map(([ago, ...rest]) => [isoDay(club, ago), ...rest].join());
  const file = attachment('games.csv', ['date,white,black,result', ...rows].join('\n'));
  await club.moderator.confirm('ladder import', { file });
  return club;
}

const wins = (name, count, firstDaysAgo) =>
  Array.from({ length: count }, (_, i) => [firstDaysAgo - i, name, REGULARS[i % 4], '1-0']);

test('someone who left months ago is passed over by the preview, the podium, the table and the champions', async () => {
  const club = await clubWith(wins('Comet', 15, 150));
  const preview = await club.moderator.say('season reset', { carry: 'keep' });
  expect(preview.text).toMatch(/\*\*Uta\*\* would be champion.*Comet is rated higher, but had left/s);
  expect((await club.moderator.press(preview, 'Confirm')).text).toContain('🥇 **Uta**');
  expect((await club.moderator.say('standings', { season: '1' })).text).toMatch(/1 Uta.*– Comet/s);
  expect((await club.moderator.say('stats champions')).text).toContain('🥇 Uta');
});

test('a title takes half the games of the typical regular, while live ranks take none', async () => {
  const club = await clubWith(wins('Comet', 7, 10));
  expect((await club.moderator.say('standings')).text).toMatch(/1 Comet/);
  // The regulars played 7, 21, 22, 22 and 22 games.
  expect((await club.moderator.say('season reset', { carry: 'keep' })).text).toContain('7 games of the 11 needed');
  await club.moderator.say('ladder settings', { 'min-games': 5 });
  expect((await club.moderator.confirm('season reset', { carry: 'keep' })).text).toContain('🥇 **Comet**');
});

test('a season that ends long after its last game still has its champion', async () => {
  const club = await clubWith([]);
  await club.wait(200 * DAY);
  expect((await club.moderator.confirm('season reset', { carry: 'keep' })).text).toContain('🥇 **Uta**');
});

test('a high seed whose only game was a loss is not the champion', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.say('player seed', { player: ben.mention, rating: 2200, games: 100 });
  await club.record(anna, ben, '1-0');
  expect((await club.moderator.confirm('season reset', { carry: 'keep' })).text).toContain('🥇 **Anna**');
});

test('after a long break the last table shows, dated, and inflation compares like with like', async () => {
  const club = await clubWith([]);
  const lastGame = new Date(club.now - 6 * DAY).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  await club.wait(90 * DAY);
  expect((await club.moderator.say('standings')).text).toMatch(new RegExp(`As of ${lastGame}.*1 Uta`, 's'));

  await club.moderator.say('game record', { white: 'Uta', black: 'Wim', result: '1/2-1/2' });
  expect((await club.moderator.say('weekly preview')).text).toContain('Ratings held level on average.');
  const { text } = await club.moderator.press(
    await club.moderator.say('stats inflation', { period: 'week' }),
    'Details',
  );
  expect(text).toContain('The same 4 players are unchanged on average.');
  expect(text).not.toMatch(/Arrivals|Departures/);
});

test('the best performances leave out those who only lost', async () => {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.record(anna, ben, '1-0');
  await club.record(anna, cleo, '1-0');
  const { text } = await club.moderator.say('weekly preview');
  expect(text.match(/\d\/\d/g)).toEqual(['2/2']);
});

test('a forgotten member keeps an old title but no rank, and a seed alone gives none', async () => {
  const club = await openClub();
  const [anna, ben, cleo] = club.members('Anna', 'Ben', 'Cleo');
  await club.record(anna, ben, '1-0');
  await club.moderator.confirm('season reset', { carry: 'keep' });
  await club.moderator.say('player seed', { player: cleo.mention, rating: 2000 });
  await anna.confirm('account forget');
  expect((await ben.say('standings')).text).not.toContain('Former');
  expect((await ben.say('stats champions')).text).toContain('🥇 Former player');
  const [file] = (await club.moderator.say('ladder export', { what: 'standings' })).files;
  const rows = file.data.toString().trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',', 2).join())).toEqual(['1,Ben', ',Cleo', ',Former player 1']);
});

test('one late game between two newcomers does not make either of them champion', async () => {
  const club = await clubWith([]);
  await club.wait(70 * DAY);
  await club.record(...club.members('Anna', 'Ben'), '1-0');
  expect((await club.moderator.say('season reset', { carry: 'keep' })).text).toContain('**Uta** would be champion');
});

test('the first two to return from a break do not take the title from the leader', async () => {
  const club = await clubWith(wins('Comet', 15, 150));
  await club.wait(100 * DAY);
  await club.moderator.say('game record', { white: 'Wim', black: 'Xia', result: '1/2-1/2' });
  const { text } = await club.moderator.say('season reset', { carry: 'keep' });
  expect(text).toMatch(/\*\*Uta\*\* would be champion.*Comet is rated higher, but had left/s);
});

test.each(['forgotten', 'suspended'])('someone who is %s heads no list', async (how) => {
  const club = await clubWith([]);
  const { moderator: mod } = club;
  const star = club.member('Star');
  await mod.say('player seed', { player: star.mention, rating: 900, games: 50 });
  for (let game = 0; game < 24; game++) {
    await mod.say('game record', { white: REGULARS[game % 4], black: star.mention, result: '0-1' });
  }
  expect((await mod.say('weekly preview')).text).toContain('**Biggest upset:** Star');
  await (how === 'forgotten' ? star.confirm('account forget') : mod.say('player suspend', { player: 'Star' }));

  const name = /Star\b|Former|Form…|Fo…/;
  for (const command of ['standings', 'weekly preview', 'stats performance']) {
    expect((await mod.say(command)).text, command).not.toMatch(name);
  }
  expect((await mod.say('stats relative')).text).toMatch(/1 Uta.*4 [A-Z].*– (Star|Form)/s);
  const crosstable = await mod.say('stats crosstable');
  expect(crosstable.picture?.alt ?? crosstable.text).toMatch(/1\.? Uta.*5\.? (Star|Fo)/s);

  const rows = [...(await mod.say('standings')).text.matchAll(/^ ?\d \w+ +(\d+)/gm)];
  const mean = rows.reduce((sum, [, rating]) => sum + Number(rating), 0) / rows.length;
  const [, average] = (await mod.say('weekly preview')).text.match(/players' average is (\d+)/);
  // Both are rounded to whole points.
  expect(Math.abs(average - mean)).toBeLessThan(1);
  expect((await mod.confirm('season reset', { carry: 'keep' })).text).not.toMatch(name);
});

test('a name that is parted from a forgotten member gets no rank', async () => {
  const club = await clubWith([]);
  const anna = club.member('Anna');
  const linked = await club.moderator.say('player link', { player: 'Uta', member: anna.mention });
  await anna.confirm('account forget');
  await club.moderator.press(linked, 'Undo');
  expect((await club.moderator.say('standings')).text).not.toContain('Former');
});
