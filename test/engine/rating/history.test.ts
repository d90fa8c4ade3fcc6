import { expect, test } from 'vitest';
import { randomFrom } from '../../../src/engine/random.js';
import { History } from '../../../src/engine/rating/history.js';
import { PRESETS } from '../../../src/engine/rating/presets.js';
import { Ratings } from '../../../src/engine/rating/ratings.js';
import { finish } from '../../../src/engine/work.js';

test('among many resets of many players, the ratings at any moment equal a plain replay', () => {
  const random = randomFrom(1);
  const gameAt = (at) => ({ at, white: 3999, black: Math.floor(random() * 5), score: 1, neutral: false });
  const turns = Array.from({ length: 60 }, (_, index) => ({
    type: 'reset',
    at: 100 + 10 * index,
    carry: index % 7 ? 'keep' : 'soft',
    recentre: false,
  }));
  const check = (history) => {
    for (let time = 800; time > 0; time -= 25) {
      const plain = new Ratings(PRESETS.club);
      const steps = [...history.turns, ...history.games].filter(({ at }) => at <= time).sort((a, b) => a.at - b.at);
      for (const step of steps) plain[step.type ? 'take' : 'play'](step);
      for (const ratings of [history.at(time), history.before(time + 1)]) {
        expect(ratings.rating(3999), `at ${time}`).toBe(plain.rating(3999));
        expect(ratings.player(3999).games, `at ${time}`).toBe(plain.player(3999).games);
      }
    }
  };

  const history = finish(History.build(PRESETS.club, [1, 170, 175, 400].map(gameAt), turns));
  check(history);
  for (const at of [495, 700]) history.append(gameAt(at));
  check(history);
  check(finish(History.build(PRESETS.club, [...history.games], turns.toSpliced(50, 1), history)));
  check(finish(History.build(PRESETS.club, [...history.games, gameAt(750)], turns, history)));
});
