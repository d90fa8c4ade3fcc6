import { isGzipped } from '../../formats/everything.js';
import { TEMPLATE } from '../../formats/export.js';
import type { FileSummary } from '../../formats/file.js';
import { UNDATED } from '../../formats/file.js';
import { unpackGames } from '../../formats/packing.js';
import { type FileQuestion, SETTLING_OPTIONS, Unsettled } from '../../formats/question.js';
import { readPacked } from '../../formats/read.js';
import type { PackedFile } from '../../formats/read-worker.js';
import { describeBadRows } from '../../formats/wording.js';
import type { Incoming } from '../../ladder/imports/plan.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { percent } from '../../text/figures.js';
import { inEnglish } from '../../text/render.js';
import { anyOf, bold, code, lines, sentences, slash, small, type Text, t, userText } from '../../text/text.js';
import { nothingNew } from '../../views/import.js';
import type { FileToSave, Menu, Reply } from '../../views/reply.js';
import { actionId, command, OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type Answer, CANCEL, type Question, question } from '../core/question.js';
import { cardText, carryOut, otherLadders } from './import-confirm.js';
import {
  draftSchema,
  type ImportDraft,
  type ImportOptions,
  optionsSchema,
  packFile,
  unpackFile,
} from './import-draft.js';
import { previewOf, readingOf } from './import-preview.js';
import { previewRebuild } from './rebuild.js';

const MOST_MIB = 10;
const BAD_ROWS_SHOWN = 6;
/** A message has five rows, and the buttons take one. */
const MOST_MENUS = 4;

const PLACEHOLDERS: Record<FileQuestion['option'], Text> = {
  sheet: t('Which sheet?'),
  columns: t('Which reading is right?'),
  dates: t('Which date is meant?'),
  played: t('Which day?'),
  results: t('What do the results mean?'),
  encoding: t('Choose another encoding'),
  changed: t('Not corrections?'),
  ratings: t('Start players from their ratings?'),
  speeds: t('Take other speeds'),
  players: t('Take only members'),
  variant: t('Take another variant'),
};

async function incomingOf(context: Context, draft: ImportDraft): Promise<Incoming> {
  const { names, games: packed, seeds, unplayed, options } = draft;
  if (!packed) refuse(OUTDATED);
  const others = await otherLadders(context);
  const games = await paced(unpackGames(packed.pages));
  const { players, changed, ratings } = options;
  return { names, games, seeds, unplayed, others, players, changed, ratings };
}

const confirmImport = question({
  name: 'import',
  audience: 'moderators',
  draft: draftSchema,
  answer: async (context, draft) =>
    carryOut(context, await incomingOf(context, draft), (plan) => nothingNew(context.ladder, plan)),
});

const skipBadRows: Question<ImportDraft> = question({
  name: 'import-skip',
  audience: 'moderators',
  draft: draftSchema,
  answer: (context, draft) => preview(context, draft),
});

/** One for each option, since the menus of a message need different ids. An answer has the file read again. */
const OPTION_MENUS = SETTLING_OPTIONS.map((option) => ({ option, action: settling(option) }));

function settling(option: FileQuestion['option']): Question<ImportDraft> {
  return question({
    name: `import-${option}`,
    audience: 'moderators',
    draft: draftSchema,
    async answer(context, { questions, options, file }, chosen) {
      const choice = questions.find((each) => each.option === option)?.choices[Number(chosen)];
      if (!choice || !file) refuse(OUTDATED);
      const answered = optionsSchema.parse({ ...options, [option]: choice.value });
      return readAndPreview(context, await unpackFile(file), answered);
    },
  });
}

/** Asks `asker`, with a menu for each of the draft's questions. */
function askWithMenus(
  context: Context,
  asker: Question<ImportDraft>,
  draft: ImportDraft,
  reply: Reply,
  answers?: Answer[],
): Promise<Reply> {
  const menus = OPTION_MENUS.flatMap(({ option, action }): Menu[] => {
    const offered = draft.questions.find((each) => each.option === option)?.choices ?? [];
    if (offered.length === 0) return [];
    const choices = offered.slice(0, MOST_CHOICES).map(({ label }, index) => ({ label, value: String(index) }));
    // The choice completes the arguments.
    const id = actionId<string[]>(context.ladderId, action, [context.request.id]);
    return [{ id, placeholder: PLACEHOLDERS[option], choices }];
  });
  return asker.ask(context, draft, { ...reply, menus: menus.slice(0, MOST_MENUS) }, answers);
}

const questionLines = (questions: readonly FileQuestion[]): Text => lines(...questions.map(({ text }) => text));
const shareDone = (share: number): Text => percent(Math.floor(share * 100) / 100);

async function preview(context: Context, draft: ImportDraft): Promise<Reply> {
  const { ladder, listing, now, request } = context;
  const onProgress = (share: number): void =>
    request.progress(t('Rating the games: {done}', { done: shareDone(share) }));
  const incoming = { ...(await incomingOf(context, draft)), format: draft.format };
  const { changesLadder, text, details, offers } = await previewOf(ladder, listing.name, incoming, now, onProgress);
  const questions = draft.file ? [...draft.questions, ...offers] : [];
  const card = { text: cardText(...details, questionLines(questions), draft.reading) };
  const kept = { ...draft, questions, file: questions.length > 0 ? draft.file : undefined };
  if (changesLadder) {
    // A footer shows no formatting.
    const footer = t('{unimport} takes a whole import back.', { unimport: userText('/ladder unimport') });
    return askWithMenus(context, confirmImport, kept, { text, card: { ...card, footer } });
  }
  return questions.length > 0
    ? askWithMenus(context, skipBadRows, kept, { text, card }, [CANCEL])
    : { text, card, private: true };
}

function badRowsFile(file: FileSummary): FileToSave {
  const all = lines(...describeBadRows(file, file.badRows.length));
  return { name: 'bad-rows.txt', data: Buffer.from(`${inEnglish(all)}\n`) };
}

function adviceOnBadRows({ gameCount, seeds }: FileSummary): Text {
  if (gameCount > 0) {
    return t('Mend them, or go on with the other {gameCount, plural, one {# game} other {# games}}.', { gameCount });
  }
  if (seeds.length === 0) return t('Mend them, or start from {template}.', { template: slash('ladder template') });
  return t('Mend them, or go on with the other {count, plural, one {# player} other {# players}}.', {
    count: seeds.length,
  });
}

function askAboutBadRows(context: Context, draft: ImportDraft, file: FileSummary): Promise<Reply> {
  const { gameCount, badRowCount } = file;
  const stopped = t('Nothing was imported: the file has {badRowCount, plural, one {# bad row} other {# bad rows}}.', {
    badRowCount,
  });
  const reply = {
    text: sentences(bold(stopped), adviceOnBadRows(file)),
    card: { text: cardText(lines(...describeBadRows(file, BAD_ROWS_SHOWN)), questionLines(draft.questions)) },
    files: badRowCount > BAD_ROWS_SHOWN ? [badRowsFile(file)] : undefined,
  };
  const answers = gameCount + file.seeds.length > 0 ? [{ label: t('Skip bad rows'), value: 'skip' }, CANCEL] : [CANCEL];
  return askWithMenus(context, skipBadRows, draft, reply, answers);
}

/** Stops until a question is answered, from its menu or by giving the command again with that option. */
function askToSettle(context: Context, draft: ImportDraft, reason: Text): Promise<Reply> {
  const [first] = draft.questions;
  const text = lines(
    reason,
    questionLines(draft.questions),
    first && small(t('You can also give the command again, with the {option} option.', { option: code(first.option) })),
  );
  if (draft.questions.every(({ choices }) => choices.length === 0)) refuse(text);
  return askWithMenus(context, skipBadRows, draft, { text }, [CANCEL]);
}

/** Reads a file, and shows its preview or whatever stands in the way. */
async function readAndPreview(context: Context, bytes: Buffer, options: ImportOptions): Promise<Reply> {
  const { timeZone: timezone, siteGames } = context.ladder.settings;
  const onProgress = (share: number): void =>
    context.request.progress(t('Reading the file: {done}', { done: shareDone(share) }));
  const unread = draftSchema.parse({ options, file: await packFile(bytes) });
  let read: PackedFile;
  try {
    read = await readPacked(bytes, { ...options, timezone, siteGames, now: context.now }, onProgress);
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    return askToSettle(context, { ...unread, questions: error.questions }, error.reason);
  }
  const { summary, pages } = read;
  const { names, format, offers: questions } = summary;
  if (summary.undated) return askToSettle(context, { ...unread, questions }, UNDATED);
  const draft: ImportDraft = {
    ...unread,
    names: [...names],
    games: { pages },
    seeds: [...summary.seeds],
    unplayed: [...summary.unplayed],
    format,
    reading: readingOf(summary),
    questions,
  };
  return summary.badRowCount > 0 ? askAboutBadRows(context, draft, summary) : preview(context, draft);
}

export const importCommand = command({
  name: 'ladder import',
  help: t('Bring in games or a member list from a spreadsheet, PGN or TRF file. Shows a preview first'),
  options: {
    file: { type: 'file', help: t('CSV, xlsx, PGN or TRF, or an export of everything'), required: true },
    dates: {
      type: 'text',
      help: t('How to read a date like 01/02/2026, if the file leaves it open'),
      choices: { 'day-first': t('day first'), 'month-first': t('month first'), 'year-first': t('year first') },
    },
    columns: {
      type: 'text',
      help: t('What the columns hold: date,white,black,-,result or white=Host,black=C'),
      max: 300,
    },
    results: {
      type: 'text',
      help: t('What results mean (2=1-0,1=draw,0=0-1), or day-first or month-first if they became dates'),
      max: 200,
    },
    sheet: { type: 'text', help: t('Which sheet of a workbook, or all'), max: 40 },
    played: { type: 'text', help: t('The day of games that have no date, such as 2026-03-14'), max: 40 },
    order: {
      type: 'text',
      help: t("Which way the file runs, if its dates don't show that"),
      choices: { 'oldest-first': t('oldest first'), 'newest-first': t('newest first') },
    },
    encoding: { type: 'text', help: t('The code page, if accents come out wrong: windows-1250, macintosh'), max: 40 },
    speeds: { type: 'text', help: t("Which speeds to take from a site's PGN: blitz, rapid or any"), max: 80 },
    variant: { type: 'text', help: t('Which variant to take from a PGN, or any'), max: 40 },
    players: {
      type: 'text',
      help: t('Whose games to take'),
      choices: { all: t('everyone'), members: t('only between members') },
    },
    ratings: {
      type: 'text',
      help: t('What the ratings that come with the games are for'),
      choices: { odds: t('only the odds'), seeds: t('also to start new players from') },
    },
    changed: {
      type: 'text',
      help: t('What a row does that was changed since an earlier import'),
      choices: { correct: t('correct its game'), add: t('add a game') },
    },
  },
  private: true,
  async run(context, { file: attachment, ...options }) {
    if (attachment.size > MOST_MIB * 2 ** 20) {
      refuse(
        t('That file is over {most} MiB. Split it, or ask whoever hosts the bot to use {command}.', {
          most: MOST_MIB,
          command: code('club-ladder import'),
        }),
      );
    }
    const bytes = await attachment.read();
    return isGzipped(bytes) ? previewRebuild(context, bytes) : readAndPreview(context, bytes, options);
  },
});

export const template = command({
  name: 'ladder template',
  help: t('Get a spreadsheet to fill in for {command}', { command: userText('/ladder import') }),
  options: {},
  private: true,
  run: async () => ({
    text: lines(
      t('Replace the examples with your games, one a row, and send the file to {command}.', {
        command: slash('ladder import'),
      }),
      t('A result is {results}. If your spreadsheet makes dates of those, write {scores}.', {
        results: anyOf(['1-0', '1/2-1/2', '0-1'].map(code)),
        scores: anyOf(['1', '0.5', '0'].map(code)),
      }),
      small(t('A sheet that you keep already will most likely work as it is.')),
    ),
    files: [{ name: 'games-template.csv', data: Buffer.from(TEMPLATE) }],
  }),
});
