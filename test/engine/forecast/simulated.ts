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

/** Games by Elo's curve, each with White's true expected score. `drawRate` is that between equals. */
export function simulate({ strengths, games, edge = 0, drawRate = () => 0, drift = 0, seed = 7 }) {
  const random = randomFrom(seed);
  const now = [...strengths];
  return Array.from({ length: games }, (_, index) => {
    const white = Math.floor(random() * now.length);
    const black = (white + 1 + Math.floor(random() * (now.length - 1))) % now.length;
    now[white] += drift * (2 * random() - 1);
    const truth = 1 / (1 + 10 ** (-(now[white] - now[black] + edge) / 400));
    const [luck, half] = [random(), 2 * truth * (1 - truth) * drawRate(white, black, index)];
    const score = luck < truth - half ? 1 : luck < truth + half ? 0.5 : 0;
    return { ...game(white, black, score, Math.floor(index / 5)), truth };
  });
}

export const evenly = (players, step) => Array.from({ length: players }, (_, player) => player * step);

export const csvOf = (games) =>
  [
    'date,white,black,result',
    ...games.map(({ at, white, black, score }) =>
      [new Date(at).toISOString().slice(0, 10), `P${white}`, `P${black}`, ['0-1', '1/2-1/2', '1-0'][2 * score]].join(),
    ),
  ].join('\n');
