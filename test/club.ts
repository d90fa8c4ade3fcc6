import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Club } from './conversation.js';

export { DAY, HOUR, MINUTE, WEEK } from '../src/engine/game.js';

/** It starts on a Wednesday. `outside` adds to or replaces the bot's links to the world; `stored` is a database to start from. */
export async function openClub({ at = '2026-03-04T19:00Z', outside = {}, stored = undefined } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'club-ladder-'));
  const club = new Club(folder, Date.parse(at), outside);
  if (stored) copyFileSync(stored, club.file);
  await club.start();
  onTestFinished(async () => {
    await club.store.close();
    rmSync(folder, { recursive: true });
    expect(club.errors, 'errors in the log that the test did not take').toEqual([]);
  });
  return club;
}

export const attachment = (name, data) => ({
  name,
  size: Buffer.byteLength(data),
  read: async () => Buffer.from(data),
});
