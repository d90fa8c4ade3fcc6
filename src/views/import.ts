import type { Ratings } from '../engine/ratings.js';
import type { Plan } from '../ladder/imports/imports.js';
import type { Import, Ladder } from '../ladder/ladder.js';
import { standings } from '../ladder/standings.js';
import { showRating } from './rating.js';
import { table } from './table.js';
import { count, day, firstOf, lines, listed, number, plain } from './text.js';

/** A sentence about a file, safe in Markdown. Whatever comes from the file stands in quotes. */
export const aboutFile = (sentence: string): string =>
  sentence.replace(/"([^"]*)"/g, (_, text) => `"${plain(text, 41)}"`);

/** What the ladder has of a file already. */
export function knownLines({ known, solitary, elsewhere }: Plan): string {
  const remarks = [
    known.void > 0 && `${number(known.void)} void`,
    known.corrected > 0 && `${number(known.corrected)} corrected since`,
    known.waiting > 0 && `${number(known.waiting)} still waiting in \`/game pending\``,
  ].filter((remark) => remark !== false);
  return lines(
    known.all > 0 &&
      `Already here, and left as they are: ${count(known.all, 'game')}${remarks.length ? ` (${listed(remarks)})` : ''}.`,
    elsewhere > 0 && `Left out: ${count(elsewhere, 'game')} that another ladder has under the same link.`,
    solitary > 0 && `Left out: ${count(solitary, 'game')} between two names of one player.`,
  );
}

export const nothingNew = (plan: Plan): string =>
  lines('**No game in this file is new**, so nothing was imported.', knownLines(plan));

function span(ladder: Ladder, from: number, to: number): string {
  const [first, last] = [day(ladder, from), day(ladder, to)];
  return first === last ? `on ${first}` : `from ${first} to ${last}`;
}

/** The dates, the players and the table that an import would bring. */
export function outlook(ladder: Ladder, plan: Plan, after: Ratings, now: number): string {
  const { games, newcomers, firstNewcomer } = plan;
  const nameOf = (player: number): string => newcomers[player - firstNewcomer] ?? ladder.roster.nameOf(player);
  const active = standings(ladder, now, 'active', after);
  const top = (active.length ? active : standings(ladder, now, 'all', after)).slice(0, 10);
  const rows = top.map(({ rank, player, standing, provisional }) => [
    String(rank ?? '–'),
    nameOf(player),
    showRating(after.rule, standing.rating, provisional) + (provisional ? '' : ' '),
    String(standing.games),
  ]);
  const closed = games.findLastIndex((game) => ladder.seasons.isClosed(game.at)) + 1;
  const idle = `${count(ladder.settings.idleDays, 'day')}, so \`/standings\` will be empty until someone plays`;
  return lines(
    `Played ${span(ladder, games[0]?.at ?? now, games.at(-1)?.at ?? now)}.`,
    closed > 0 && `In closed seasons, whose tables will change: ${count(closed, 'game')}.`,
    newcomers.length > 0 &&
      `${count(newcomers.length, 'new player')}: ${firstOf(newcomers, 6, (name) => plain(name, 25)).join(' · ')}`,
    top.length === 10 ? 'The top ten would be:' : 'The standings would be:',
    table([['#', 'Name', 'Rating', 'Games'], ...rows], 1),
    !active.length &&
      `**Everyone would be inactive:** nobody has played this season in the last ${idle}. \`view:all\` lists them.`,
  );
}

export const nearMissLines = (pairs: readonly (readonly [string, string])[]): string =>
  pairs.length === 0
    ? ''
    : lines(
        '**Alike, but kept apart.** If two are one player, mend the file, or `/player merge` them afterwards.',
        ...firstOf(pairs, 5, ([one, other]) => `- ${plain(one, 25)} and ${plain(other, 25)}`),
      );

/** Such as `3,240 games, imported 14 Mar 2026`. */
export const importLabel = (ladder: Ladder, each: Import): string =>
  `${count(each.count, 'game')}, imported ${day(ladder, each.at)}`;

export const importedLines = (ladder: Ladder, plan: Plan): string => {
  const last = ladder.imports.at(-1);
  const numbers =
    last && (last.count > 1 ? `#${last.firstGame} to #${last.firstGame + last.count - 1}` : `#${last.firstGame}`);
  return lines(
    `**Imported ${count(plan.games.length, 'game')}**, as ${numbers}${plan.newcomers.length ? `, with ${count(plan.newcomers.length, 'new player')}` : ''}.`,
    knownLines(plan),
  );
};
