// Keizer's system: each place has a value, and a win earns the opponent's.

import { finish, type Work } from '../work.js';
import { coloursAfter, insistOnSame, seat, type WithColours } from './colours.js';
import { bestPairing, earliestOpponents } from './criteria.js';
import { type PairedRound, type PairingRequest, wishesOf } from './request.js';
import {
  type ByeKind,
  cardsOf,
  entriesIn,
  everyone,
  type PairingCard,
  type Results,
  type ScoredRound,
  type Seats,
} from './results.js';

export interface KeizerRule {
  /** The values of the first and the last place. Those between are evenly spaced. */
  readonly top: number;
  readonly bottom: number;
  /** The share of one's own value that a round without a game earns. */
  readonly shares: Readonly<Record<ByeKind, number>>;
  /** The share of the opponent's value that an adjourned game earns until it has a result. */
  readonly adjourned: number;
  /** Rounds that should pass between two games of the same pair. */
  readonly rematchAfter: number;
}

export interface KeizerRow {
  readonly player: number;
  /** From 1. Equal scores keep the order that they had, since each place needs a value of its own. */
  readonly place: number;
  readonly score: number;
  /** What the player was worth in these scores, by their place before the last round. */
  readonly value: number;
}

/** Scores that differ by less are equal but for rounding. */
const ROUNDING = 1e-7;

/** Scores all the rounds anew with the values of an earlier order, and sorts once. */
export function rescore(order: readonly number[], rounds: readonly ScoredRound[], rule: KeizerRule): KeizerRow[] {
  const step = (rule.top - rule.bottom) / Math.max(1, order.length - 1);
  const values = new Float64Array(order.length);
  for (const [place, player] of order.entries()) values[player] = rule.top - place * step;
  const scores = values.slice();
  for (const { boards, byes } of rounds) {
    for (const { player, kind } of byes) scores[player]! += rule.shares[kind] * values[player]!;
    for (const { white, black, result, isAdjourned } of boards) {
      const meanwhile = isAdjourned ? rule.adjourned : 0;
      scores[white]! += (result?.white ?? meanwhile) * values[black]!;
      scores[black]! += (result?.black ?? meanwhile) * values[white]!;
    }
  }
  return order
    .toSorted((one, other) => Math.round((scores[other]! - scores[one]!) / ROUNDING))
    .map((player, index) => ({ player, place: index + 1, score: scores[player]!, value: values[player]! }));
}

export const keizerOrder = (table: readonly KeizerRow[]): number[] => table.map(({ player }) => player);

/** The table, from the top. An open board earns nothing yet, unless it is adjourned. */
export function* scoreSeason({ players, rounds }: Results, rule: KeizerRule): Work<KeizerRow[]> {
  let table = rescore(everyone(players), [], rule);
  for (let played = 1; played <= rounds.length; played++) {
    yield;
    table = rescore(keizerOrder(table), rounds.slice(0, played), rule);
  }
  return table;
}

export const keizerTable = (results: Results, rule: KeizerRule): KeizerRow[] => finish(scoreSeason(results, rule));

export interface KeizerRequest extends PairingRequest {
  readonly rule: KeizerRule;
}

interface KeizerPlayer extends WithColours {
  readonly place: number;
  readonly byes: number;
  /** For each opponent, the rounds that should still pass before a rematch. */
  readonly waits: ReadonlyMap<number, number>;
}

function keizerPlayer({ player, place }: KeizerRow, card: PairingCard, { rematchAfter }: KeizerRule): KeizerPlayer {
  const games = card.flatMap((entry, round) =>
    entriesIn(entry).flatMap((each) =>
      each.kind === 'game' || each.kind === 'open' ? [{ ...each, roundsSince: card.length - 1 - round }] : [],
    ),
  );
  return {
    player,
    place,
    colours: coloursAfter(games.map(({ colour }) => colour)),
    byes: card.filter(({ kind }) => kind === 'allocated').length,
    waits: new Map(games.map(({ opponent, roundsSince }) => [opponent, Math.max(0, rematchAfter - roundsSince)])),
  };
}

/**
 * Pairs those present down the table: first with second, third with fourth, skipping recent opponents and clashes of
 * colour. A small field gets the oldest rematches, so this is undefined only if the host keeps too many apart.
 */
export function pairKeizer(request: KeizerRequest): PairedRound | undefined {
  const wishes = wishesOf(request);
  const cards = cardsOf(request);
  const table = keizerTable(request, request.rule);
  const field = table
    .filter(({ player }) => wishes.free.has(player))
    .map((row) => keizerPlayer(row, cards[row.player]!, request.rule));
  const pairing = bestPairing(field, {
    mayMeet: (higher, lower) => !wishes.areApart(higher.player, lower.player),
    mayHaveBye: () => true,
    criteria: [
      { bye: ({ byes }) => -byes },
      { pair: (higher, lower) => -insistOnSame(higher.colours, lower.colours) },
      { pair: (higher, lower) => -((higher.waits.get(lower.player) ?? 0) ** 2) },
      { bye: ({ place }) => place },
      earliestOpponents(field, field),
    ],
  });
  if (!pairing) return undefined;

  const boards = pairing.pairs.map(([higher, lower], board) => seat(higher, lower, board % 2 ? 'white' : 'black'));
  const order = keizerOrder(table);
  const topOf = ({ white, black }: Seats): number => Math.min(order.indexOf(white), order.indexOf(black));
  return {
    boards: [...wishes.boards, ...boards].sort((one, other) => topOf(one) - topOf(other)),
    bye: wishes.bye ?? pairing.bye?.player,
  };
}
