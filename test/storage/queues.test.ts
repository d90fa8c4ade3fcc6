import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queues } from '../../src/storage/queues.js';

test('tasks of one key take turns, past a failure, and hold up no other key', async () => {
  const queues = new Queues();
  const ended = [];
  const failing = queues.run('a', async () => {
    await nextTurn();
    ended.push('a1');
    throw new Error('failed');
  });
  void queues.run('a', async () => {
    ended.push('a2');
    void queues.run('c', () => nextTurn().then(() => ended.push('c')));
  });
  void queues.run('b', async () => ended.push('b'));
  await Promise.all([queues.drained(), expect(failing).rejects.toThrow('failed')]);
  expect(ended).toEqual(['b', 'a1', 'a2', 'c']);
});
