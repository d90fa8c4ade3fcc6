// What a host can do to a published round: add a board for latecomers, and adjourn a game.

import { t } from '../../../text/text.js';
import type { Change } from '../../change.js';
import { nameOf } from '../../naming.js';
import { refuse } from '../../refusal.js';
import type { Board } from '../boards.js';
import { playersAt, sitsAt } from '../seating.js';
import { checkRoomForBoards, newSeeds } from './drafts.js';
import type { Field } from './field.js';
import { checkNotOver } from './hosting.js';
import { awaitedBoards } from './progress.js';
import { hasAbsences } from './rules.js';

/** Who can get another board in the latest round. Only in a Keizer can someone play twice in one. */
export function freeToPlay({ ladder, tournament, rules, activePlayers }: Field): number[] {
  const round = tournament.rounds.at(-1);
  if (!round || !hasAbsences(rules)) return [];
  const busy = rules.format === 'keizer' ? [] : playersAt(ladder, round.boards);
  return activePlayers.filter((player) => !busy.includes(player));
}

export function addBoard(change: Change, field: Field, white: number, black: number): void {
  const { ladder, tournament } = field;
  checkNotOver(field);
  checkRoomForBoards(field, 1);
  const free = freeToPlay(field);
  const busy = [white, black].find((player) => !free.includes(player));
  const round = tournament.rounds.length;
  if (busy !== undefined) refuse(t('{name} was paired in round {round}.', { name: nameOf(ladder, busy), round }));
  const isTheirs = (board: Board): boolean => sitsAt(ladder, board, white) && sitsAt(ladder, board, black);
  if (tournament.rounds.at(-1)?.boards.some(isTheirs)) refuse(t('Those two have a board in this round already.'));
  const seeds = newSeeds([field.get(white), field.get(black)]);
  change.add({ type: 'tournament-board', tournament: tournament.number, white, black, seeds });
}

/** A Keizer's boards without a game, oldest first. */
export const adjournable = (field: Field): Board[] =>
  field.rules.format === 'keizer' ? awaitedBoards(field).filter((board) => !field.ladder.boards.gameOf(board)) : [];

/** Adjourns that player's latest open game, or takes that back. Gives its board. */
export function toggleAdjourned(change: Change, field: Field, player: number): Board {
  const { ladder, tournament } = field;
  checkNotOver(field);
  const board =
    adjournable(field).findLast((each) => sitsAt(ladder, each, player)) ??
    refuse(t('{name} has no open game.', { name: nameOf(ladder, player) }));
  const adjourned = !tournament.adjourned.has(board.number);
  change.add({ type: 'tournament-adjournment', tournament: tournament.number, board: board.number, adjourned });
  return board;
}
