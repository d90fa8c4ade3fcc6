import { isGzipped } from '../../formats/everything.js';
import { TEMPLATE } from '../../formats/export.js';
import { type GamesFile, UNDATED } from '../../formats/file.js';
import { fromText, toText } from '../../formats/packing.js';
import { type FileQuestion, SETTLING_OPTIONS, Unsettled } from '../../formats/question.js';
import { readGames } from '../../formats/read.js';
import { describeBadRows, describeUnrated, quoted } from '../../formats/wording.js';
import { addImport, type Incoming } from '../../ladder/imports/imports.js';
import { Refusal, refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { shorten, tidyName } from '../../text/characters.js';
import { aboutFile, importedLines, nothingNew } from '../../views/import.js';
import type { Menu, Reply } from '../../views/reply.js';
import { count, lines } from '../../views/text.js';
import { actionId, button, command, OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';
import { readLadders } from '../core/ladders.js';
import { type Answer, CANCEL, type Question, question } from '../core/question.js';
import {
  draftSchema,
  type ImportDraft,
  type ImportOptions,
  optionsSchema,
  packFile,
  unpackFile,
} from './import-draft.js';
import { paragraphs, previewOf } from './import-preview.js';
import { confirmRebuild, previewRebuild } from './rebuild.js';
import { askToUnimport } from './unimport.js';

const MOST_MIB = 10;
const BAD_ROWS_SHOWN = 6;
const CARD_LENGTH = 4000;
/** A message has five rows, and the buttons take one. */
const MOST_MENUS = 4;

const PLACEHOLDERS: Record<FileQuestion['option'], string> = {
  sheet: 'Which sheet?',
  columns: 'Which reading is right?',
  dates: 'Which date is meant?',
  played: 'Which day?',
  results: 'What do the results mean?',
  encoding: 'Choose another encoding',
  changed: 'Not corrections?',
  speeds: 'Take other speeds',
  players: 'Take only members',
  variant: 'Take another variant',
};

/** Refusals quote the file, and its text must not act as Markdown. */
function quotingSafely(error: unknown): never {
  throw error instanceof Refusal && error.message.includes('"') ? new Refusal(aboutFile(error.message)) : error;
}

async function incomingOf(context: Context, { names, games, options }: ImportDraft): Promise<Incoming> {
  const others = (await readLadders(context, context.directory))
    .filter(({ listing }) => listing.id !== context.listing.id)
    .map(({ ladder }) => ladder);
  return { names, games: await fromText(games), others, players: options.players, changed: options.changed };
}

const confirmImport = question({
  name: 'import',
  audience: 'moderators',
  draft: draftSchema,
  async answer(context, draft) {
    context.request.progress('Importing…');
    const incoming = await incomingOf(context, draft);
    const plan = await context.write((change) => paced(addImport(change, incoming))).catch(quotingSafely);
    if (!plan.games.length && !plan.corrections.length) return { text: nothingNew(plan), private: true };
    const { ladder } = context;
    const text = lines(
      importedLines(ladder, plan),
      plan.newcomers.length > 0 && 'Members take over their old games with `/account claim`.',
      'Choose where and when the weekly standings go with `/weekly set`.',
    );
    return {
      text,
      private: true,
      buttons: [[button(context, 'Undo import', askToUnimport, [ladder.imports.all.length])]],
    };
  },
});

const skipBadRows: Question<ImportDraft> = question({
  name: 'import-skip',
  audience: 'moderators',
  draft: draftSchema,
  answer: (context, draft) => preview(context, draft),
});

/** One for each option, since the menus of a message need different ids. An answer has the file read again. */
const SETTLERS: Question<ImportDraft>[] = SETTLING_OPTIONS.map((option) =>
  question({
    name: `import-${option}`,
    audience: 'moderators',
    draft: draftSchema,
    async answer(context, { questions, options, file }, chosen) {
      const choice = questions.find((each) => each.option === option)?.choices[Number(chosen)];
      if (!choice || !file) refuse(OUTDATED);
      const answered = optionsSchema.parse({ ...options, [option]: choice.value });
      return offer(context, await unpackFile(file), answered);
    },
  }),
);

/** Adds the draft's questions to a reply, each with its menu. */
function asking(
  context: Context,
  asker: Question<ImportDraft>,
  draft: ImportDraft,
  reply: Reply,
  answers?: Answer[],
): Promise<Reply> {
  const menus = SETTLERS.flatMap((settler, at): Menu[] => {
    const { option, choices = [] } = draft.questions.find((each) => each.option === SETTLING_OPTIONS[at]) ?? {};
    if (!option || choices.length === 0) return [];
    const shown = choices
      .slice(0, 25)
      .map(({ label }, value) => ({ label: shorten(tidyName(label), 100), value: String(value) }));
    // The choice completes the arguments.
    const id = actionId<string[]>(context.ladderId, settler, [context.request.id]);
    return [{ id, placeholder: PLACEHOLDERS[option], choices: shown }];
  });
  return asker.ask(context, draft, { ...reply, menus: menus.slice(0, MOST_MENUS) }, answers);
}

const questionLines = (questions: readonly FileQuestion[]): string =>
  aboutFile(lines(...questions.map(({ text }) => text)));
const percent = (share: number): string => `${Math.floor(share * 100)}%`;

async function preview(context: Context, draft: ImportDraft): Promise<Reply> {
  const { ladder, listing, now, request } = context;
  const onProgress = (share: number): void => request.progress(`Rating the games: ${percent(share)}`);
  const incoming = { ...(await incomingOf(context, draft)), format: draft.format };
  const { changesLadder, text, details, offers } = await previewOf(
    ladder,
    listing.name,
    incoming,
    now,
    onProgress,
  ).catch(quotingSafely);
  const questions = draft.file ? [...draft.questions, ...offers] : [];
  const card = { text: shorten(paragraphs(details, questionLines(questions), draft.reading), CARD_LENGTH) };
  const kept = { ...draft, questions, file: questions.length > 0 ? draft.file : undefined };
  if (changesLadder) {
    const footer = '/ladder unimport takes a whole import back.';
    return asking(context, confirmImport, kept, { text, card: { ...card, footer } });
  }
  return questions.length > 0
    ? asking(context, skipBadRows, kept, { text, card }, [CANCEL])
    : { text, card, private: true };
}

function readingOf(file: GamesFile): string {
  const columns = file.columns.map(({ title, meaning }) =>
    title.toLowerCase() === meaning ? meaning : `${quoted(title.slice(0, 16))} as ${meaning}`,
  );
  const unrated = describeUnrated(file);
  return aboutFile(
    lines(
      unrated && `Not rated: ${unrated}.`,
      file.badRowCount > 0 && `Skipped: ${count(file.badRowCount, 'bad row')}.`,
      columns.length ? `**Read as ${file.format}**: ${columns.join(', ')}.` : `**Read as ${file.format}**.`,
      file.games.every((game) => game.neutral) && 'Nothing tells who had White, so the games are neutral.',
      ...file.notes.slice(0, 6),
    ),
  );
}

function askAboutBadRows(context: Context, draft: ImportDraft, file: GamesFile): Promise<Reply> {
  const all = describeBadRows(file, file.badRows.length).join('\n');
  const advice = file.games.length
    ? `Mend them, or go on with the other ${count(file.games.length, 'game')}.`
    : 'Mend them, or start from `/ladder template`.';
  const reply = {
    text: `**Nothing was imported: the file has ${count(file.badRowCount, 'bad row')}.** ${advice}`,
    card: {
      text: paragraphs(aboutFile(lines(...describeBadRows(file, BAD_ROWS_SHOWN))), questionLines(draft.questions)),
    },
    files: file.badRowCount > BAD_ROWS_SHOWN ? [{ name: 'bad-rows.txt', data: Buffer.from(`${all}\n`) }] : undefined,
  };
  const skip = file.games.length ? [{ label: 'Skip bad rows', value: 'skip' }] : [];
  return asking(context, skipBadRows, draft, reply, [...skip, CANCEL]);
}

/** Stops until a question is answered, from its menu or by giving the command again with that option. */
function askToSettle(context: Context, draft: ImportDraft, reason: string): Promise<Reply> {
  const [first] = draft.questions;
  const text = lines(
    aboutFile(reason),
    questionLines(draft.questions),
    first && `-# You can also give the command again, with the \`${first.option}\` option.`,
  );
  if (draft.questions.every(({ choices }) => choices.length === 0)) refuse(text);
  return asking(context, skipBadRows, draft, { text: shorten(text, 2000) }, [CANCEL]);
}

/** Reads a file, and shows its preview or whatever stands in the way. */
async function offer(context: Context, bytes: Buffer, options: ImportOptions): Promise<Reply> {
  const { timeZone: timezone, siteGames } = context.ladder.settings;
  const onProgress = (share: number): void => context.request.progress(`Reading the file: ${percent(share)}`);
  const base = draftSchema.parse({ options, file: await packFile(bytes) });
  const file = await readGames(bytes, { ...options, timezone, siteGames, now: context.now }, onProgress).catch(
    (error: unknown) => (error instanceof Unsettled ? error : quotingSafely(error)),
  );
  if (file instanceof Unsettled) return askToSettle(context, { ...base, questions: file.questions }, file.reason);
  if (file.undated) return askToSettle(context, { ...base, questions: file.offers }, UNDATED);
  const draft: ImportDraft = {
    ...base,
    names: [...file.names],
    games: await toText(file.games),
    format: file.format,
    reading: readingOf(file),
    questions: file.offers,
  };
  return file.badRowCount > 0 ? askAboutBadRows(context, draft, file) : preview(context, draft);
}

export const importCommand = command({
  name: 'ladder import',
  help: 'Bring in games from a spreadsheet, crosstable, PGN or TRF file. Shows a preview first',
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
    encoding: { type: 'text', help: 'The code page, if accents come out wrong: windows-1250, macintosh', max: 40 },
    speeds: { type: 'text', help: "Which speeds to take from a site's PGN: blitz, rapid or any", max: 80 },
    variant: { type: 'text', help: 'Which variant to take from a PGN, or any', max: 40 },
    players: {
      type: 'text',
      help: 'Whose games to take',
      choices: { all: 'everyone', members: 'only between members' },
    },
    changed: {
      type: 'text',
      help: 'What a row does that was changed since an earlier import',
      choices: { correct: 'correct its game', add: 'add a game' },
    },
  },
  private: true,
  actions: [confirmImport, skipBadRows, ...SETTLERS, confirmRebuild],
  async run(context, { file: attachment, ...options }) {
    if (attachment.size > MOST_MIB * 2 ** 20) {
      refuse(
        `That file is over ${MOST_MIB} MiB. Split it, or ask whoever hosts the bot to use \`club-ladder import\`.`,
      );
    }
    const bytes = await attachment.read();
    return isGzipped(bytes) ? previewRebuild(context, bytes) : offer(context, bytes, options);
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
