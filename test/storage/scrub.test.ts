import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomFrom } from '../../src/engine/random.js';
import { erasingBytes, finishErasure } from '../../src/storage/erasure.js';
import { scrubPages } from '../../src/storage/scrub.js';
import { SqliteConnection } from '../../src/storage/sqlite-connection.js';
import { Store } from '../../src/storage/store.js';
import { newHost } from './host.js';

/** Rows of all sizes that grow and shrink, so that SQLite moves them between pages. Then the secret ones are deleted. */
async function churnedFile(setUp = undefined) {
  const host = await newHost({ sqlite: true });
  if (setUp) await host.sql(setUp);
  const database = await host.open();
  const random = randomFrom(7);
  const rows = new Map();
  for (let round = 0; round < 20; round++) {
    const batch = new Map();
    while (batch.size < 200) {
      const number = Math.floor(random() * 1500);
      const word = number % 3 ? 'plain' : 'Secret';
      batch.set(`${word}/${number}`, word.repeat(1 + 1500 * random() ** 8));
    }
    await database.set([...batch].map(([key, value]) => ({ key, value })));
    for (const [key, value] of batch) rows.set(key, value);
  }
  const secrets = [...rows.keys()].filter((key) => key.startsWith('Secret'));
  await database.delete(secrets);
  for (const key of secrets) rows.delete(key);

  async function expectWhole() {
    expect(await database.engine.damage()).toBeUndefined();
    expect(await database.getMany([...rows.keys()])).toEqual([...rows.values()]);
  }
  const holds = (text) => ['', '-wal'].some((end) => readFileSync(host.file + end).includes(text));
  return { host, database, rows, expectWhole, holds };
}

test('a scrub clears the copies that secure_delete leaves, while others go on writing', async () => {
  const { host, database, rows, expectWhole, holds } = await churnedFile();
  await host.sql('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(holds('Secret')).toBe(true);

  let isClean = null;
  void database.engine.scrub().then((result) => {
    isClean = result;
  });
  const keys = [...rows.keys()];
  let written = 0;
  while (isClean === null) {
    const row = { key: keys[written++], value: 'longer'.repeat(300) };
    await database.set([row]);
    rows.set(row.key, row.value);
    await new Promise(setImmediate);
  }
  expect(isClean).toBe(true);
  expect(written).toBeGreaterThan(3);
  expect(holds('Secret')).toBe(false);
  await expectWhole();
});

test('it finds the copies on a page that a write has moved behind it', async () => {
  const { file } = await newHost({ sqlite: true });
  const setUp =
    'PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; CREATE TABLE notes (id INTEGER PRIMARY KEY, text)';
  const connection = new SqliteConnection(file, setUp);
  const random = randomFrom(13);
  const below = (limit) => Math.floor(random() * limit);
  function store(id, most) {
    const text = (id % 2 ? 'Secret' : 'plain').repeat(2 + below(most));
    connection.run('INSERT INTO notes VALUES (?, ?) ON CONFLICT DO UPDATE SET text = excluded.text', [id, text]);
  }
  connection.transaction(() => {
    for (let id = 0; id < 8000; id++) store(id, 50);
    for (let count = 0; count < 8000; count++) store(below(8000), 50);
    connection.run('DELETE FROM notes WHERE id % 2');
  });

  let isDone = false;
  void scrubPages(connection).then(() => {
    isDone = true;
  });
  while (!isDone) {
    connection.transaction(() => {
      for (let count = 0; count < 200; count++) store(2 * below(4000), 250);
    });
    await new Promise(setImmediate);
  }
  connection.close();
  expect(readFileSync(file).includes('Secret')).toBe(false);
});

test.each(['auto_vacuum = INCREMENTAL', 'page_size = 512', 'page_size = 65536'])(
  'it harms no file that was given %s',
  async (pragma) => {
    const { database, expectWhole, holds } = await churnedFile(`PRAGMA ${pragma}; VACUUM`);
    await database.engine.scrub();
    expect(holds('SecretSecret')).toBe(false);
    await expectWhole();
  },
);

test('a scrub that a stop interrupts is done again after the next start', async () => {
  const { host, database, holds } = await churnedFile();
  const erasing = erasingBytes(new Store(database), async () => {});
  await new Promise(setImmediate);
  await database.close();
  expect(await erasing).toBe(false);
  expect(await finishErasure(new Store(await host.open()))).toBe(true);
  expect(holds('Secret')).toBe(false);
});
