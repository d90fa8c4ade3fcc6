import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { GamesFile, Progress, ReadOptions } from '../formats/file.js';
import { type FileQuestion, Unsettled } from '../formats/question.js';
import { readGames } from '../formats/read.js';
import { counted, describeBadRows, describeUnrated, quoted } from '../formats/wording.js';
import { describeGame } from '../ladder/games/describe.js';
import { refuse } from '../ladder/refusal.js';
import { tidyName } from '../text/characters.js';

const MOST_MIB = 100;
const QUIET_MS = 2000;

export interface FileFlags extends ReadOptions {
  readonly skipBadRows?: boolean;
}

/** A file's bytes, within the command line's limit. It may be a pipe, whose size is known only by reading it. */
export async function bytesOf(path: string): Promise<Buffer> {
  const limit = MOST_MIB * 2 ** 20;
  const tooLarge = `${path} is larger than ${MOST_MIB} MiB, the limit.`;
  try {
    if ((await stat(path)).size > limit) refuse(tooLarge);
    const bytes = Buffer.concat(await createReadStream(path, { end: limit }).toArray());
    return bytes.length > limit ? refuse(tooLarge) : bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: 'permission denied',
    };
    return refuse(`Cannot read ${path}: ${causes[code] ?? code}.`);
  }
}

/** Runs a job, and says on stderr how far it is once it has taken a while. */
export async function withProgress<T>(doing: string, job: (onProgress: Progress) => Promise<T>): Promise<T> {
  const started = performance.now();
  let share = 0;
  let shown = false;
  const timer = setInterval(() => {
    const seconds = Math.round((performance.now() - started) / 1000);
    const line = `${doing}: ${share > 0 ? `${Math.floor(share * 100)}% after ` : ''}${seconds} s`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}` : `${line}\n`);
    shown = true;
  }, QUIET_MS);
  try {
    return await job((done) => {
      share = done;
    });
  } finally {
    clearInterval(timer);
    if (shown && process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

const CHOICES_SHOWN = 8;

const asArgument = (value: string): string =>
  /^[\w=,:.-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;

/** A question, with the option that gives each answer. */
export function questionLines({ option, text, choices }: FileQuestion): string[] {
  const shown = choices
    .slice(0, CHOICES_SHOWN)
    .map(({ label, value }) => ({ flag: `--${option} ${asArgument(value)}`, label }));
  const width = Math.max(...shown.map(({ flag }) => flag.length));
  const others = choices.slice(CHOICES_SHOWN).map(({ value }) => asArgument(value));
  return [
    choices.length > 0 ? text : `${text} Say so with --${option}; --help shows how.`,
    ...shown.map(({ flag, label }) => `  ${flag.padEnd(width)}  ${tidyName(label)}`),
    ...(others.length > 0 ? [`  Or --${option} with one of: ${others.join(' ')}`] : []),
  ];
}

/** Only an import needs to know the day. */
const offerLines = ({ offers }: GamesFile): string[] =>
  offers.filter(({ option }) => option !== 'played').flatMap(questionLines);

function refuseWithQuestions(error: unknown): never {
  if (!(error instanceof Unsettled)) throw error;
  return refuse([error.reason, ...error.questions.flatMap(questionLines)].filter(Boolean).join('\n'));
}

function remarksOn(file: GamesFile): string[] {
  const unrated = describeUnrated(file);
  const alike = file.nearMisses.slice(0, 5).map((pair) => pair.map(quoted).join(' and '));
  const more = file.nearMisses.length - alike.length;
  return [
    ...file.notes,
    file.games.every((game) => game.neutral) ? 'The file does not tell who had White, so the games are neutral.' : '',
    unrated && `Not rated: ${unrated}.`,
    file.badRowCount > 0 ? `Skipped ${counted(file.badRowCount, 'bad row')}.` : '',
    alike.length > 0
      ? `Alike, but rated as different players: ${[...alike, ...(more > 0 ? [`and ${more} more`] : [])].join('; ')}.`
      : '',
    ...offerLines(file),
  ].filter(Boolean);
}

/** The games in a file. Bad rows stop it unless the flags say otherwise, and remarks go to stderr. */
export async function gamesFrom(path: string, flags: FileFlags): Promise<GamesFile> {
  const file = await readGamesFile(await bytesOf(path), path, flags);
  const name = (player: number): string => file.names[player] ?? '';
  const first = file.games.slice(0, 3).map(({ white, black, score }) => describeGame(name(white), name(black), score));
  if (file.undated) process.stderr.write('The games have no dates, so they are taken in the order of the file.\n');
  process.stderr.write(`The first games: ${first.join('; ')}.\n`);
  return file;
}

export async function readGamesFile(bytes: Buffer, path: string, flags: FileFlags): Promise<GamesFile> {
  const file = await withProgress('Reading', (onProgress) => readGames(bytes, flags, onProgress)).catch(
    refuseWithQuestions,
  );
  if (file.badRowCount > 0 && (!flags.skipBadRows || file.games.length === 0)) {
    const advice = file.games.length > 0 ? ['Mend them, or leave them out with --skip-bad-rows.'] : [];
    refuse(
      [
        `${path} has ${counted(file.badRowCount, 'bad row')}:`,
        ...describeBadRows(file, 50),
        ...advice,
        ...offerLines(file),
      ].join('\n'),
    );
  }
  for (const remark of remarksOn(file)) process.stderr.write(`${remark}\n`);
  return file;
}
