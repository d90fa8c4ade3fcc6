// A round before it is published. A draft is plain data and no fact: the journal holds only what was published.

import { z } from 'zod';
import { DAY } from '../../../engine/game.js';
import type { Work } from '../../../engine/work.js';
import { t } from '../../../text/text.js';
import type { Change } from '../../change.js';
import { digestOf } from '../../digest.js';
import { MAX_ROUNDS } from '../../limits.js';
import { refuse } from '../../refusal.js';
import { type EntrantSeed, entrantSeedSchema, type PlannedRound, plannedRoundSchema } from './facts.js';
import { type Entrant, Field } from './field.js';
import type { PairingServices } from './format.js';
import { checkNotOver } from './hosting.js';
import { dueNext, formatOf, hasNextRound } from './progress.js';
import { hasDraw, MAX_ENTRANTS, MAX_TOURNAMENT_BOARDS } from './rules.js';
import { boardsOf } from './tournament.js';

/** What the host has settled by hand. It outlasts a new pairing. */
const wishesSchema = z.object({
  /** White, then Black. */
  fixed: z.array(z.tuple([z.int(), z.int()])),
  bye: z.int().optional(),
  /** Of a draw, if it is not by rating. */
  order: z.array(z.int()),
  /** Who sits this round out, though they are in. */
  without: z.array(z.int()),
});
export type Wishes = z.infer<typeof wishesSchema>;

export const NO_WISHES: Wishes = { fixed: [], order: [], without: [] };

export const roundDraftSchema = z.object({
  /** A digest of all that the pairing rests on. */
  basis: z.string(),
  wishes: wishesSchema,
  seeds: z.array(entrantSeedSchema),
  /** Empty if no pairing meets the rules. */
  rounds: z.array(plannedRoundSchema),
});
export type RoundDraft = z.infer<typeof roundDraftSchema>;

/** It changes when someone comes or goes, or a result does. Ratings that move meanwhile do not change it. */
export function* basisOf(field: Field): Work<string> {
  const { tournament } = field;
  const { published } = tournament;
  const sorted = (entrants: readonly { seat: number }[]): number[] =>
    entrants.map(({ seat }) => seat).sort((one, other) => one - other);
  const rounds: string[] = [];
  for (const { number, boards } of field.rounds) {
    const results = boards.map((board) => {
      const { white, result, reported, isAdjourned } = field.encounter(board);
      return [field.at(white).seat, result ?? reported, isAdjourned];
    });
    rounds.push(digestOf([results, [...(tournament.attendance.get(number) ?? [])]]));
    yield;
  }
  const players = [sorted(field.entrants), sorted(dueNext(field))];
  return digestOf([published, field.rules, tournament.apart, players, rounds]);
}

export async function draftRound(before: Field, wishes: Wishes, services: PairingServices): Promise<RoundDraft> {
  const { ladder, tournament, now } = before;
  const field = new Field(ladder, tournament, now, wishes.order);
  const present = dueNext(field).filter(({ player }) => !wishes.without.includes(player));
  checkMayPair(field, present.length);
  const pairs = (list: readonly (readonly number[])[]): [number, number][] =>
    list.flatMap((pair) => {
      const [one, other] = field.indexes(pair);
      return one === undefined || other === undefined ? [] : [[one, other]];
    });
  const request = {
    present: present.map(({ index }) => index),
    apart: pairs(tournament.apart),
    fixed: pairs(wishes.fixed).map(([white, black]) => ({ white, black })),
    bye: field.find(wishes.bye)?.index,
  };
  const basis = await services.run(basisOf(field));
  const paired = await formatOf(field).pair(field, request, services);
  const seatOf = (index: number): number => field.at(index).seat;
  const rounds = (paired ?? []).map(
    ({ boards, byes }): PlannedRound => ({
      boards: boards.map(({ white, black }) => [seatOf(white), seatOf(black)]),
      byes: byes.map(seatOf),
    }),
  );
  return { basis, wishes, seeds: newSeeds(field.entrants), rounds };
}

/** For those among them whose rating no round holds yet. */
export const newSeeds = (entrants: readonly Entrant[]): EntrantSeed[] =>
  entrants.filter(({ isSeeded }) => !isSeeded).map(({ seat, rating }) => ({ player: seat, rating }));

function checkMayPair(field: Field, players: number): void {
  const { tournament, rules } = field;
  checkNotOver(field);
  if (!hasNextRound(field)) refuse(t('The last round is paired already.'));
  if (tournament.rounds.length >= MAX_ROUNDS) {
    refuse(t('There can be {count} rounds at most. End this, and start another.', { count: MAX_ROUNDS }));
  }
  // Reinstating a player can overfill it.
  if (players > MAX_ENTRANTS)
    refuse(t('A round has {most} players at most. Remove some first.', { most: MAX_ENTRANTS }));
  if (players >= 2) return;
  if (rules.format === 'keizer') {
    refuse(
      t(
        'A round needs two players who are here. They press <code>I am here</code>, or you mark them under <code>Players</code>.',
      ),
    );
  }
  refuse(t('A round needs two players. Ask them to press <code>Join</code>.'));
}

/** Two players change places: in the draw, or else at their boards, which then stay as they are. */
export function withSwap(field: Field, { wishes, seeds, rounds }: RoundDraft, one: number, other: number): Wishes {
  const swapped = (player: number): number => {
    if (player === one) return other;
    return player === other ? one : player;
  };
  if (hasDraw(field.rules)) return { ...wishes, order: seeds.map(({ player }) => swapped(player)) };
  const { boards = [], byes = [] } = rounds[0] ?? {};
  const [bye] = byes;
  // Every board is fixed, or pairing the others anew would move more than these two.
  const fixed = boards.map(([white, black]): [number, number] => [swapped(white), swapped(black)]);
  return { ...wishes, fixed, bye: bye === undefined ? undefined : swapped(bye) };
}

/** Frees these players from their fixed boards. */
const withoutBoardsOf = (wishes: Wishes, ...players: number[]): Wishes => ({
  ...wishes,
  fixed: wishes.fixed.filter((board) => !board.some((player) => players.includes(player))),
  bye: players.some((player) => player === wishes.bye) ? undefined : wishes.bye,
});

export function withBoard(wishes: Wishes, white: number, black: number): Wishes {
  const freed = withoutBoardsOf(wishes, white, black);
  return { ...freed, fixed: [...freed.fixed, [white, black]] };
}

/** If these two have a fixed board, all boards are freed: the two alone could only be paired with each other again. */
export function withoutMeeting(wishes: Wishes, one: number, other: number): Wishes {
  const meet = wishes.fixed.some((board) => board.includes(one) && board.includes(other));
  return meet ? { ...wishes, fixed: [] } : wishes;
}

export const withBye = (wishes: Wishes, bye: number): Wishes => ({ ...withoutBoardsOf(wishes, bye), bye });

/** False if something that the draft rests on has changed, so that a second press publishes nothing either. */
export function* isPublishable(field: Field, draft: RoundDraft): Work<boolean> {
  return draft.rounds.length > 0 && draft.basis === (yield* basisOf(field));
}

export function publishRounds(change: Change, field: Field, draft: RoundDraft): void {
  const { tournament } = field;
  checkNotOver(field);
  checkRoomForBoards(field, draft.rounds.flatMap(({ boards }) => boards).length);
  const { roundDays } = tournament.terms;
  const hasDeadline = roundDays !== null && field.rules.format !== 'ladder';
  for (const [index, round] of draft.rounds.entries()) {
    change.add({
      type: 'tournament-round',
      tournament: tournament.number,
      ...round,
      seeds: index === 0 ? draft.seeds : [],
      deadline: hasDeadline ? Math.round(change.now + (index + 1) * roundDays * DAY) : undefined,
    });
  }
}

export function checkRoomForBoards({ tournament }: Field, count: number): void {
  if (boardsOf(tournament).length + count <= MAX_TOURNAMENT_BOARDS) return;
  refuse(
    t('A tournament has {most, number} boards at most. End it, and start another.', { most: MAX_TOURNAMENT_BOARDS }),
  );
}
