// The odds beside other systems on every file of games in a folder. Run: npx tsx scripts/odds-histories.ts FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../src/engine/game.js';
import { readGames } from '../src/formats/read.js';
import { compare, logLoss, mean, YOUNG, youngClubs } from './peers.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder that holds files of games.');

const histories: [string, readonly Game[]][] = [];
for (const name of readdirSync(folder).filter((each) => /\.(csv|pgn|xlsx|trf)$/i.test(each))) {
  histories.push([name, (await readGames(readFileSync(join(folder, name)), {})).games]);
}

console.log('Log loss after the first fifth');
console.table(
  Object.fromEntries(histories.map(([name, games]) => [name, compare((start) => logLoss(start(), games))])),
);

const young = histories.map(([name, games]) => {
  const clubs = youngClubs(games);
  return [name, compare((start) => mean(clubs.map((club) => logLoss(start(), club, YOUNG.unscored))))];
});
console.log(`Young clubs: up to ${YOUNG.clubs} slices of ${YOUNG.games} games, each started from nothing`);
console.table(Object.fromEntries(young));
process.exit();
