// The odds beside other systems on simulated clubs of many shapes. Run: npx tsx scripts/odds-clubs.ts [SEED] [GAMES]
// Results follow TrueSkill's own model (normal performances and a draw margin). The usual simulator would favour the
// forecaster, whose curve it shares.

import { DAY, type Game } from '../src/engine/game.js';
import { randomFrom } from '../src/engine/random.js';
import { compare, logLoss, mean } from './peers.js';

/** In rating points. A performance has a standard deviation of 200. */
interface Shape {
  players: number;
  games: number;
  spread: number;
  drawMargin?: number;
  edge?: number;
  /** In a year. */
  drift?: number;
  gamesADay?: number;
  /** The chance that a game is a newcomer's, in a leaver's place. */
  turnover?: number;
  /** The opponent is the closest in strength of so many. */
  choices?: number;
}

const CHESS = { drawMargin: 70, edge: 25 };
const SHAPES: Record<string, Shape> = {
  'four friends, wide': { players: 4, games: 60, spread: 350 },
  'tiny, wide': { players: 8, games: 100, spread: 350 },
  'tiny, wide, chess': { players: 8, games: 100, spread: 350, ...CHESS },
  'small, wide, chess': { players: 16, games: 200, spread: 350, ...CHESS },
  'small, very wide': { players: 12, games: 150, spread: 600 },
  'tiny, middling, chess': { players: 8, games: 100, spread: 200, ...CHESS },
  'tiny, even': { players: 8, games: 100, spread: 70 },
  'office, busy': { players: 20, games: 1500, spread: 250, drift: 150, gamesADay: 10 },
  'beginners, changing fast': { players: 15, games: 1500, spread: 200, drift: 400, gamesADay: 5 },
  'club, chess': { players: 40, games: 1500, spread: 280, drift: 60, turnover: 0.02, ...CHESS },
  'club, paired by strength': { players: 60, games: 2000, spread: 280, drift: 60, choices: 5, ...CHESS },
  'school, fast turnover': { players: 60, games: 2000, spread: 300, drift: 200, turnover: 0.1, gamesADay: 4 },
  'masters, drawish': { players: 30, games: 1500, spread: 70, drawMargin: 220, edge: 50 },
  'server, large': { players: 500, games: 10_000, spread: 300, drift: 80, turnover: 0.03, gamesADay: 30, ...CHESS },
};
const GAMES_A_SHAPE = Number(process.argv[3] ?? 20_000);

const random = randomFrom(7919 * Number(process.argv[2] ?? 1));
const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function club(shape: Shape): Game[] {
  const { players, spread, drawMargin = 0, edge = 0, drift = 0, gamesADay = 1, turnover = 0, choices = 1 } = shape;
  let numbers = 0;
  const join = () => ({ number: numbers++, strength: spread * normal() });
  const members = Array.from({ length: players }, join);
  return Array.from({ length: Math.min(shape.games, GAMES_A_SHAPE) }, (_, index): Game => {
    for (const member of drift ? members : []) member.strength += (drift * normal()) / Math.sqrt(365 * gamesADay);
    const seat = Math.floor(random() * players);
    if (random() < turnover) members[seat] = join();
    const one = members[seat]!;
    const others = Array.from(
      { length: choices },
      () => members[(seat + 1 + Math.floor(random() * (players - 1))) % players]!,
    );
    const [other] = others.sort((a, b) => Math.abs(a.strength - one.strength) - Math.abs(b.strength - one.strength));
    const [white, black] = random() < 0.5 ? [one, other!] : [other!, one];
    const lead = white.strength - black.strength + edge + 200 * Math.SQRT2 * normal();
    const score = Math.abs(lead) < drawMargin ? 0.5 : lead > 0 ? 1 : 0;
    return { at: Math.floor(index / gamesADay) * DAY, white: white.number, black: black.number, score, neutral: !edge };
  });
}

const rows = Object.entries(SHAPES).map(([name, shape]) => {
  const clubs = Array.from({ length: Math.ceil(GAMES_A_SHAPE / shape.games) }, () => club(shape));
  return [name, compare((start) => mean(clubs.map((games) => logLoss(start(), games))))];
});
console.log(`Log loss after the first fifth, over ${GAMES_A_SHAPE} games a shape`);
console.table(Object.fromEntries(rows));
