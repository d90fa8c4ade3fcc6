// How long ratings from a whole history take. Run: npx tsx scripts/bench-relative.ts [GAMES]

import { relativeRatings } from '../src/engine/analysis/relative.js';
import { PRESETS } from '../src/engine/rating/presets.js';
import { benchGames } from './bench-games.js';
import { timed } from './timed.js';

const GAMES = Number(process.argv[2] ?? 1_000_000);
const cases: { players: number; games: number; reach?: number }[] = [
  { players: 1000, games: GAMES / 10 },
  { players: 1000, games: GAMES / 10, reach: 10 },
  { players: 20_000, games: GAMES },
  { players: 20_000, games: GAMES, reach: 200 },
];

console.table(
  cases.map(({ players, games, reach }) => {
    const { value, ms, longestMs } = timed(relativeRatings(benchGames(players, games, reach), PRESETS.club));
    return {
      players,
      games,
      opponents: reach === undefined ? 'anyone' : `within ${reach} places`,
      'solve, ms': Math.round(ms),
      'one margin, ms': Math.round(timed(value.range(value.players[0]!)).ms),
      'longest stretch, ms': Math.round(longestMs),
      'peak memory, MB': Math.round(process.resourceUsage().maxRSS / 1024),
    };
  }),
);
