// The odds beside the site's own ratings, on every file of games in a folder. Each game needs both ratings from before it.
// Run: npx tsx scripts/odds-site-ratings.ts FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProportion } from '../src/engine/forecast/odds.js';
import { POINTS } from '../src/engine/forecast/outcome.js';
import { readGames } from '../src/formats/read.js';
import { type Learner, logLoss, mean, ours, YOUNG, youngClubs } from './peers.js';

/** Davidson's model on the gap, stretched by 1.15, with 20 points for White and the draw rate so far. */
function siteAlone(): Learner {
  let draws = 1;
  let decisive = 6;
  return ({ ratings, score }) => {
    const gap = (ratings?.white ?? 0) - (ratings?.black ?? 0) + 20;
    const ahead = Math.exp((1.15 * gap) / POINTS / 2);
    const odds = inProportion(ahead, (2.2 * draws) / decisive, 1 / ahead);
    if (score === 0.5) draws++;
    else decisive++;
    return odds;
  };
}

function oursWithout(): Learner {
  const learn = ours();
  return (game) => learn({ ...game, ratings: undefined });
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder that holds files of games.');

const rows: Record<string, Record<string, number>> = {};
for (const name of readdirSync(folder).filter((each) => /\.(csv|pgn)$/i.test(each))) {
  const file = await readGames(readFileSync(join(folder, name)), {});
  const games = file.games.filter(({ ratings }) => ratings?.white && ratings.black);
  const whole = (start: () => Learner): number => logLoss(start(), games);
  const young = (start: () => Learner): number =>
    mean(youngClubs(games).map((club) => logLoss(start(), club, YOUNG.unscored)));
  const gain = (lossOf: typeof whole, start: () => Learner): number =>
    Number((100 * (1 - lossOf(start) / lossOf(siteAlone))).toFixed(2));
  rows[name] = {
    games: games.length,
    gain: gain(whole, ours),
    young: gain(young, ours),
    'gain without ratings': gain(whole, oursWithout),
    'young without': gain(young, oursWithout),
  };
}
console.log("The per cent by which the odds' log loss is below that of the site's ratings alone");
console.table(rows);
process.exit();
