// A round's boards, in any format.

import type { Board } from '../../ladder/competitions/boards.js';
import { isPlayable } from '../../ladder/competitions/seating.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { tournamentName } from '../../ladder/competitions/tournaments/hosting.js';
import { isDrawnOnce } from '../../ladder/competitions/tournaments/rules.js';
import { hasEnded, isNight, type Round } from '../../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../../ladder/ladder.js';
import { nameOf } from '../../ladder/naming.js';
import { sideName } from '../../ladder/settings/sides.js';
import { boardRow } from '../../pages/tournament.js';
import { STATUS_LABELS } from '../../pages/wording/game-line.js';
import { roundName } from '../../pages/wording/tournament.js';
import { moment } from '../../text/figures.js';
import {
  andMore,
  bold,
  dotted,
  firstOf,
  inline,
  joined,
  lines,
  sentences,
  slash,
  small,
  type Text,
  t,
  userText,
} from '../../text/text.js';
import type { Card } from '../reply.js';

/** A name's length in a list that has to hold `BOARDS_A_CARD` boards. */
export const SHORT_NAME = 16;
export const BOARDS_A_CARD = 40;
const FEW_BOARDS = 12;
const MOST_NAMED = 6;
const MOST_UNFINISHED = 8;

export const shortName = (ladder: Ladder, player: number, longest: number | undefined): Text =>
  ladder.roster.isForgotten(player) ? nameOf(ladder, player) : userText(ladder.roster.nameOf(player), longest);

export const nameList = (ladder: Ladder, players: readonly number[], most: number): Text =>
  joined(', ', ...firstOf(players, most, (player) => shortName(ladder, player, SHORT_NAME)));

export const tournamentTitle = ({ ladder, tournament }: Field, ...parts: Text[]): Text =>
  dotted(tournamentName(ladder, tournament), ...parts);

export const roundTitle = (field: Field, round: Round): Text => tournamentTitle(field, roundName(field, round.number));

/** What is published at one time: a round, or the whole draw of a round robin or a position ladder. */
export const publicationTitle = (field: Field, round: number): Text =>
  tournamentTitle(field, isDrawnOnce(field.rules) ? t('The draw') : roundName(field, round));

/** Such as `Anna v Ben`, with the result in the middle once it is reported. */
export function boardLine(field: Field, board: Board, nameLength?: number): Text {
  const { ladder, tournament } = field;
  const row = boardRow(field, board);
  const white = shortName(ladder, row.white.player, nameLength);
  const black = shortName(ladder, row.black.player, nameLength);
  if (row.result) {
    const isDisputed = ladder.boards.gameOf(board)?.status === 'disputed';
    return joined(', ', inline`${white} ${bold(row.result)} ${black}`, isDisputed && STATUS_LABELS.disputed);
  }
  if (!isPlayable(ladder, board)) return t('{white} v {black}, off', { white, black });

  return joined(
    ', ',
    t('{white} v {black}', { white, black }),
    row.ending,
    tournament.deciders.has(board.number) && t('decider'),
    tournament.adjourned.has(board.number) && t('adjourned'),
  );
}

/** The same, for whoever chases results. */
export function boardStatusLine(field: Field, board: Board, nameLength?: number): Text {
  const isWaiting = field.ladder.boards.gameOf(board)?.status === 'waiting';
  return joined(', ', boardLine(field, board, nameLength), isWaiting && STATUS_LABELS.waiting);
}

export const sidesNote = ({ settings }: Ladder): Text =>
  settings.sides ? t('{side} is named first.', { side: sideName(settings, 'white') }) : '';

export const whoPlaysFirst = ({ settings }: Ladder): Text =>
  settings.sides
    ? t('Who plays as {side} at that board?', { side: sideName(settings, 'white') })
    : t('Who plays at that board?');

export const deadlineLine = ({ deadline }: Round): Text | undefined =>
  deadline && t('Play by {time}.', { time: moment(deadline.at, 'weekdayDateTime') });

export const byesLine = (ladder: Ladder, byes: readonly number[]): Text | false =>
  byes.length > 0 && t('Bye: {name}', { name: nameList(ladder, byes, MOST_NAMED) });

/** `boards` are those to list. Without them it lists as many as fit. */
export function roundCard(field: Field, round: Round, boards?: readonly Board[]): Card {
  const { ladder, tournament, now } = field;
  const shown = boards ?? round.boards.slice(0, BOARDS_A_CARD);
  const nameLength = shown.length > FEW_BOARDS ? SHORT_NAME : undefined;
  const isTonight = isNight(tournament) && round === tournament.rounds.at(-1) && !hasEnded(tournament, now);
  const notes = sentences(
    sidesNote(ladder),
    isTonight && t('{pairings} shows this again.', { pairings: slash('pairings') }),
  );
  const byes = round.byes.map((bye) => field.get(bye).player);
  const text = lines(
    ...shown.map((board) => inline`${round.boards.indexOf(board) + 1}. ${boardLine(field, board, nameLength)}`),
    !round.boards.length && t('No games yet.'),
    !boards && round.boards.length > shown.length && andMore(round.boards.length - shown.length),
    byesLine(ladder, byes),
    deadlineLine(round),
    isTonight && arrivalsAndDepartures(field, round),
    notes && small(notes),
  );
  return { title: roundTitle(field, round), text };
}

function arrivalsAndDepartures(field: Field, round: Round): Text {
  const { ladder } = field;
  const present = field.activePlayers;
  const paired = field.pairedIn(round.number);
  const coming = present.filter((player) => !paired.includes(player));
  const going = paired.filter((player) => !present.includes(player));
  return lines(
    coming.length > 0 && t('In for the next round: {names}', { names: nameList(ladder, coming, MOST_NAMED) }),
    going.length > 0 && t('Out after this round: {names}', { names: nameList(ladder, going, MOST_NAMED) }),
  );
}

/** Some of a round's boards, for whoever enters their results. */
export function sheetCard(field: Field, round: Round, boards: Board[], note: Text): Card {
  const line = (board: Board): Text => inline`${round.boards.indexOf(board) + 1}. ${boardStatusLine(field, board)}`;
  return { title: roundTitle(field, round), text: lines(...boards.map(line), small(note)) };
}

export function unfinishedList(field: Field, boards: Board[], most = MOST_UNFINISHED): Text {
  return lines(
    bold(t('{count, plural, one {# board has} other {# boards have}} no result yet:', { count: boards.length })),
    ...firstOf(boards, most, (board) => boardStatusLine(field, board, SHORT_NAME)),
  );
}
