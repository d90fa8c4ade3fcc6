import { z } from 'zod';
import { isGzipped } from '../../formats/everything.js';
import { TEMPLATE } from '../../formats/export.js';
import { type FileSummary, type GamesFile, type Progress, type ReadOptions, UNDATED } from '../../formats/file.js';
import { fromText, toText } from '../../formats/packing.js';
import { readGames } from '../../formats/read.js';
import { describeBadRows, describeUnrated, quoted } from '../../formats/wording.js';
import { addImport, type Incoming, type Plan, planImport, ratingsAfter } from '../../ladder/imports/imports.js';
import type { Ladder } from '../../ladder/ladder.js';
import { findNearMisses } from '../../ladder/people/names.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { aboutFile, importedLines, knownLines, nearMissLines, nothingNew, outlook } from '../../views/import.js';
import type { Reply } from '../../views/reply.js';
import { count, lines, plain, shorten } from '../../views/text.js';
import { button, command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { readLadders } from '../core/ladders.js';
import { CANCEL, question } from '../core/question.js';
import { confirmRebuild, previewRebuild } from './rebuild.js';
import { askToUnimport } from './unimport.js';

const MOST_MIB = 10;
const BAD_ROWS_SHOWN = 6;
const CARD_LENGTH = 4000;

const draftSchema = z.object({
  names: z.array(z.string()),
  games: z.array(z.string()),
  /** How the file was understood, for the preview. */
  reading: z.string(),
});
type Draft = z.infer<typeof draftSchema>;

/** Refusals quote the file, and its text must not act as Markdown. */
function quotingSafely(error: unknown): never {
  throw error instanceof Refusal && error.message.includes('"') ? new Refusal(aboutFile(error.message)) : error;
}

async function incomingOf(context: Context, { names, games }: Draft): Promise<Incoming> {
  const others = (await readLadders(context, context.directory)).filter(
    ({ listing }) => listing.id !== context.listing.id,
  );
  return { names, games: await fromText(games), others: others.map(({ ladder }) => ladder) };
}

const confirmImport = question({
  name: 'import',
  audience: 'moderators',
  draft: draftSchema,
  async answer(context, draft) {
    context.request.progress('Importing…');
    const incoming = await incomingOf(context, draft);
    const plan = await context.write((change) => paced(addImport(change, incoming))).catch(quotingSafely);
    if (!plan.games.length) return { text: nothingNew(plan), private: true };
    const { ladder } = context;
    const text = lines(
      importedLines(ladder, plan),
      plan.newcomers.length > 0 && 'Members take over their old games with `/account claim`.',
      'Choose where and when the weekly standings go with `/weekly set`.',
    );
    return { text, private: true, buttons: [[button(context, 'Undo import', askToUnimport, [ladder.imports.length])]] };
  },
});

const skipBadRows = question({
  name: 'import-skip',
  audience: 'moderators',
  draft: draftSchema,
  answer: preview,
});

async function nearMisses(ladder: Ladder, { newcomers }: Plan): Promise<[string, string][]> {
  if (!newcomers.length) return [];
  const known = ladder.roster.numbers.filter((player) => ladder.isPlayer(player));
  const names = [...known.map((player) => ladder.roster.givenName(player)), ...newcomers];
  return (await paced(findNearMisses(names, known.length))).map(([a, b]) => [names[a] ?? '', names[b] ?? '']);
}

/** What importing these games would do. */
export async function previewOf(
  ladder: Ladder,
  ladderName: string,
  incoming: Incoming,
  now: number,
  onProgress: Progress,
): Promise<{ addsGames: boolean; text: string; details: string }> {
  const plan = await paced(planImport(ladder, incoming, now));
  if (!plan.games.length) return { addsGames: false, text: nothingNew(plan), details: '' };
  const after = await paced(ratingsAfter(ladder, plan, now), onProgress);
  const question = `**Import ${count(plan.games.length, 'new game')} into ${plain(ladderName)}?**`;
  const details = paragraphs(outlook(ladder, plan, after, now), nearMissLines(await nearMisses(ladder, plan)));
  return { addsGames: true, text: lines(question, knownLines(plan)), details };
}

async function preview(context: Context, draft: Draft): Promise<Reply> {
  const { ladder, listing, now, request } = context;
  const onProgress = (share: number): void => request.progress(`Rating the games: ${percent(share)}`);
  const { addsGames, text, details } = await previewOf(
    ladder,
    listing.name,
    await incomingOf(context, draft),
    now,
    onProgress,
  ).catch(quotingSafely);
  const card = { text: shorten(paragraphs(details, draft.reading), CARD_LENGTH) };
  if (!addsGames) return { text, card, private: true };
  return confirmImport.ask(context, draft, {
    text,
    card: { ...card, footer: '/ladder unimport takes a whole import back.' },
  });
}

const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');
const percent = (share: number): string => `${Math.floor(share * 100)}%`;

function readingOf(file: GamesFile): string {
  const columns = file.columns.map(({ title, meaning }) =>
    title.toLowerCase() === meaning ? meaning : `${quoted(title.slice(0, 16))} as ${meaning}`,
  );
  const unrated = describeUnrated(file);
  return aboutFile(
    lines(
      `**Read as ${file.format}**${columns.length ? `: ${columns.join(', ')}` : ''}.`,
      file.games.every((game) => game.neutral) && 'Nothing tells who had White, so the games are neutral.',
      ...file.notes.slice(0, 6),
      unrated && `Not rated: ${unrated}.`,
      file.badRowCount > 0 && `Skipped: ${count(file.badRowCount, 'bad row')}.`,
    ),
  );
}

function badRowsReply(file: FileSummary, advice: string): Reply {
  const all = describeBadRows(file, file.badRows.length).join('\n');
  return {
    text: `**Nothing was imported: the file has ${count(file.badRowCount, 'bad row')}.** ${advice}`,
    card: { text: aboutFile(describeBadRows(file, BAD_ROWS_SHOWN).join('\n')) },
    files: file.badRowCount > BAD_ROWS_SHOWN ? [{ name: 'bad-rows.txt', data: Buffer.from(`${all}\n`) }] : undefined,
  };
}

async function read(context: Context, bytes: Buffer, given: ReadOptions): Promise<GamesFile> {
  const options = { ...given, timezone: context.ladder.settings.timeZone, now: context.now };
  const onProgress = (share: number): void => context.request.progress(`Reading the file: ${percent(share)}`);
  return readGames(bytes, options, onProgress).catch(quotingSafely);
}

export const importCommand = command({
  name: 'ladder import',
  help: 'Bring in games from a spreadsheet, PGN or TRF file. Shows a preview first',
  options: {
    file: { type: 'file', help: 'CSV, xlsx, PGN or TRF, or an export of everything', required: true },
    dates: {
      type: 'text',
      help: 'How to read a date like 01/02/2026, if the file leaves it open',
      choices: { 'day-first': 'day first', 'month-first': 'month first', 'year-first': 'year first' },
    },
    columns: { type: 'text', help: 'What the columns hold: date,white,black,-,result or white=Host,black=C', max: 300 },
    results: {
      type: 'text',
      help: 'What results mean (2=1-0,1=draw,0=0-1), or day-first or month-first if they became dates',
      max: 200,
    },
    sheet: { type: 'text', help: 'Which sheet of a workbook, or all', max: 40 },
    played: { type: 'text', help: 'The day of games that have no date, such as 2026-03-14', max: 40 },
    order: {
      type: 'text',
      help: "Which way the file runs, if its dates don't show that",
      choices: { 'oldest-first': 'oldest first', 'newest-first': 'newest first' },
    },
  },
  private: true,
  actions: [confirmImport, skipBadRows, confirmRebuild],
  async run(context, { file: attachment, ...options }) {
    if (attachment.size > MOST_MIB * 2 ** 20) {
      refuse(
        `That file is over ${MOST_MIB} MiB. Split it, or ask whoever hosts the bot to use \`club-ladder import\`.`,
      );
    }
    const bytes = await attachment.read();
    if (isGzipped(bytes)) return previewRebuild(context, bytes);
    const file = await read(context, bytes, options);
    if (!file.games.length) return badRowsReply(file, 'Mend them, or start from `/ladder template`.');
    if (file.undated) refuse(aboutFile(lines(...file.notes, UNDATED)));
    const draft = { names: [...file.names], games: await toText(file.games), reading: readingOf(file) };
    if (file.badRowCount === 0) return preview(context, draft);
    const reply = badRowsReply(file, `Mend them, or go on with the other ${count(file.games.length, 'game')}.`);
    return skipBadRows.ask(context, draft, reply, [{ label: 'Skip bad rows', value: 'skip' }, CANCEL]);
  },
});

export const template = command({
  name: 'ladder template',
  help: 'Get a spreadsheet to fill in for /ladder import',
  options: {},
  private: true,
  run: async () => ({
    text: lines(
      'Replace the examples with your games, one a row, and send the file to `/ladder import`.',
      'A result is `1-0`, `1/2-1/2` or `0-1`. If your spreadsheet makes dates of those, write `1`, `0.5` or `0`.',
      '-# A sheet that you keep already will most likely work as it is.',
    ),
    files: [{ name: 'games-template.csv', data: Buffer.from(TEMPLATE) }],
  }),
});
