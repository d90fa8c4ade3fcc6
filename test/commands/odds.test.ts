import { expect, test } from 'vitest';
import { upsetOf } from '../../src/commands/forecasts.js';
import { Pacer } from '../../src/paced.js';
import { showUpset } from '../../src/pages/wording/odds.js';
import { inEnglish } from '../../src/text/render.js';
import { attachment, DAY, openClub } from '../club.js';
import { csvOf, evenly, simulate } from '../engine/forecast/simulated.js';

const row = (answer, label) => new RegExp(`^${label} +(.*)$`, 'm').exec(answer.text)?.[1].split(/ +/);
const percents = (answer, label) => row(answer, label).map((cell) => Number.parseInt(cell, 10));

async function habitLines(club, player) {
  const { text } = await club.moderator.press(await club.moderator.say('profile', { player }), 'Details');
  return text.split('\n').filter((line) => /Draws|Colour edge|habits/.test(line));
}

async function withGames(results) {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  for (const [at, result] of results.entries()) await club.record(anna, ben, result, { played: `2026-02-${10 + at}` });
  return { club, anna, ben };
}

test('two newcomers get odds for each colour, and the stakes of the club rule', async () => {
  const { anna, ben } = await withGames([]);
  const answer = await anna.say('odds', { opponent: ben.mention });
  const [win, draw, loss] = percents(answer, 'As White');
  expect(win + draw + loss).toBe(100);
  expect(percents(answer, 'As Black')).toEqual([loss, draw, win]);
  expect(row(answer, ' points')).toEqual(['+38', '−2', '−42']);
  expect(answer.text).toContain('Anna 1500? v Ben 1500?');
  expect(answer.text).toContain('A rough guess: neither has played yet.');
  expect(answer.notify).toEqual([]);
});

test('it gives the record from the side of the player asked about', async () => {
  const { anna } = await withGames(['1-0', '1/2-1/2', '1-0', '0-1']);
  const answer = await anna.say('odds', { player: 'Ben', opponent: 'Anna', colour: 'black' });
  expect(answer.text).toContain('So far: 1 win, 1 draw, 2 losses');
  expect(answer.text).not.toContain('As White');
  const [win, , loss] = percents(answer, 'As Black');
  expect(loss).toBeGreaterThan(win);
});

test('a ladder without colours or draws leaves them out, but an even match can be tied', async () => {
  const { club, anna } = await withGames(['1-0']);
  await club.moderator.say('ladder settings', { sides: 'none', draws: false });
  const answer = await anna.say('odds', { opponent: 'Ben', colour: 'white' });
  expect(answer.text).not.toMatch(/white|black|draw/i);
  const [win, loss] = percents(answer, 'Odds');
  expect(win + loss).toBe(100);
  expect((await anna.say('odds', { opponent: 'Ben', games: 3 })).text).toMatch(/Match of 3 games\*\*\nWin \d+%, loss/);
  expect((await anna.say('odds', { opponent: 'Ben', games: 4 })).text).toMatch(/Win \d+%, tie \d+%, loss/);
});

test('a number stands for anyone of that rating', async () => {
  const { anna } = await withGames([]);
  const ask = (opponent) => anna.say('odds', { player: '1500', opponent });
  const [weak, strong] = [await ask('1300'), await ask('1900')];
  expect(strong.text).toContain('Anyone rated 1500 v anyone rated 1900');
  expect(percents(weak, 'As White')[0]).toBeGreaterThan(60);
  expect(percents(strong, 'As White')[0]).toBeLessThan(15);
  // K 24, and an expected score of 1 / (1 + 10^(380/400)) = 0.101.
  expect(row(strong, ' points')).toEqual(['+22', '+10', '−2']);
});

test.each([
  ['Anna', 'one player twice'],
  ['Carl', 'Nobody here is called **Carl**.'],
  ['99999', 'a rating from 100 to 4000'],
])('the opponent %s is refused', async (opponent, why) => {
  const { anna } = await withGames(['1-0']);
  expect(await anna.say('odds', { opponent })).toMatchObject({ private: true, text: expect.stringContaining(why) });
});

test('a season reset leaves the odds alone, and the reply says why they favour the lower rating', async () => {
  const { club, anna, ben } = await withGames(Array(8).fill('1-0'));
  const before = await anna.say('odds', { opponent: 'Ben' });
  await club.moderator.confirm('season reset', { carry: 'fresh' });
  expect(percents(await anna.say('odds', { opponent: 'Ben' }), 'As White')).toEqual(percents(before, 'As White'));
  await club.record(anna, ben, '0-1');
  expect((await anna.say('odds', { opponent: 'Ben', colour: 'white' })).text).toContain(
    'Anna is rated lower, yet favoured: the odds remember the games before the season reset.',
  );
});

test('it says when only the first move favours the lower rating', async () => {
  const { club, anna } = await withGames([]);
  for (const [player, rating] of [
    [anna.mention, 1700],
    [club.member('Ben').mention, 1705],
  ]) {
    await club.moderator.say('player seed', { player, rating });
  }
  const answer = await anna.say('odds', { opponent: 'Ben' });
  expect(answer.text).toContain('Anna is rated lower, yet favoured as White');
  expect(answer.text).toContain('each has only a seeded rating');
});

test('after a void the odds are as if the game had never been, also for those who ask at once and after a restart', async () => {
  const [{ club, anna }, without] = [await withGames(['1-0', '0-1', '1-0', '1-0']), await withGames(['1-0'])];
  for (const played of ['2026-02-12', '2026-02-13'])
    await without.club.record(without.anna, without.ben, '1-0', { played });
  const ask = async (who) => (await who.say('odds', { opponent: 'Ben' })).text;
  const wanted = await ask(without.anna);
  expect(await ask(anna)).not.toBe(wanted);
  await club.moderator.say('game void', { game: 2 });
  expect(await Promise.all([ask(anna), ask(anna)])).toEqual([wanted, wanted]);
  await club.restart();
  expect(await ask(anna)).toBe(wanted);
});

test('the upset is the least likely win of the span, by the odds before it', async () => {
  const { club, anna, ben } = await withGames(Array(8).fill('1-0'));
  const context = { ladder: await club.ladder(), store: club.store, pacer: new Pacer('club') };
  expect(await upsetOf(context, 0, club.now)).toBeUndefined();
  const chance = percents(await ben.say('odds', { opponent: 'Anna' }), 'As Black')[0];
  await club.record(anna, ben, '0-1');
  await club.record(anna, ben, '0-1');
  const line = inEnglish(showUpset(await upsetOf(context, club.now - DAY, club.now + DAY)));
  expect(line).toContain('Ben beat Anna (#9)');
  expect(Math.abs(Number(/(\d+)%/.exec(line)[1]) - chance)).toBeLessThanOrEqual(1);
});

test('a draw habit shows only where the games support it', async () => {
  const club = await openClub();
  const drawRate = (white, black) => (Math.min(white, black) === 0 ? 0.7 : 0.15);
  const games = [
    ...simulate({ strengths: evenly(8, 0), games: 400, drawRate }),
    { at: club.now - DAY, white: 8, black: 1, score: 0.5 },
  ];
  await club.moderator.confirm('ladder import', { file: attachment('games.csv', csvOf(games)) });
  expect(await habitLines(club, 'P0')).toEqual([
    expect.stringMatching(/Draws often/),
    expect.stringContaining('not clearly different'),
  ]);
  expect(await habitLines(club, 'P8')).toEqual([]);
});

test('a colour edge shows for a player whose results depend on the colour', async () => {
  const club = await openClub();
  const games = simulate({ strengths: evenly(8, 0), games: 300 }).map((game, at) =>
    Math.min(game.white, game.black) === 0 && at % 3 ? { ...game, score: 0 } : game,
  );
  await club.moderator.confirm('ladder import', { file: attachment('games.csv', csvOf(games)) });
  expect(await habitLines(club, 'P0')).toEqual([expect.stringContaining('better as Black')]);
});

test('a newcomer who is favoured is not credited with results', async () => {
  const { club } = await withGames(Array(8).fill('1-0'));
  await club.moderator.confirm('ladder rules', { start: 1000 });
  const answer = await club.member('Carl').say('odds', { opponent: 'Ben' });
  expect(answer.text).toContain('without games, Carl counts as a typical newcomer here');
});

test('the expected score and its range are behind Details, also for a newcomer and after a restart', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  const answer = await anna.say('odds', { opponent: '1800', colour: 'white' });
  expect(answer.text).not.toContain('Expected score');
  await club.restart();
  const details = await ben.press(answer, 'Details');
  expect(details.private).toBe(true);
  expect(details.text).toMatch(/Expected score: 0\.\d\d\n.*Anna would probably score \d+% to \d+%/s);
});
