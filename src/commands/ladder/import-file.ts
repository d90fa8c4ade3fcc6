// From a file of games or members to its preview, through whatever it leaves open.

import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import type { ReadOptions } from '../../formats/file.js';
import { type FileSummary, UNDATED } from '../../formats/file.js';
import { unpackGames } from '../../formats/packing.js';
import { type FileQuestion, SETTLING_OPTIONS, Unsettled } from '../../formats/question.js';
import { readPacked } from '../../formats/read.js';
import type { PackedFile } from '../../formats/read-worker.js';
import { describeBadRows, readingOf } from '../../formats/wording.js';
import type { ImportChoices, Incoming } from '../../ladder/imports/plan.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { percent } from '../../text/figures.js';
import { inEnglish } from '../../text/render.js';
import { bold, code, lines, sentences, slash, small, type Text, t, userText } from '../../text/text.js';
import { nothingNew } from '../../views/import.js';
import type { FileToSave, Menu, Reply } from '../../views/reply.js';
import { OUTDATED } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type Answer, CANCEL, type Question, question } from '../core/question.js';
import { cardText, carryOut, otherLadders } from './import-confirm.js';
import { previewOf } from './import-preview.js';

const BAD_ROWS_SHOWN = 6;
const NOTES_SHOWN = 6;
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

/** What is kept of a file while a moderator looks at its preview, or answers a question about it. */
interface ImportDraft {
  options: ReadOptions & ImportChoices;
  questions: readonly FileQuestion[];
  /** Gzipped, in base64. Only while an answer may have it read again. */
  file: string | undefined;
  /** Missing until the file could be read, and in a draft that an earlier release left. */
  read?: PackedFile | undefined;
}

/** Only the bot writes a draft, so what it says needs no check. */
const draftSchema = z.custom<ImportDraft>();

async function incomingOf(context: Context, { read, options }: ImportDraft): Promise<Incoming & FileSummary> {
  if (!read) refuse(OUTDATED);
  const others = await otherLadders(context);
  const games = await context.pacer.run(unpackGames(read.pages));
  const { players, changed, ratings } = options;
  return { ...read.summary, games, others, players, changed, ratings };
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
      const bytes = await promisify(gunzip)(Buffer.from(file, 'base64'));
      return readAndPreview(context, bytes, { ...options, [option]: choice.value });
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
    const id = action.menuId(context);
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
  const incoming = await incomingOf(context, draft);
  const { changesLadder, text, details, offers } = await previewOf(
    context.pacer,
    ladder,
    listing.name,
    incoming,
    now,
    onProgress,
  );
  const questions = draft.file ? [...draft.questions, ...offers] : [];
  const card = { text: cardText(...details, questionLines(questions), readingOf(incoming, NOTES_SHOWN)) };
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
export async function readAndPreview(context: Context, bytes: Buffer, options: ImportDraft['options']): Promise<Reply> {
  const { timeZone: timezone, siteGames } = context.ladder.settings;
  const onProgress = (share: number): void =>
    context.request.progress(t('Reading the file: {done}', { done: shareDone(share) }));
  const file = (await promisify(gzip)(bytes, { level: 3 })).toString('base64');
  let read: PackedFile;
  try {
    read = await readPacked(
      context.request.server,
      bytes,
      { ...options, timezone, siteGames, now: context.now },
      onProgress,
    );
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    return askToSettle(context, { options, file, questions: error.questions }, error.reason);
  }
  const { summary } = read;
  const draft = { options, file, questions: summary.offers, read };
  if (summary.undated) return askToSettle(context, { ...draft, read: undefined }, UNDATED);
  return summary.badRowCount > 0 ? askAboutBadRows(context, draft, summary) : preview(context, draft);
}
