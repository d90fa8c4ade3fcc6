import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { finish } from '../engine/work.js';
import type { GamesFile, Progress, ReadOptions } from '../formats/file.js';
import { type FileQuestion, SETTLING_OPTIONS, Unsettled } from '../formats/question.js';
import { readGames } from '../formats/read.js';
import { bothQuoted, describeBadRows, readingOf } from '../formats/wording.js';
import { describeGame } from '../ladder/naming.js';
import { findNearMisses } from '../ladder/people/names.js';
import { refuse } from '../ladder/refusal.js';
import { ENGLISH } from '../text/language.js';
import { inEnglish, type Markup, PLAIN, render } from '../text/render.js';
import { firstOf, inline, joined, lines, type Text, userText } from '../text/text.js';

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

const isOption = (name: string): boolean => SETTLING_OPTIONS.some((option) => option === name);

/** Where Discord names an option, the command line names its flag. */
const WITH_FLAGS: Markup = {
  ...PLAIN,
  styled: (style, inner) => (style === 'code' && isOption(inner) ? `--${inner}` : PLAIN.styled(style, inner)),
};

export const forCommandLine = (text: Text): string => render(text, ENGLISH, WITH_FLAGS);

const asArgument = (value: string): string =>
  /^[\w=,:.-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;

/** A question, with the option that gives each answer. */
export function questionLines(question: FileQuestion): string[] {
  const { option, choices } = question;
  const text = forCommandLine(question.text);
  const shown = choices
    .slice(0, CHOICES_SHOWN)
    .map(({ label, value }) => ({ flag: `--${option} ${asArgument(value)}`, label }));
  const width = Math.max(...shown.map(({ flag }) => flag.length));
  const others = choices.slice(CHOICES_SHOWN).map(({ value }) => asArgument(value));
  return [
    choices.length > 0 ? text : `${text} Say so with --${option}; --help shows how.`,
    ...shown.map(({ flag, label }) => `  ${flag.padEnd(width)}  ${forCommandLine(label)}`),
    ...(others.length > 0 ? [`  Or --${option} with one of: ${others.join(' ')}`] : []),
  ];
}

/** Only an import needs to know the day. */
const offerLines = ({ offers }: GamesFile): string[] =>
  offers.filter(({ option }) => option !== 'played').flatMap(questionLines);

function refuseWithQuestions(error: unknown): never {
  if (!(error instanceof Unsettled)) throw error;
  return refuse([forCommandLine(error.reason), ...error.questions.flatMap(questionLines)].filter(Boolean).join('\n'));
}

function nearMissLine({ names }: GamesFile): Text {
  const pairs = finish(findNearMisses(names));
  const shown = firstOf(pairs, 5, (pair) => bothQuoted(pair.map((player) => names[player] ?? '')));
  return pairs.length > 0 ? inline`Alike, but rated as different players: ${joined('; ', ...shown)}.` : '';
}

const remark = (text: Text): void => console.error(inEnglish(text));

/** For a command that only rates a file. */
export async function gamesFrom(path: string, flags: FileFlags): Promise<GamesFile> {
  const file = await readGamesFile(await bytesOf(path), path, flags);
  if (file.gameCount === 0)
    refuse(`${path} is a list of members, with no games. \`club-ladder import\` takes it as seeds.`);
  const name = (player: number): Text => userText(file.names[player] ?? '');
  const first = file.games.slice(0, 3).map(({ white, black, score }) => describeGame(name(white), name(black), score));
  remark(
    lines(
      nearMissLine(file),
      file.undated && 'The games have no dates, so they are taken in the order of the file.',
      inline`The first games: ${joined('; ', ...first)}.`,
    ),
  );
  return file;
}

/** Bad rows stop it unless the flags say otherwise, and remarks go to stderr. */
export async function readGamesFile(bytes: Buffer, path: string, flags: FileFlags): Promise<GamesFile> {
  const file = await withProgress('Reading', (onProgress) => readGames(bytes, flags, onProgress)).catch(
    refuseWithQuestions,
  );
  const hasGoodRows = file.gameCount + file.seeds.length > 0;
  if (file.badRowCount > 0 && (!flags.skipBadRows || !hasGoodRows)) {
    const badRows = file.badRowCount === 1 ? '1 bad row' : `${file.badRowCount.toLocaleString('en')} bad rows`;
    const advice = hasGoodRows ? ['Mend them, or leave them out with --skip-bad-rows.'] : [];
    refuse(
      [
        `${path} has ${badRows}:`,
        ...describeBadRows(file, 50).map(forCommandLine),
        ...advice,
        ...offerLines(file),
      ].join('\n'),
    );
  }
  remark(lines(readingOf(file, file.notes.length), ...offerLines(file)));
  return file;
}
