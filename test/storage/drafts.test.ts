import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/engine/game.js';
import { Drafts } from '../../src/storage/drafts.js';
import { newHost } from './host.js';

test('an erasure discards the drafts that name the person or hold a whole file, and no others', async () => {
  const database = await (await newHost()).open();
  const drafts = new Drafts(database);
  const values = {
    named: { players: [{ name: 'Jo' }] },
    upload: { file: 'AAAA' },
    packed: { games: ['AA+Jo/AA'], names: ['Ben'] },
    empty: null,
  };
  for (const [token, value] of Object.entries(values)) await drafts.save('1', token, { owner: '7', expires: 0, value });
  await drafts.discardNaming('1', (text) => text.includes('Jo'));
  expect(await database.keys('1/draft/')).toEqual(['1/draft/empty', '1/draft/packed']);
});

test("a draft that was saved while the host's clock was a year ahead is not kept for a year", async () => {
  const database = await (await newHost()).open();
  const drafts = new Drafts(database);
  const draft = { owner: '7', expires: 0, value: 'Jo' };
  const today = Date.now();
  for (const [token, days] of Object.entries({ ahead: 365, old: -2, fresh: 0 })) {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(today + days * DAY);
    await drafts.save('1', token, draft).finally(() => clock.mockRestore());
  }
  await drafts.sweep();
  expect(await database.keys('1/draft/')).toEqual(['1/draft/fresh']);
});
