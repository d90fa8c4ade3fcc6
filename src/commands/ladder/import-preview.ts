// What an import would do, as Discord and the command line both show it.

import type { FileSummary, Progress } from '../../formats/file.js';
import type { FileQuestion } from '../../formats/question.js';
import { historyAfter } from '../../ladder/imports/importing.js';
import { type ImportPlan, type Incoming, isEmptyPlan, planImport } from '../../ladder/imports/plan.js';
import type { Ladder } from '../../ladder/ladder.js';
import { findNearMisses } from '../../ladder/people/names.js';
import type { Pacer } from '../../paced.js';
import { lines, type Text, t } from '../../text/text.js';
import {
  importQuestion,
  knownLines,
  nearMissLines,
  newcomersLine,
  nothingNew,
  outlook,
  spelledOut,
} from '../../views/import.js';
import { seedLines } from '../../views/import-seeds.js';

export interface Preview {
  changesLadder: boolean;
  text: Text;
  /** Paragraphs, some of which may be empty. */
  details: Text[];
  offers: FileQuestion[];
}

async function nearMisses(pacer: Pacer, ladder: Ladder, { newcomers }: ImportPlan): Promise<[string, string][]> {
  if (!newcomers.length) return [];
  const known = ladder.roster.numbers.filter((player) => ladder.isPlayer(player));
  const names = [...known.map((player) => ladder.roster.givenName(player)), ...newcomers.map(({ name }) => name)];
  const pairs = await pacer.run(findNearMisses(names, known.length));
  return pairs.map(([a, b]) => [names[a] ?? '', names[b] ?? '']);
}

function seedOffers({ seedsOnOffer: count }: ImportPlan): FileQuestion[] {
  if (count === 0) return [];
  const label = t('Start {count, plural, one {# player} other {# players}} from the rating in their first game', {
    count,
  });
  const text = t('The games come with ratings. The odds use them, and new players can also start from them.');
  return [{ option: 'ratings', text, choices: [{ label, value: 'seeds' }] }];
}

function offersOf(plan: ImportPlan, isPgn: boolean): FileQuestion[] {
  const { games, corrections, outsiders, known } = plan;
  const offers = seedOffers(plan);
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
  pacer: Pacer,
  ladder: Ladder,
  ladderName: string,
  incoming: Incoming & Pick<FileSummary, 'format'>,
  now: number,
  onProgress: Progress,
): Promise<Preview> {
  const plan = await pacer.run(planImport(ladder, incoming, now));
  if (isEmptyPlan(plan)) {
    return { changesLadder: false, text: nothingNew(ladder, plan), details: [], offers: seedOffers(plan) };
  }
  const hasGames = plan.games.length + plan.corrections.length > 0;
  const after = hasGames && (await pacer.run(historyAfter(ladder, plan, now), onProgress));
  return {
    changesLadder: true,
    text: lines(importQuestion(ladderName, plan), knownLines(ladder, plan)),
    details: [
      spelledOut(ladder, plan),
      seedLines(ladder, plan),
      after ? outlook(ladder, plan, after, now) : newcomersLine(plan),
      nearMissLines(await nearMisses(pacer, ladder, plan)),
    ],
    offers: offersOf(plan, incoming.format === 'PGN'),
  };
}
