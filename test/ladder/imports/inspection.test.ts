import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Journal } from '../../../src/storage/journal.js';
import { attachment, DAY, openClub } from '../../club.js';

const many = (count, item) => Array.from({ length: count }, (_, index) => (item.call ? item(index) : item));
const reset = { type: 'reset', at: 1e12, carry: 'soft', recentre: true, idleMs: DAY };
const people = { type: 'people', count: 2000 };
const night = { type: 'night', event: 0, host: 0 };
const round = { type: 'round', night: 1, boards: many(100, [0, 1]) };
const challenge = { type: 'challenge', challenger: 0, white: 0, black: 1 };
const game = { type: 'game', at: 1e12, white: 0, black: 1, score: 1, neutral: false, kind: 'rated', status: 'waiting' };
const batch = { type: 'batch', at: [1e12], white: [0], black: [1], score: [1], neutral: [0], event: [null] };
const swaps = [
  { type: 'merge', from: 0, into: 1 },
  { type: 'merge-undo', from: 0 },
];
const TOO_MUCH = 'more than a ladder can';

async function withOneGame() {
  const club = await openClub();
  await club.record(...club.members('Anna', 'Ben'), '1-0');
  return club;
}

test.each([
  ['a round of a million boards', [[{ ...round, boards: many(1e6, [0, 1]) }]], TOO_MUCH],
  [
    'thousands of boards',
    many(
      5,
      many(450, (index) => ({ ...round, night: index + 1 })),
    ),
    '200,000 boards at most',
  ],
  ['a night of endless rounds', [[night, ...many(201, { ...round, boards: [[0, 1]] })]], 'larger than one can be'],
  [
    'a night for a crowd',
    [[people, night, ...many(999, (player) => ({ type: 'attendance', night: 1, player, present: true }))]],
    'larger than one can be',
  ],
  ['10,000 resets', [many(10_000, reset)], '1,000 season resets at most'],
  ['resets of a crowd', [[...many(500, reset), { type: 'people', count: 20_000 }]], '50 season resets'],
  ['resets that go back in time', [[reset, { ...reset, at: 1 }]], 'does not fit'],
  ['endless merges', many(3, many(10_000, swaps).flat()), '40,000 links and merges'],
  ['a long chain of merges', [[people, ...many(1000, (from) => ({ type: 'merge', from, into: from + 1 }))]], TOO_MUCH],
  [
    'a challenge that is accepted for ever',
    [[challenge, ...many(9, { type: 'challenge-answer', challenge: 1, answer: 'accepted' })]],
    TOO_MUCH,
  ],
  ['a batch with one long column', [[{ type: 'import' }, { ...batch, score: many(9, 1) }]], TOO_MUCH],
  ['a line of nothing but faults', [[{ type: 'status', games: many(9e5, 0), status: 'void', ruling: true }]], TOO_MUCH],
  [
    'one game ruled on over and over',
    [[{ type: 'status', games: many(9, 1), status: 'void', ruling: true }]],
    'does not fit',
  ],
  ['a flood of open games', many(3, many(7000, game)), 'more open games'],
  ['a crowd of one name', [[people, ...many(2000, (player) => ({ type: 'person', player, name: 'X' }))]], TOO_MUCH],
  [
    'one player of endless names',
    [many(3000, (index) => ({ type: 'person', player: 0, name: `X${index}` }))],
    TOO_MUCH,
  ],
  ['a player who is not there', [[{ ...challenge, white: 9 }]], 'does not fit'],
])('an export with %s is refused', async (_, entries, reason) => {
  const club = await withOneGame();
  const [{ data }] = (await club.moderator.say('ladder export', { what: 'everything' })).files;
  const lines = entries.map((items) => {
    const facts = items.filter(({ type }) => type !== 'person');
    const details = items.filter(({ type }) => type === 'person');
    return `${JSON.stringify({ format: 1, at: club.now, facts, details })}\n`;
  });
  const file = attachment('all.jsonl.gz', gzipSync(gunzipSync(data) + lines.join('')));
  const answer = await club.member('Other', { moderator: true, server: 'other' }).say('ladder import', { file });
  expect(answer).toMatchObject({ text: expect.stringContaining(reason), labels: [] });
});

test('what the first release stored opens, even past the bounds on files', async () => {
  const club = await withOneGame();
  const facts = [
    { type: 'mark', name: 'champion.holders', value: many(9000, (player) => `900000000000000000:${player}`).join(' ') },
    { type: 'settings', changes: { idleDays: 99_999 } },
    { type: 'seed', at: 0, player: 0, games: 2e6 },
  ];
  const details = [{ type: 'link', game: 1, link: `https://example.org/${'x'.repeat(3000)}` }];
  await new Journal(club.store.database, { server: 'club', ladder: 1 }).append(1, [
    { format: 1, at: club.now + 1, facts, details },
  ]);
  await club.restart();
  expect((await club.moderator.say('standings')).text).toContain('1 Anna');
});

test.each([
  [{ facts: [{ type: 'import' }, { type: 'import' }] }, TOO_MUCH],
  [{ facts: [{ type: 'import' }, ...many(201, batch)] }, TOO_MUCH],
  [{ facts: [{ type: 'import' }, { ...batch, site: [] }] }, TOO_MUCH],
  [{ facts: [{ ...challenge, rematchOf: 9 }] }, 'does not fit'],
  [{ facts: [{ type: 'scorelines', games: [[9, [[3, 1]]]] }] }, 'does not fit'],
  [{ details: [{ type: 'game-ratings', player: 0, games: [9], ratings: [1500] }] }, 'does not fit'],
  [
    { details: [{ type: 'play-link', board: 1, players: [0, 99], link: 'https://lichess.org/OpenGame', expires: 0 }] },
    'does not fit',
  ],
])('an export with unsound imports, scores, ratings or links is refused (%#)', async (part, reason) => {
  const club = await withOneGame();
  const [{ data }] = (await club.moderator.say('ladder export', { what: 'everything' })).files;
  const line = JSON.stringify({ format: 2, at: club.now, facts: [], details: [], ...part });
  const file = attachment('all.jsonl.gz', gzipSync(`${gunzipSync(data)}${line}\n`));
  const answer = await club.member('Other', { moderator: true, server: 'other' }).say('ladder import', { file });
  expect(answer).toMatchObject({ text: expect.stringContaining(reason), labels: [] });
});
