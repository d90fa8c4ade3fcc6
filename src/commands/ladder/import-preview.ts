// What an import would do, as Discord and the command line both show it.
import type { FileSummary, GamesFile, Progress } from '../../formats/file.js';
import type { FileQuestion } from '../../formats/question.js';
import { notRatedLine, quoted, withCommas } from '../../formats/wording.js';
import { type ImportPlan, type Incoming, planImport, ratingsAfter } from '../../ladder/imports/imports.js';
import type { Ladder } from '../../ladder/ladder.js';
import { findNearMisses } from '../../ladder/people/names.js';
import { paced } from '../../paced.js';
import { code, firstOf, lines, type Text, t, userText } from '../../text/text.js';
import { importQuestion, knownLines, nearMissLines, nothingNew, outlook, spelledOut } from '../../views/import.js';

const COLUMNS_SHOWN = 20;
const NOTES_SHOWN = 6;

export interface Preview {
  changesLadder: boolean;
  text: Text;
  /** Paragraphs, some of which may be empty. */
  details: Text[];
  offers: FileQuestion[];
}

async function nearMisses(ladder: Ladder, { newcomers }: ImportPlan): Promise<[string, string][]> {
  if (!newcomers.length) return [];
  const known = ladder.roster.numbers.filter((player) => ladder.isPlayer(player));
  const names = [...known.map((player) => ladder.roster.givenName(player)), ...newcomers];
  const pairs = await paced(findNearMisses(names, known.length));
  return pairs.map(([a, b]) => [names[a] ?? '', names[b] ?? '']);
}

function offersOf({ games, corrections, outsiders, known }: ImportPlan, isPgn: boolean): FileQuestion[] {
  const offers: FileQuestion[] = [];
  if (corrections.length > 0) {
    offers.push({
      option: 'changed',
      text: t('The corrections come from rows that have changed since an earlier import of this file.'),
      choices: [{ label: t('They are other games: add them, and correct nothing'), value: 'add' }],
    });
  }
  const betweenMembers = games.length - outsiders.taken;
  if (isPgn && outsiders.taken > 0 && betweenMembers + known.all > 0) {
    offers.push({
      option: 'players',
      text: t(
        'Someone who is new here, with no proved account, plays in {count, plural, one {# game} other {# games}}.',
        { count: outsiders.taken },
      ),
      choices: [
        {
          label: t('Only games between members: {count, plural, one {# game} other {# games}}', {
            count: betweenMembers,
          }),
          value: 'members',
        },
      ],
    });
  }
  return offers;
}

export async function previewOf(
  ladder: Ladder,
  ladderName: string,
  incoming: Incoming & { format?: GamesFile['format'] | undefined },
  now: number,
  onProgress: Progress,
): Promise<Preview> {
  const plan = await paced(planImport(ladder, incoming, now));
  if (!plan.games.length && !plan.corrections.length) {
    return { changesLadder: false, text: nothingNew(plan), details: [], offers: [] };
  }
  const after = await paced(ratingsAfter(ladder, plan, now), onProgress);
  return {
    changesLadder: true,
    text: lines(importQuestion(ladderName, plan), knownLines(plan)),
    details: [
      spelledOut(ladder, plan),
      outlook(ladder, plan, after, now),
      nearMissLines(await nearMisses(ladder, plan)),
    ],
    offers: offersOf(plan, incoming.format === 'PGN'),
  };
}

function columnReading({ letter, title, meaning }: FileSummary['columns'][number]): Text {
  if (title.toLowerCase() === meaning) return code(meaning);
  if (!title) return t('column {letter} as {meaning}', { letter: userText(letter), meaning: code(meaning) });
  return t('{title} as {meaning}', { title: quoted(title, 17), meaning: code(meaning) });
}

/** How a file was understood. */
export function readingOf(file: FileSummary): Text {
  const format = userText(file.format);
  const columns = withCommas(firstOf(file.columns, COLUMNS_SHOWN, columnReading));
  return lines(
    notRatedLine(file),
    file.badRowCount > 0 &&
      t('Skipped: {count, plural, one {# bad row} other {# bad rows}}.', { count: file.badRowCount }),
    columns ? t('<b>Read as {format}</b>: {columns}.', { format, columns }) : t('<b>Read as {format}</b>.', { format }),
    !file.hasColours && t('Nothing tells who had White, so the games are neutral.'),
    ...file.notes.slice(0, NOTES_SHOWN),
  );
}
