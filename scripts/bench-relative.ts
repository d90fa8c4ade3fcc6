// How long ratings from a whole history take. Run: npx tsx scripts/bench-relative.ts

import { relativeRatings } from '../src/engine/analysis/relative.js';
import { PRESETS } from '../src/engine/rating/presets.js';
import { simulatedGames } from './simulated-games.js';
import { timed } from './timed.js';

const cases = [
  { players: 1000, games: 100_000, reach: 999 },
  { players: 1000, games: 100_000, reach: 10 },
  { players: 20_000, games: 1_000_000, reach: 19_999 },
  { players: 20_000, games: 1_000_000, reach: 200 },
];

console.table(
  cases.map(({ players, games, reach }) => {
    const { value, ms, longestMs } = timed(relativeRatings(simulatedGames(players, games, reach), PRESETS.club));
    return {
      players,
      games,
      opponents: reach === players - 1 ? 'anyone' : `within ${reach} places`,
      'solve, ms': Math.round(ms),
      'one margin, ms': Math.round(timed(value.range(value.players[0]!)).ms),
      'longest stretch, ms': Math.round(longestMs),
      'peak memory, MB': Math.round(process.resourceUsage().maxRSS / 1024),
    };
  }),
);
