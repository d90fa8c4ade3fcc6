import { simulateGames } from '../../../src/cli/simulated-games.js';
import { DAY } from '../../../src/engine/game.js';
import { randomFrom } from '../../../src/engine/random.js';

export const START = Date.parse('2020-01-01T12:00Z');

export const game = (white, black, score, day = 0, neutral = false) => ({
  at: START + day * DAY,
  white,
  black,
  score,
  neutral,
});

/** Five games a day, the same for the same seed. */
export const simulate = ({ seed = 7, drift = 0, ...club }) =>
  simulateGames({ ...club, drift, random: randomFrom(seed), timeOf: (index) => START + Math.floor(index / 5) * DAY });

export const evenly = (players, step) => Array.from({ length: players }, (_, player) => player * step);

export const csvOf = (games) =>
  [
    'date,white,black,result',
    ...games.map(({ at, white, black, score }) =>
      [new Date(at).toISOString().slice(0, 10), `P${white}`, `P${black}`, ['0-1', '1/2-1/2', '1-0'][2 * score]].join(),
    ),
  ].join('\n');
