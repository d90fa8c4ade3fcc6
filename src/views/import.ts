import type { Game } from '../engine/game.js';
import type { History } from '../engine/rating/history.js';
import { type Correction, type Import, seededBy } from '../ladder/imports/imports.js';
import type { ImportPlan } from '../ladder/imports/plan.js';
import type { Ladder } from '../ladder/ladder.js';
import { dayOn, describeGame } from '../ladder/naming.js';
import { activeAt, standings } from '../ladder/standings.js';
import { showRating } from '../pages/wording/rating.js';
import {
  allOf,
  bold,
  bullet,
  code,
  dotted,
  firstOf,
  inline,
  joined,
  lines,
  sentences,
  slash,
  type Text,
  t,
  table,
  userText,
} from '../text/text.js';
import { playedLine } from './game.js';
import { nameIn, seedsLeftOut } from './import-seeds.js';

const SHORT_NAME = 25;
const GAMES_SPELLED = 3;
const CORRECTIONS_SPELLED = 6;
const TOP = 10;

const gameNumbers = (games: readonly { number: number }[]): Text =>
  joined(', ', ...firstOf(games, 8, ({ number }) => `#${number}`));

function alreadyHere({ all: count, void: voided, corrected, waiting }: ImportPlan['known']): Text {
  const remarks = [
    voided > 0 && t('{voided, number} void', { voided }),
    corrected > 0 && t('{corrected, number} corrected since', { corrected }),
    waiting > 0 && t('{waiting, number} still waiting in {pending}', { waiting, pending: slash('game pending') }),
  ].filter((remark) => remark !== false);
  if (!remarks.length)
    return t('Already here, and left as they are: {count, plural, one {# game} other {# games}}.', { count });
  return t('Already here, and left as they are: {count, plural, one {# game} other {# games}} ({remarks}).', {
    count,
    remarks: allOf(remarks),
  });
}

/** What of a file is not imported, and what the ladder has that the file has lost. */
export function knownLines(ladder: Ladder, plan: ImportPlan): Text {
  const { known, scores, forEvent, selfGames, elsewhere, outsiders, suspended, gone } = plan;
  return lines(
    known.all > forEvent.length && alreadyHere({ ...known, all: known.all - forEvent.length }),
    scores.length > 0 &&
      t('Given a score from the file: {count, plural, one {# earlier game} other {# earlier games}}.', {
        count: scores.length,
      }),
    forEvent.length > 0 &&
      t('Already here, and added to the event: {count, plural, one {# game} other {# games}}.', {
        count: forEvent.length,
      }),
    elsewhere > 0 &&
      t('Left out: {count, plural, one {# game} other {# games}} that another ladder has under the same link.', {
        count: elsewhere,
      }),
    selfGames > 0 &&
      t('Left out: {count, plural, one {# game} other {# games}} between two names of one player.', {
        count: selfGames,
      }),
    outsiders.leftOut > 0 &&
      t('Left out: {count, plural, one {# game} other {# games}} with someone who is not a member.', {
        count: outsiders.leftOut,
      }),
    suspended > 0 &&
      t('Left out: {count, plural, one {# game} other {# games}} with someone who is suspended.', { count: suspended }),
    seedsLeftOut(ladder, plan),
    gone.length > 0 &&
      t('No longer in the file, and counting until you {command} them: {games}.', {
        command: slash('game void'),
        games: gameNumbers(gone),
      }),
  );
}

export function nothingNew(ladder: Ladder, plan: ImportPlan): Text {
  const isMemberList = plan.seeds.known + plan.seeds.outOfRange > 0;
  const verdict = isMemberList
    ? t('<b>This file gives nobody a new seed</b>, so nothing was imported.')
    : t('<b>No game in this file is new</b>, so nothing was imported.');
  return lines(verdict, knownLines(ladder, plan));
}

export function importQuestion(ladderName: string, { games, corrections, scores, seeds }: ImportPlan): Text {
  const ladder = userText(ladderName);
  const added = games.length;
  const corrected = corrections.length;
  const seeded = seeds.taken.length;
  if (!added && !corrected && !seeded)
    return bold(
      t('Add the scores of {count, plural, one {# game} other {# games}} in {ladder}?', {
        count: scores.length,
        ladder,
      }),
    );
  if (!added && !corrected)
    return bold(t('Seed {seeded, plural, one {# player} other {# players}} in {ladder}?', { seeded, ladder }));
  if (!corrected)
    return bold(t('Import {added, plural, one {# new game} other {# new games}} into {ladder}?', { added, ladder }));
  if (!added)
    return bold(t('Correct {corrected, plural, one {# game} other {# games}} in {ladder}?', { corrected, ladder }));
  return bold(
    t(
      'Import {added, plural, one {# new game} other {# new games}} into {ladder}, and correct {corrected, plural, one {# game} other {# games}}?',
      { added, ladder, corrected },
    ),
  );
}

/** The first games and the corrections in words, by which a moderator sees whether the file was understood. */
export function spelledOut(ladder: Ladder, plan: ImportPlan): Text {
  const { games, corrections } = plan;
  const inWords = ({ white, black, score }: Game): Text =>
    describeGame(nameIn(ladder, plan, white), nameIn(ladder, plan, black), score);
  const difference = (before: Game, after: Game): Text => {
    if (after.at !== before.at) return t('It was dated {day}.', { day: dayOn(ladder, before.at) });
    const isSwapped = after.white === before.black && after.black === before.white;
    const hasSameWinner = after.score + before.score === 1;
    return isSwapped && hasSameWinner ? t('The sides are swapped.') : t('Before, {game}.', { game: inWords(before) });
  };
  const corrected = ({ game, changes }: Correction): Text => {
    const after = { ...game, ...changes };
    return bullet(
      sentences(inline`#${game.number}, ${dayOn(ladder, after.at)}: ${inWords(after)}.`, difference(game, after)),
    );
  };
  return lines(
    games.length > 0 && bold(t('The first games')),
    ...games.slice(0, GAMES_SPELLED).map((game) => bullet(inline`${dayOn(ladder, game.at)}: ${inWords(game)}`)),
    corrections.length > 0 && bold(t('Corrections')),
    ...firstOf(corrections, CORRECTIONS_SPELLED, corrected),
  );
}

export function newcomersLine({ newcomers }: ImportPlan): Text {
  if (newcomers.length === 0) return '';
  const names = dotted(...firstOf(newcomers, 6, ({ name }) => userText(name, SHORT_NAME)));
  return t('{count, plural, one {# new player} other {# new players}}: {names}', { count: newcomers.length, names });
}

/** The dates, the players and the table that an import would bring. */
export function outlook(ladder: Ladder, plan: ImportPlan, history: History, now: number): Text {
  const { games, corrections } = plan;
  const after = history.at(now);
  const active = standings(ladder, now, 'active', after, activeAt(ladder, now, history));
  const top = (active.length ? active : standings(ladder, now, 'all', after)).slice(0, TOP);
  const rows = top.map(({ rank, player, standing, provisional }) => [
    String(rank ?? '–'),
    nameIn(ladder, plan, player),
    inline`${showRating(after.rule, standing.rating, provisional)}${provisional ? '' : ' '}`,
    String(standing.games),
  ]);
  const isClosed = ({ at }: Game): boolean => ladder.seasons.isClosed(at);
  const closed = games.findLastIndex(isClosed) + 1 + corrections.filter(({ game }) => isClosed(game)).length;
  return lines(
    games.length > 0 && playedLine(ladder, games[0]?.at ?? now, games.at(-1)?.at ?? now),
    closed > 0 &&
      t('In closed seasons, whose tables will change: {closed, plural, one {# game} other {# games}}.', { closed }),
    newcomersLine(plan),
    top.length === TOP ? t('The top ten would be:') : t('The standings would be:'),
    table([['#', t('Name'), t('Rating'), t('Games')], ...rows], 1),
    !active.length &&
      t(
        '<b>Everyone would be inactive:</b> nobody has played this season in the last {days, plural, one {# day} other {# days}}. {option} lists them.',
        { days: ladder.settings.idleDays, option: code('view:all') },
      ),
  );
}

export function nearMissLines(pairs: readonly (readonly [string, string])[]): Text {
  if (!pairs.length) return '';
  return lines(
    t('<b>Alike, but kept apart.</b> If two are one player, mend the file, or {merge} them afterwards.', {
      merge: slash('player merge'),
    }),
    ...firstOf(pairs, 5, (pair) => bullet(allOf(pair.map((name) => userText(name, SHORT_NAME))))),
  );
}

/** Such as `3,240 games, imported 14 Mar 2026`. */
export function importLabel(ladder: Ladder, imported: Import): Text {
  const { count, at, corrections } = imported;
  const day = dayOn(ladder, at);
  const seeds = seededBy(imported);
  if (!count && seeds) return t('{seeds, plural, one {# seed} other {# seeds}}, imported {day}', { seeds, day });
  if (!count && imported.joined) return userText(ladder.events.nameOf(imported.joined.event) ?? '');
  const scores = imported.scores.length;
  if (!count && !corrections.length)
    return t('{scores, plural, one {# score} other {# scores}}, imported {day}', { scores, day });
  if (!corrections.length) return t('{count, plural, one {# game} other {# games}}, imported {day}', { count, day });
  return t(
    '{count, plural, one {# game} other {# games}} and {corrections, plural, one {# correction} other {# corrections}}, imported {day}',
    { count, corrections: corrections.length, day },
  );
}

export function importedLines(ladder: Ladder, plan: ImportPlan): Text {
  const { games, corrections, newcomers } = plan;
  const first = ladder.imports.all.at(-1)?.firstGame ?? 1;
  const last = first + games.length - 1;
  const numbers = gameNumbers(corrections.map(({ game }) => game));
  return lines(
    games.length === 1 && t('<b>Imported 1 game</b>, as #{first}.', { first }),
    games.length > 1 &&
      t('<b>Imported {count, number} games</b>, as #{first} to #{last}.', { count: games.length, first, last }),
    corrections.length > 0 &&
      t('<b>Corrected {count, plural, one {# game} other {# games}}:</b> {numbers}.', {
        count: corrections.length,
        numbers,
      }),
    plan.seeds.taken.length > 0 &&
      t('<b>Seeded {count, plural, one {# player} other {# players}}.</b>', { count: plan.seeds.taken.length }),
    newcomers.length > 0 &&
      t('The ladder has {count, plural, one {# new player} other {# new players}}.', { count: newcomers.length }),
    knownLines(ladder, plan),
  );
}
