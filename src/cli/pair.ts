import { pairSwiss } from '../engine/pairing/dutch.js';
import { pointsTable } from '../engine/pairing/tie-breaks.js';
import { decode } from '../formats/text.js';
import { refuseLine } from '../formats/trf/player-lines.js';
import { readSwissFile, type SwissFile } from '../formats/trf/read.js';
import { refuse } from '../ladder/refusal.js';
import { bytesOf } from './games-file.js';

/** Twice the size of the largest tournament. */
const MOST_MIB = 1;

/** As JaVaFo prints it: the number of lines, then White and Black by starting number, and 0 for the bye. */
function nextRound(file: SwissFile): string[] {
  const { rounds, totalRounds, startingNumbers, unsupported } = file;
  if (unsupported) refuseLine(unsupported.line, `${unsupported.what} is not supported.`);
  if (!totalRounds)
    refuse('The last round has rules of its own, so add a line with the number of rounds, such as "XXR 7".');
  if (rounds.length >= totalRounds) {
    refuse(
      `The last round, ${totalRounds}, is paired already. --table prints the table, and a higher XXR adds rounds.`,
    );
  }
  for (const [round, { boards }] of rounds.entries()) {
    const open = boards.find(({ result }) => !result);
    if (!open) continue;
    const players = `${startingNumbers[open.white]} and ${startingNumbers[open.black]}`;
    refuse(`Players ${players} have no result in round ${round + 1}. Enter it, or a draw for an adjourned game.`);
  }
  const { boards, bye } =
    pairSwiss({ ...file, totalRounds }) ??
    refuse(
      `Round ${rounds.length + 1} cannot be paired: every way needs a rematch, a forbidden pair or colour, or a bye for someone who already had a free point.`,
    );
  const lines = boards.map(({ white, black }) => `${startingNumbers[white]} ${startingNumbers[black]}`);
  if (bye !== undefined) lines.push(`${startingNumbers[bye]} 0`);
  return [String(lines.length), ...lines];
}

function table(file: SwissFile): string[] {
  const rows = pointsTable(file, { format: 'swiss' }).map((row) =>
    [file.startingNumbers[row.player], row.points, row.buchholzCut1, row.buchholz, row.sonnebornBerger, row.place].join(
      ',',
    ),
  );
  return ['player,points,buchholz_cut1,buchholz,sonneborn_berger,place', ...rows];
}

export async function pair(path: string, flags: { table?: boolean }): Promise<void> {
  const bytes = await bytesOf(path);
  if (bytes.length > MOST_MIB * 2 ** 20) refuse(`${path} is larger than ${MOST_MIB} MiB, the limit for a tournament.`);
  const file = readSwissFile(decode(bytes).text);
  console.log((flags.table ? table(file) : nextRound(file)).join('\n'));
}
