import type { Game } from '../engine/game.js';
import type { Ratings } from '../engine/rating/ratings.js';
import { describeGame } from '../ladder/games/describe.js';
import type { Import } from '../ladder/imports/import-list.js';
import type { Plan } from '../ladder/imports/imports.js';
import type { Ladder } from '../ladder/ladder.js';
import { standings } from '../ladder/standings.js';
import { showRating } from './rating.js';
import { table } from './table.js';
import { count, day, firstOf, lines, listed, number, plain } from './text.js';

/** A sentence about a file, safe in Markdown. Whatever comes from the file stands in quotes. */
export const aboutFile = (sentence: string): string =>
  sentence.replace(/"([^"]*)"/g, (_, text) => `"${plain(text, 41)}"`);

/** What the ladder has of a file already. */
export function knownLines({ known, solitary, elsewhere, outsiders, gone }: Plan): string {
  const remarks = [
    known.void > 0 && `${number(known.void)} void`,
    known.corrected > 0 && `${number(known.corrected)} corrected since`,
    known.waiting > 0 && `${number(known.waiting)} still waiting in \`/game pending\``,
  ].filter((remark) => remark !== false);
  return lines(
    known.all > 0 &&
      (remarks.length
        ? `Already here, and left as they are: ${count(known.all, 'game')} (${listed(remarks)}).`
        : `Already here, and left as they are: ${count(known.all, 'game')}.`),
    elsewhere > 0 && `Left out: ${count(elsewhere, 'game')} that another ladder has under the same link.`,
    solitary > 0 && `Left out: ${count(solitary, 'game')} between two names of one player.`,
    outsiders.leftOut > 0 && `Left out: ${count(outsiders.leftOut, 'game')} with someone who is not a member.`,
    gone.length > 0 &&
      `No longer in the file, and counting until you \`/game void\` them: ${firstOf(gone, 8, (game) => `#${game.number}`).join(', ')}.`,
  );
}

export const nothingNew = (plan: Plan): string =>
  lines('**No game in this file is new**, so nothing was imported.', knownLines(plan));

export function importQuestion(ladderName: string, { games, corrections }: Plan): string {
  const added = count(games.length, 'new game');
  const corrected = count(corrections.length, 'game');
  if (!corrections.length) return `**Import ${added} into ${plain(ladderName)}?**`;
  if (!games.length) return `**Correct ${corrected} in ${plain(ladderName)}?**`;
  return `**Import ${added} into ${plain(ladderName)}, and correct ${corrected}?**`;
}

const nameIn = (ladder: Ladder, { newcomers, firstNewcomer }: Plan, player: number): string =>
  newcomers[player - firstNewcomer] ?? ladder.roster.nameOf(player);

const GAMES_SPELLED = 3;
const CORRECTIONS_SPELLED = 6;

/** The first games and the corrections in words, by which a moderator sees whether the file was understood. */
export function spelledOut(ladder: Ladder, plan: Plan): string {
  const { games, corrections } = plan;
  const name = (player: number): string => plain(nameIn(ladder, plan, player), 25);
  const told = ({ white, black, score }: Game): string => describeGame(name(white), name(black), score);
  const corrected = ({ game, changes }: Plan['corrections'][number]): string => {
    const now = { ...game, ...changes };
    const start = `- #${game.number}, ${day(ladder, now.at)}`;
    if (changes.at !== undefined) return `${start}: ${told(now)}. It was dated ${day(ladder, game.at)}.`;
    const isOnlyColours = changes.white === game.black && now.score + game.score === 1;
    if (isOnlyColours) return `${start}: ${told(now)}. The sides are swapped.`;
    return `${start}: ${told(now)}. Before, ${told(game)}.`;
  };
  return lines(
    games.length > 0 && '**The first games**',
    ...games.slice(0, GAMES_SPELLED).map((game) => `- ${day(ladder, game.at)}: ${told(game)}`),
    corrections.length > 0 && '**Corrections**',
    ...firstOf(corrections, CORRECTIONS_SPELLED, corrected),
  );
}

function playedLine(ladder: Ladder, from: number, to: number): string {
  const first = day(ladder, from);
  const last = day(ladder, to);
  return first === last ? `Played on ${first}.` : `Played from ${first} to ${last}.`;
}

/** The dates, the players and the table that an import would bring. */
export function outlook(ladder: Ladder, plan: Plan, after: Ratings, now: number): string {
  const { games, corrections, newcomers } = plan;
  const active = standings(ladder, now, 'active', after);
  const top = (active.length ? active : standings(ladder, now, 'all', after)).slice(0, 10);
  const rows = top.map(({ rank, player, standing, provisional }) => [
    String(rank ?? '–'),
    nameIn(ladder, plan, player),
    showRating(after.rule, standing.rating, provisional) + (provisional ? '' : ' '),
    String(standing.games),
  ]);
  const isClosed = ({ at }: Game): boolean => ladder.seasons.isClosed(at);
  const closed = games.findLastIndex(isClosed) + 1 + corrections.filter(({ game }) => isClosed(game)).length;
  return lines(
    games.length > 0 && playedLine(ladder, games[0]?.at ?? now, games.at(-1)?.at ?? now),
    closed > 0 && `In closed seasons, whose tables will change: ${count(closed, 'game')}.`,
    newcomers.length > 0 &&
      `${count(newcomers.length, 'new player')}: ${firstOf(newcomers, 6, (name) => plain(name, 25)).join(' · ')}`,
    top.length === 10 ? 'The top ten would be:' : 'The standings would be:',
    table([['#', 'Name', 'Rating', 'Games'], ...rows], 1),
    !active.length &&
      `**Everyone would be inactive:** nobody has played this season in the last ${count(ladder.settings.idleDays, 'day')}. \`view:all\` lists them.`,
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
export function importLabel(ladder: Ladder, each: Import): string {
  const games = count(each.count, 'game');
  const corrections = (ladder.imports.all.at(-1)?.corrections ?? []).length;
  if (!corrections) return `${games}, imported ${day(ladder, each.at)}`;
  return `${games} and ${count(corrections, 'correction')}, imported ${day(ladder, each.at)}`;
}

export function importedLines(ladder: Ladder, plan: Plan): string {
  const { games, corrections, newcomers } = plan;
  const first = ladder.imports.all.at(-1)?.firstGame ?? 1;
  const imported = count(games.length, 'game');
  const numbers = firstOf(corrections, 8, ({ game }) => `#${game.number}`).join(', ');
  return lines(
    games.length === 1 && `**Imported ${imported}**, as #${first}.`,
    games.length > 1 && `**Imported ${imported}**, as #${first} to #${first + games.length - 1}.`,
    corrections.length > 0 && `**Corrected ${count(corrections.length, 'game')}:** ${numbers}.`,
    newcomers.length > 0 && `The ladder has ${count(newcomers.length, 'new player')}.`,
    knownLines(plan),
  );
}
