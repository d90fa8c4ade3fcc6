// The conversations' helper fails any message that Discord would refuse.
import { expect, test } from 'vitest';
import { DAY, openClub } from '../../club.js';
import { posted } from './hosting.js';

test.each(['swiss', 'round-robin', 'knockout'])(
  'a %s of 200 with the longest names fits every message',
  async (format) => {
    const club = await openClub();
    const mod = club.moderator;
    const players = club.members(...Array.from({ length: 200 }, (_, index) => `${'*'.repeat(29)}${100 + index}`));
    const message = await mod.say('tournament create', { name: '*'.repeat(64), format });
    const roster = await mod.press(message, 'Players');
    for (let from = 0; from < 200; from += 25) await mod.choose(roster, ...players.slice(from, from + 25));
    expect((await club.member('Late').press(message, 'Join')).text).toContain('200 players at most');
    await mod.fill(await mod.press(message, 'Settings'), { days: 2 });
    expect((await mod.press(await mod.press(roster, 'Remove'), 'Next')).menus).toHaveLength(4);

    const draft = await mod.press(
      await mod.press(message, 'Host'),
      format === 'swiss' ? 'Pair round 1' : 'Make the draw',
    );
    const published = await mod.press(await mod.press(draft, 'Next'), 'Publish');
    expect(new Set(published.notify).size).toBe(200);
    await players[0].press(posted(published), 'My games');
    const shown = await mod.say('tournament show');
    for (const label of ['Table', 'Rounds']) await mod.press(await mod.press(shown, label), 'Next');
    await club.wait(DAY + 1000);
    await club.wait(DAY);
    expect(club.posts.at(-1).text).toContain('The deadline has passed');
    expect((await mod.press(await mod.press(await mod.press(message, 'Host'), 'Finish'), 'Confirm')).text).toContain(
      'Finished',
    );
  },
  30_000,
);
