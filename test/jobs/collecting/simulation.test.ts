// Sites that repeat, reorder and drop events, fail and answer nonsense, and a bot that crashes.
// In the end the ladder must hold just what was played between members, each game once, and each announced once.
import { expect, test } from 'vitest';
import { randomFrom } from '../../../src/engine/random.js';
import { HOUR, MINUTE } from '../../club.js';
import { openCollectingClub } from './collecting-club.js';

const STEPS = 60;
const RESULTS = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };
const FAULTS = [
  (response) => response.writeHead(500).end(),
  (response) => response.writeHead(429).end(),
  (response) => response.end('<html>Down for maintenance</html>'),
  (response) => response.end('{"error":"try later"}\n'),
  (response) => response.destroy(),
];
const seeds = process.env.COLLECTING_SEEDS
  ? Array.from({ length: Number(process.env.COLLECTING_SEEDS) }, (_, i) => i + 1)
  : [1, 2];

test.each(seeds)('an unreliable site loses and doubles nothing, seed %i', { timeout: 60_000 }, async (seed) => {
  const random = randomFrom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { club, sites, anna, ben, cleo, mod, collect, whileDown } = await openCollectingClub({ games: 'all' });
  const members = [anna, ben, cleo];
  for (const member of members) await sites.prove(member, 'chesscom', member.name);
  await collect();

  const delayed = [];
  sites.deliver = (events, send) => {
    const once = () => events.forEach(send);
    const twice = () => [...events, ...events].forEach(send);
    const reversed = () => events.toReversed().forEach(send);
    const late = () => delayed.push(once);
    const onlyStart = () => send(events[0]);
    pick([once, twice, reversed, late, onlyStart, () => {}])();
  };
  sites.intercept = (_, response) => random() < 0.2 && pick(FAULTS)(response);

  const played = new Map();
  const play = () => {
    club.now += MINUTE;
    const white = pick(members);
    const black = pick([...members.filter((member) => member !== white), { name: 'Stranger' }]);
    const result = pick(Object.keys(RESULTS));
    const link = sites[pick(['lichess', 'chesscom'])](white.name, black.name, result, { createdAt: club.now - MINUTE });
    if (black.id) played.set(link, { white: white.name, black: black.name, score: RESULTS[result], status: 'counted' });
  };
  const voidOne = async () => {
    const { games, links } = await club.ladder();
    const game = pick(games.all);
    if (!game) return;
    await mod.say('game void', { game: game.number });
    played.get(links.of(game.number)).status = 'void';
  };
  const playMany = () => [1, 2, 3].forEach(play);
  const restart = () => whileDown(playMany, { crash: random() < 0.5 });
  const deliverLate = () => delayed.splice(0).map((send) => send());
  const steps = [play, play, play, playMany, voidOne, restart, deliverLate, () => sites.dropStreams()];
  for (let step = 0; step < STEPS; step++) {
    await pick(steps)();
    await collect(pick([1000, 10_000, 2 * MINUTE, HOUR]));
  }
  sites.intercept = () => false;
  for (const _ of [1, 2, 3]) await collect(HOUR);

  const { games, links, roster } = await club.ladder();
  const entered = games.all.map(({ number, white, black, score, status }) => [
    links.of(number),
    { white: roster.nameOf(white), black: roster.nameOf(black), score, status },
  ]);
  expect(played.size).toBeGreaterThan(20);
  expect(entered.sort()).toEqual([...played].sort());
  const announced = club.posts.flatMap(({ text }) => text.match(/#\d+/g) ?? []);
  expect(new Set(announced).size).toBe(announced.length);
  const counted = games.all.filter(({ status }) => status === 'counted').map(({ number }) => `#${number}`);
  expect(announced).toEqual(expect.arrayContaining(counted));
});
