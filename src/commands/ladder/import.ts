import { isGzipped } from '../../formats/everything.js';
import { TEMPLATE } from '../../formats/export.js';
import { refuse } from '../../ladder/refusal.js';
import { anyOf, code, lines, slash, small, t, userText } from '../../text/text.js';
import { command } from '../core/command.js';
import { readAndPreview } from './import-file.js';
import { previewRebuild } from './rebuild.js';

const MOST_MIB = 10;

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
