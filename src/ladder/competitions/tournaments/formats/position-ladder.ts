// A position ladder has one round, which fixes the first order. Each challenge adds a board to it.
import { afterWin } from '../../../../engine/pairing/position-ladder.js';
import type { Work } from '../../../../engine/work.js';
import type { Field } from '../field.js';
import type { Format } from '../format.js';
import type { RulesOf } from '../rules.js';
import type { PlaceChallenge } from '../tournament.js';

const STEPS_A_SLICE = 256;

interface Step {
  at: number;
  apply(order: number[]): number[];
}

/** When the challenger won, by a game that counts or because the defender would not play. */
export function wonAt(field: Field, { board, challenger }: PlaceChallenge): number | undefined {
  const { ladder, tournament } = field;
  const game = ladder.boards.gameOf(board);
  if (game) {
    const winningScore = game.white === ladder.roster.resolve(challenger) ? 1 : 0;
    return game.status === 'counted' && game.score === winningScore ? Math.max(game.at, board.from) : undefined;
  }
  const answer = tournament.answers.get(board.number);
  return answer?.answer === 'declined' || answer?.answer === 'unanswered' ? answer.at : undefined;
}

/** The players from the top. It is replayed from the draw, so a corrected game moves them as it would have then. */
export function* placesOf(field: Field): Work<number[]> {
  const { ladder, tournament } = field;
  const [start] = tournament.rounds;
  if (!start) return field.entrants.map(({ player }) => player);
  const today = (player: number): number => ladder.roster.resolve(player);
  const steps: Step[] = [];
  const entered = new Set<number>();
  for (const { player: number, present, at } of tournament.entries) {
    const player = today(number);
    if (present) entered.add(number);
    else entered.delete(number);
    // Someone who was in under two names keeps their place until both have left.
    const isIn = ladder.roster.numbersOf(player).some((each) => entered.has(each));
    const join: Step['apply'] = (order) => (order.includes(player) ? order : [...order, player]);
    const leave: Step['apply'] = (order) => order.filter((other) => other !== player);
    if (at > start.at) steps.push({ at, apply: isIn ? join : leave });
  }
  for (const [index, challenge] of [...tournament.challenges.values()].entries()) {
    const { challenger, defender, move } = challenge;
    const at = wonAt(field, challenge);
    if (at !== undefined)
      steps.push({ at, apply: (order) => afterWin(order, today(challenger), today(defender), move) });
    if ((index + 1) % STEPS_A_SLICE === 0) yield;
  }
  let order = [...new Set(start.seeds.map(({ player }) => today(player)))];
  for (const [index, { apply }] of steps.sort((one, other) => one.at - other.at).entries()) {
    order = apply(order);
    if ((index + 1) % STEPS_A_SLICE === 0) yield;
  }
  // Someone who was suspended at the start, and is back, has had no step.
  const everyone = new Set([...order, ...field.activePlayers]);
  return [...everyone].filter((player) => field.find(player)?.isIn);
}

export const positionLadder: Format<RulesOf<'ladder'>> = {
  pair: async () => [{ boards: [], byes: [] }],
  *table(field) {
    const lines = field.indexes(yield* placesOf(field)).map((index, place) => ({
      entrant: field.at(index),
      place: place + 1,
      figures: [],
    }));
    return { columns: [], groups: [lines] };
  },
  length: () => undefined,
  awaited(field) {
    const boards = field.tournament.rounds[0]?.boards ?? [];
    const areIn = (...players: number[]): boolean => players.every((player) => field.find(player)?.isIn);
    return boards.filter((board) => field.isAwaited(board) && areIn(board.white, board.black));
  },
};
