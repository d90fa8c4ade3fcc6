// A round that only its host can see yet.

import { groupsByRating } from '../../engine/pairing/round-robin.js';
import type { RoundDraft } from '../../ladder/competitions/tournaments/drafts.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { awaitedBoards, formatOf, hasFormat } from '../../ladder/competitions/tournaments/progress.js';
import { hasDraw, isDrawnOnce } from '../../ladder/competitions/tournaments/rules.js';
import { boardsOf } from '../../ladder/competitions/tournaments/tournament.js';
import { showRating } from '../../pages/wording/rating.js';
import { groupName } from '../../pages/wording/tournament.js';
import { bold, inline, joined, lines, sentences, small, type Text, t } from '../../text/text.js';
import { byesLine, SHORT_NAME, shortName, sidesNote, unfinishedList } from './boards.js';
import { attendanceLines } from './overview.js';

const MOST_UNFINISHED = 4;

/** The order of a draw, or else the boards. */
export function draftLines(field: Field, draft: RoundDraft): Text[] {
  const { ladder, rules } = field;
  const name = (player: number): Text => shortName(ladder, ladder.roster.resolve(player), SHORT_NAME);
  if (isDrawnOnce(rules)) {
    const size = rules.format === 'round-robin' ? rules.groupSize : Infinity;
    const groups = groupsByRating(draft.seeds.length, Math.ceil(draft.seeds.length / size));
    return groups.flatMap((group, number) => {
      const seeds = draft.seeds.filter((_, index) => group.includes(index));
      const listed = seeds.map(
        ({ player, rating }, index) => inline`${index + 1}. ${name(player)} ${showRating(ladder.rule, rating)}`,
      );
      return groups.length > 1 ? [bold(groupName(number)), ...listed] : listed;
    });
  }
  const keyOf = (...players: number[]): string =>
    players
      .map((each) => ladder.roster.resolve(each))
      .sort()
      .join();
  const published = new Set(boardsOf(field.tournament));
  const haveMet = (one: number, other: number): boolean =>
    ladder.boards
      .between(one, other)
      .some((board) => published.has(board) && field.encounter(board).result?.played !== false);
  const apart = new Set(field.tournament.apart.map((pair) => keyOf(...pair)));
  const fixed = new Set(draft.wishes.fixed.map((pair) => keyOf(...pair)));
  // A tie of several games is one line.
  const gamesEach = rules.format === 'knockout' ? rules.games : 1;
  const boards = draft.rounds[0]?.boards.filter((_, index) => index % gamesEach === 0) ?? [];
  return boards.map(([white, black], index) => {
    const key = keyOf(white, black);
    const pairing = t('{white} v {black}', { white: name(white), black: name(black) });
    const warning = (apart.has(key) && t('to be kept apart')) || (haveMet(white, black) && t('met before'));
    return inline`${index + 1}. ${joined(' ', pairing, fixed.has(key) && '📌', warning && inline`⚠️ ${warning}`)}`;
  });
}

export const UNPAIRABLE = t(
  'No pairing of this round meets the rules: too many have met already, are due the same side or are kept apart. Fix a board by hand, or end the tournament here.',
);

/** What the host should know before publishing. */
export function draftNotes(field: Field, draft: RoundDraft): Text {
  const { ladder, tournament } = field;
  const awaited = awaitedBoards(field);
  const rounds = formatOf(field).length(field) ?? 0;
  const players = field.active.length;
  const isTooLong = hasFormat(field, 'swiss') && !tournament.rounds.length && rounds >= players;
  return lines(
    byesLine(ladder, draft.rounds[0]?.byes.map((bye) => ladder.roster.resolve(bye)) ?? []),
    hasFormat(field, 'swiss') && attendanceLines(field),
    hasFormat(field, 'round-robin') &&
      t('All {rounds, plural, one {# round is} other {# rounds are}} published at once.', {
        rounds: draft.rounds.length,
      }),
    isTooLong &&
      t('⚠️ {players} players will run out of opponents before round {rounds}. Set fewer under <code>Rules</code>.', {
        players,
        rounds,
      }),
    awaited.length > 0 && unfinishedList(field, awaited, MOST_UNFINISHED),
    awaited.length > 0 &&
      hasFormat(field, 'swiss') &&
      t('The pairing takes a reported result as it is, and any other as a draw.'),
    small(sentences(t('Only moderators see this until you publish it.'), !hasDraw(field.rules) && sidesNote(ladder))),
  );
}
