import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';

const TOKEN = `${'a'.repeat(26)}.bbbbbb.${'c'.repeat(38)}`;
const folder = mkdtempSync(join(tmpdir(), 'settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content, environment = {}) {
  writeFileSync(join(folder, '.env'), content);
  return readSettings(environment, join(folder, '.env'));
}

test('the example file gives the defaults', () => {
  expect(readSettings({}, '.env.example')).toEqual(read(''));
  expect(read('')).toMatchObject({ DATABASE_URL: 'sqlite://data/ladder.sqlite', LOG_LEVEL: 'info' });
});

test('a file saved by PowerShell is read, and the environment wins over it', () => {
  const file = Buffer.from(`\ufeffDISCORD_TOKEN = "Bot ${TOKEN}"\r\nLOG_LEVEL=warn\r\n`, 'utf16le');
  expect(read(file, { LOG_LEVEL: 'DEBUG' })).toMatchObject({ DISCORD_TOKEN: TOKEN, LOG_LEVEL: 'debug' });
});

test('an accent in a path survives a long English comment, which looks like Latin-1 to a detector', () => {
  const comment = '# The settings for the ladder of the chess club, and where it is kept in the end of the season';
  const { DATABASE_URL } = read(`${comment}\nDATABASE_URL=sqlite://données/ladder.sqlite\n`);
  expect(DATABASE_URL).toBe('sqlite://données/ladder.sqlite');
  expect(read(Buffer.from('# Réglages\nBACKUP_KEEP=3 # café', 'latin1')).BACKUP_KEEP).toBe(3);
});

test('PostgreSQL may be reached through a socket', () => {
  const url = 'postgres://club@/ladder?host=/run/postgresql';
  expect(read(`DATABASE_URL=${url}`).DATABASE_URL).toBe(url);
});

test('shards are given as numbers and ranges, or not at all', () => {
  const shards = (lines) => read(`DATABASE_URL=postgres://db/ladder\n${lines}`).shards;
  expect(shards('SHARD_COUNT=8\nSHARD_IDS=6, 0-2,1')).toEqual({ count: 8, ids: [0, 1, 2, 6] });
  expect(shards('SHARD_COUNT=2')).toEqual({ count: 2, ids: [0, 1] });
  expect(shards('SHARD_COUNT=')).toBeUndefined();
});

test.each([
  ['DISCORD_TOKEN=the-client-secret', /^DISCORD_TOKEN is not a bot token(?!.*client-secret)/],
  ['DATABASE_URL=ladder.sqlite', /^DATABASE_URL must look like/],
  ['DATABASE_URL=sqlite://:memory:', /^DATABASE_URL must name a file/],
  ['DATABASE_URL=sqlite://~/ladder.sqlite', /^DATABASE_URL cannot use ~/],
  ['BACKUP_DIR=~/backups', /^BACKUP_DIR cannot use ~/],
  ['DATABASE_URL=postgres://club:hunter#2@db/ladder', /^DATABASE_URL is not a valid address(?!.*hunter).*%23/],
  [Buffer.from('BACKUP_DIR=données', 'latin1'), /^BACKUP_DIR has a letter .* as UTF-8/],
  ['DISCORD_API_URL=localhost:80', /^DISCORD_API_URL must look like/],
  ['BACKUP_KEEP=-1', /^BACKUP_KEEP must be a whole number/],
  ['MONITOR_PORT=70000', /^MONITOR_PORT must be a whole number from 1 to 65535/],
  ['SHARD_IDS=0', /^SHARD_IDS needs SHARD_COUNT/],
  ['SHARD_COUNT=4\nSHARD_IDS=1-4', /between 0 and 3/],
  ['SHARD_COUNT=4\nSHARD_IDS=0-1', /cannot share a SQLite file/],
  ['\ndatabse_url=sqlite://club.sqlite', /^Line 2 .* DATABASE_URL=value/],
  ['set DATABASE_URL=sqlite://club.sqlite', /^Line 1 .* DATABASE_URL=value/],
])('%s is refused', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('no secret reaches the log, wherever it stands', () => {
  const lines = [];
  const log = createLog({ LOG_LEVEL: 'info' }, { write: (line) => lines.push(line) });
  const cause = new Error('Cannot reach postgres://club:hun"t@er2@db/ladder?password=hunter3');
  const err = Object.assign(new Error(`Bot ${TOKEN}`, { cause }), {
    url: '/webhooks/1/hunter4/messages',
    body: 'hunter5',
  });
  log.error({ err }, `Sent ${TOKEN}`);
  expect(lines[0]).not.toMatch(/hunter\d|ccc/);
  expect(JSON.parse(lines[0]).err.cause.message).toBe(
    'Cannot reach postgres://club:[hidden]@db/ladder?password=[hidden]',
  );
});
