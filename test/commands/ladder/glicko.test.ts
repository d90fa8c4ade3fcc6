import { expect, test } from 'vitest';
import { DAY, openClub } from '../../club.js';

async function glickoClub() {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.moderator.confirm('ladder rules', { preset: 'glicko' });
  return { club, anna, ben, mod: club.moderator };
}

// The figures are worked by hand from Glickman's formulas.
test('a seeded player beats a newcomer: the stakes, the result and the explanation agree', async () => {
  const { club, anna, ben, mod } = await glickoClub();
  await mod.say('player seed', { player: anna.mention, rating: 1900 });
  expect((await anna.say('odds', { opponent: ben.mention })).text).toMatch(/points +\+25 +−32 +−90/);
  expect((await club.record(anna, ben, '1-0')).text).toContain('Ben 1500? → 1411? (−89)');
  await club.restart();
  const { text } = await anna.say('explain', { game: 1 });
  expect(text).toContain('Anna: g = 1 / √(1 + (500 / 315.09)²) = 0.5331');
  expect(text).toContain('New RD: 1 / √(1 / 200² + 0.5331² × 0.7797 × 0.2203 / 173.72²) = 193.83');
  expect(text).toContain('115.30 × (1 − 0.7797) = +25.40');

  // Each even game adds 1 / 347.4² to 1 / RD², and it takes 7 to come from 193.83 to below 110.
  expect((await anna.say('profile')).text).toContain('Provisional for at least 7 more games');

  await club.wait(30 * DAY);
  await club.record(anna, ben, '0-1');
  expect((await anna.say('explain', { game: 2 })).text).toContain('(0.09 × 173.72)² × 0.21436 × 30) = 197.84');
});

test('the limit on a change is explained, and inflation counts it as a cap', async () => {
  const { club, anna, ben, mod } = await glickoClub();
  await mod.say('player seed', { player: ben.mention, rating: 2600, games: 100 });
  expect((await club.record(anna, ben, '1-0')).text).toContain('Anna 1500? → 2200? (+700)');
  expect((await anna.say('explain', { game: 1 })).text).toContain("The limit on one game's change: −");
  expect((await anna.press(await anna.say('stats inflation'), 'Details')).text).toMatch(/Caps +−/);
});

test('a ladder changes to Glicko and back, and each game keeps its rule', async () => {
  const club = await openClub();
  const [anna, ben] = club.members('Anna', 'Ben');
  await club.record(anna, ben, '1-0');
  const preview = await club.moderator.say('ladder rules', { preset: 'glicko' });
  expect(preview.text).toContain('RD would be estimated');
  expect((await club.moderator.press(preview, 'Confirm')).text).toContain('No rating moved.');
  await club.record(anna, ben, '1-0');
  await club.moderator.confirm('ladder rules', { preset: 'club' });
  await club.record(anna, ben, '1-0');
  const explained = async (game) => (await anna.say('explain', { game })).text;
  expect(await explained(1)).toContain('K 80 (0 games before)');
  // 1 / √(1/500² + 1 / (2 × 173.7178)²)
  expect(await explained(2)).toContain('An RD of 285.32 was estimated');
  expect(await explained(3)).toContain('K 80 (2 games before)');
});

test('what does not apply is said plainly', async () => {
  const { mod } = await glickoClub();
  expect((await mod.say('ladder tune')).text).toContain('Tuning does not apply to Glicko');
  expect((await mod.say('ladder rules')).text).toContain('do not apply');
  for (const options of [
    { k: '32' },
    { period: 'month' },
    { curve: 'table' },
    { rounding: 'whole' },
    { setting: 'gap', value: '400' },
  ]) {
    expect((await mod.say('ladder rules', options)).text).toContain('does not apply to Glicko');
  }
  const underElo = await mod.say('ladder rules', { preset: 'club', setting: 'tau', value: '0.5' });
  expect(underElo.text).toContain('applies only to Glicko');
});

test("Glicko's own numbers can be changed, within reason", async () => {
  const { mod } = await glickoClub();
  expect((await mod.confirm('ladder rules', { setting: 'rd-start', value: '350' })).text).toContain('350 at first');
  expect((await mod.say('ladder rules', { setting: 'rd-min', value: '200' })).text).toContain('above the lowest RD');
  expect((await mod.say('ladder rules', { setting: 'tau', value: '9' })).text).toContain('from 0.2 to 2');
});
