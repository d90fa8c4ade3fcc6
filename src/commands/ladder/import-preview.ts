// What an import would do, as Discord and the command line both show it.
import type { GamesFile, Progress } from '../../formats/file.js';
import type { FileQuestion } from '../../formats/question.js';
import { type Incoming, type Plan, planImport, ratingsAfter } from '../../ladder/imports/imports.js';
import type { Ladder } from '../../ladder/ladder.js';
import { findNearMisses } from '../../ladder/people/names.js';
import { paced } from '../../paced.js';
import { importQuestion, knownLines, nearMissLines, nothingNew, outlook, spelledOut } from '../../views/import.js';
import { count, lines } from '../../views/text.js';

export interface Preview {
  changesLadder: boolean;
  text: string;
  details: string;
  offers: FileQuestion[];
}

export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');

async function nearMisses(ladder: Ladder, { newcomers }: Plan): Promise<[string, string][]> {
  if (!newcomers.length) return [];
  const known = ladder.roster.numbers.filter((player) => ladder.isPlayer(player));
  const names = [...known.map((player) => ladder.roster.givenName(player)), ...newcomers];
  return (await paced(findNearMisses(names, known.length))).map(([a, b]) => [names[a] ?? '', names[b] ?? '']);
}

function offersOf({ games, corrections, outsiders, known }: Plan, isPgn: boolean): FileQuestion[] {
  const offers: FileQuestion[] = [];
  if (corrections.length > 0) {
    offers.push({
      option: 'changed',
      text: 'The corrections come from rows that have changed since an earlier import of this file.',
      choices: [{ label: 'They are other games: add them, and correct nothing', value: 'add' }],
    });
  }
  const betweenMembers = games.length - outsiders.taken;
  if (isPgn && outsiders.taken > 0 && betweenMembers + known.all > 0) {
    offers.push({
      option: 'players',
      text: `Someone who is new here, with no proved account, plays in ${count(outsiders.taken, 'game')}.`,
      choices: [{ label: `Only games between members: ${count(betweenMembers, 'game')}`, value: 'members' }],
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
    return { changesLadder: false, text: nothingNew(plan), details: '', offers: [] };
  }
  const after = await paced(ratingsAfter(ladder, plan, now), onProgress);
  return {
    changesLadder: true,
    text: lines(importQuestion(ladderName, plan), knownLines(plan)),
    details: paragraphs(
      spelledOut(ladder, plan),
      outlook(ladder, plan, after, now),
      nearMissLines(await nearMisses(ladder, plan)),
    ),
    offers: offersOf(plan, incoming.format === 'PGN'),
  };
}
