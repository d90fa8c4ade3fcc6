// The odds beside other systems on every file of games in a folder. Run: npx tsx scripts/odds-histories.ts FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../src/engine/game.js';
import { readGames } from '../src/formats/read.js';
import { compare, logLoss, mean } from './peers.js';

const YOUNG = { clubs: 4, games: 250, unscored: 50 };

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
  const length = Math.max(1, Math.min(YOUNG.clubs, Math.floor(games.length / YOUNG.games)));
  const clubs = Array.from({ length }, (_, at) => games.slice(at * YOUNG.games, (at + 1) * YOUNG.games));
  return [name, compare((start) => mean(clubs.map((club) => logLoss(start(), club, YOUNG.unscored))))];
});
console.log(`Young clubs: up to ${YOUNG.clubs} slices of ${YOUNG.games} games, each started from nothing`);
console.table(Object.fromEntries(young));
process.exit();
