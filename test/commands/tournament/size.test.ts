// The conversations' helper fails any message that Discord would refuse.
import { expect, test } from 'vitest';
import { DAY, openClub } from '../../club.js';
import { posted } from './hosting.js';

/** 200 with the longest names, in the character that doubles when it is escaped. */
async function full(format) {
  const club = await openClub();
  const mod = club.moderator;
  const players = club.members(...Array.from({ length: 200 }, (_, index) => `${'*'.repeat(29)}${100 + index}`));
  const message = await mod.say('tournament create', { name: '*'.repeat(64), format });
  const roster = await mod.press(message, 'Players');
  for (let from = 0; from < 200; from += 25) await mod.choose(roster, ...players.slice(from, from + 25));
  expect((await club.member('Late').press(message, 'Join')).text).toContain('200 players at most');
  expect((await mod.press(await mod.press(roster, 'Remove'), 'Next')).menus).toHaveLength(4);
  const host = async (label) => mod.press(await mod.press(message, 'Host'), label);
  return { club, mod, players, roster, host };
}

test.each(['swiss', 'round-robin', 'knockout', 'keizer'])(
  'a %s of 200 with the longest names fits every message',
  async (format) => {
    const { club, mod, players, roster, host } = await full(format);
    await mod.fill(await host('Settings'), { days: 2 });
    if (format === 'keizer') await mod.press(await mod.press(roster, 'Who is here'), 'All but the excused');

    const draft = await host(format === 'swiss' || format === 'keizer' ? 'Pair round 1' : 'Make the draw');
    const published = await mod.press(await mod.press(draft, 'Next'), 'Publish');
    expect(new Set(published.notify).size).toBe(200);
    await players[0].press(posted(published), 'My games');
    const shown = await mod.say('tournament show');
    for (const label of ['Table', 'Rounds']) await mod.press(await mod.press(shown, label), 'Next');
    await club.wait(DAY + 1000);
    await club.wait(DAY);
    expect(club.posts.at(-1).text).toContain('The deadline has passed');
    expect((await mod.press(await host('Finish'), 'Confirm')).text).toContain('Finished');
  },
  30_000,
);

test('a position ladder of 200 with the longest names fits every message', async () => {
  const { mod, players, host } = await full('ladder');
  await mod.fill(await host('Rules'), { reach: 200 });
  const published = await mod.press(await host('Make the draw'), 'Publish');
  expect(new Set(published.notify).size).toBe(200);
  const start = posted(published);
  for (const player of players.slice(100, 145)) {
    const { menu } = await player.press(start, 'Challenge');
    expect((await player.choose(menu, menu.choices[0].value)).text).toContain('challenges');
  }
  const shown = await mod.say('tournament show');
  await mod.press(await mod.press(shown, 'Table'), 'Next');
  expect((await mod.press(await mod.press(shown, 'Challenges'), 'Previous')).text).toContain('40. ');
  expect((await host('Enter a challenge')).menus).toHaveLength(4);
  expect((await mod.press(await host('Finish'), 'Confirm')).text).toContain('Finished');
}, 30_000);
