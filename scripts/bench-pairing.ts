// What a Swiss round and the chances of winning cost. Run: npx tsx scripts/bench-pairing.ts [PATH_TO_BBPPAIRINGS]
// With that program, it also times it on the same rounds, and counts those that it pairs alike, in the same order.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { winningChances } from '../src/engine/pairing/chances.js';
import { pairSwiss, type SwissRequest } from '../src/engine/pairing/dutch.js';
import type { PairedRound } from '../src/engine/pairing/request.js';
import { everyone } from '../src/engine/pairing/results.js';
import { type TrfTournament, writeTrf } from '../src/formats/trf/write.js';
import { simulatedOdds, simulatedSwiss } from './simulated-swiss.js';
import { timed } from './timed.js';

const BBP = process.argv[2];
const ROUNDS = 9;
const SEEDS = [1, 2, 3];
const folder = mkdtempSync(join(tmpdir(), 'bench-pairing-'));

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]!.toFixed(0)} / ${sorted.at(-1)!.toFixed(0)}`;
}

function printed({ boards, bye }: PairedRound): string {
  const lines = boards.map(({ white, black }) => `${white + 1} ${black + 1}`);
  if (bye !== undefined) lines.push(`${bye + 1} 0`);
  return [lines.length, ...lines].join('\n');
}

/** Its time includes starting the program and reading the file. */
function askBbp(
  program: string,
  tournament: TrfTournament,
  { rounds, present }: SwissRequest,
): { ms: number; output: string } {
  const lines = writeTrf({ ...tournament, rounds }).split('\r\n');
  const isAbsent = (line: string): boolean => line.startsWith('001') && !present.includes(Number(line.slice(4, 8)) - 1);
  const file = join(folder, 'round.trf');
  writeFileSync(file, lines.map((line) => (isAbsent(line) ? `${line}  0000 - Z` : line)).join('\n'));
  const before = performance.now();
  const output = execFileSync(program, ['--dutch', file, '-p'], { encoding: 'utf8' }).trim();
  return { ms: performance.now() - before, output };
}

function measure(players: number): Record<string, string | number> {
  const ours: number[] = [];
  const theirs: number[] = [];
  const chances: number[] = [];
  let alike = 0;
  for (const seed of SEEDS) {
    const asked: { request: SwissRequest; paired: PairedRound }[] = [];
    const tournament = simulatedSwiss(players, ROUNDS, seed, (request) => {
      const before = performance.now();
      const paired = pairSwiss(request)!;
      ours.push(performance.now() - before);
      asked.push({ request, paired });
      return paired;
    });
    const event = {
      ...tournament,
      format: 'swiss',
      rounds: tournament.rounds.slice(0, 3),
      present: everyone(players),
    } as const;
    chances.push(timed(winningChances(event, (white, black) => simulatedOdds({ white, black }, players))).ms);
    if (!BBP) continue;
    for (const { request, paired } of asked) {
      const { ms, output } = askBbp(BBP, tournament, request);
      theirs.push(ms);
      if (output === printed(paired)) alike++;
    }
  }
  const beside = BBP ? { bbpPairings: spread(theirs), 'paired alike': `${alike} of ${theirs.length}` } : {};
  return { players, 'a round': spread(ours), ...beside, 'chances after round 3': spread(chances) };
}

try {
  console.log(`Milliseconds, median / slowest, over ${SEEDS.length} simulated tournaments of ${ROUNDS} rounds`);
  console.table([80, 200].map(measure));
} finally {
  rmSync(folder, { recursive: true });
}
