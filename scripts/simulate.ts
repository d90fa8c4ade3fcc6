// The long mode of test/simulation: npm run build && npx tsx scripts/simulate.ts [OPERATIONS] [FIRST_SEED]
import { newTally, simulate } from '../test/simulation/simulation.js';

const OPERATIONS_A_CLUB = 1000;
const [operations = 1_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);

const tally = newTally();
for (let seed = firstSeed; tally.operations < operations; seed++) {
  await simulate(seed, Math.min(OPERATIONS_A_CLUB, operations - tally.operations), tally);
  if (seed % 50 === 0) console.error(`${tally.operations} operations`);
}
const { byOperation, ...counts } = tally;
console.table(counts);
console.table(byOperation);
console.log('The bot agreed with the model after every operation.');
