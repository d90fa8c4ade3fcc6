// Finds the best pairing by a list of criteria, of which each outweighs all those after it.
import { heaviestMatching } from './matching.js';

/** A whole number. A pairing is better by a criterion if its sum over the pairs and the bye is higher. */
export type Merit = bigint | number | boolean;

export interface Criterion<P> {
  readonly pair?: (higher: P, lower: P) => Merit;
  readonly bye?: (player: P) => Merit;
}

/** The pairs, and the two in each, keep the field's order. */
export interface Pairing<P> {
  pairs: [P, P][];
  bye: P | undefined;
}

export interface PairingRules<P> {
  mayMeet(higher: P, lower: P): boolean;
  mayHaveBye(player: P): boolean;
  /** The most important first. */
  readonly criteria: readonly Criterion<P>[];
}

interface Candidate {
  readonly higher: number;
  /** One past the last player for the bye. */
  readonly lower: number;
  weight: bigint;
}

/** Adds merits to the weights in steps of `unit`, and gives how far apart the highest and the lowest lie. */
function weigh(candidates: Candidate[], meritOf: (candidate: Candidate) => Merit, unit: bigint): bigint {
  let lowest = 0n;
  let highest = 0n;
  for (const candidate of candidates) {
    const merit = meritOf(candidate);
    if (!merit) continue;
    const exact = BigInt(merit);
    candidate.weight += exact * unit;
    if (exact < lowest) lowest = exact;
    if (exact > highest) highest = exact;
  }
  return highest - lowest;
}

/** Undefined if the rules leave somebody without an opponent. */
export function bestPairing<P>(field: readonly P[], rules: PairingRules<P>): Pairing<P> | undefined {
  // An odd field gets one more vertex, and whoever is matched with that has the bye.
  const byeVertex = field.length;
  const vertices = field.length + (field.length % 2);
  const boards: Candidate[] = [];
  const byes: Candidate[] = [];
  for (const [higher, player] of field.entries()) {
    for (let lower = higher + 1; lower < field.length; lower++) {
      if (rules.mayMeet(player, field[lower]!)) boards.push({ higher, lower, weight: 0n });
    }
    if (byeVertex < vertices && rules.mayHaveBye(player)) byes.push({ higher, lower: byeVertex, weight: 0n });
  }

  let unit = 1n;
  for (const { pair, bye } of rules.criteria.toReversed()) {
    const boardSpan = pair ? weigh(boards, ({ higher, lower }) => pair(field[higher]!, field[lower]!), unit) : 0n;
    const byeSpan = bye ? weigh(byes, ({ higher }) => bye(field[higher]!), unit) : 0n;
    // One step of the next criterion is worth more than all that this one can add up to.
    unit *= boardSpan * BigInt(vertices / 2) + byeSpan + 1n;
  }
  const weights = Array.from({ length: vertices }, () => new Array<bigint | undefined>(vertices).fill(undefined));
  for (const { higher, lower, weight } of [...boards, ...byes]) {
    weights[higher]![lower] = weight;
    weights[lower]![higher] = weight;
  }

  const mates = heaviestMatching(weights);
  if (!mates) return undefined;
  const pairs = field.flatMap((player, place): [P, P][] => {
    const mate = mates[place]!;
    return mate > place && mate !== byeVertex ? [[player, field[mate]!]] : [];
  });
  return { pairs, bye: byeVertex < vertices ? field[mates[byeVertex]!] : undefined };
}

/** Gives the first of `leaders` the earliest possible of `opponents`, then the second, and so on. */
export function earliestOpponents<P>(leaders: readonly P[], opponents: readonly P[]): Criterion<P> {
  const base = BigInt(opponents.length + 1);
  const units = new Map(leaders.map((leader, place) => [leader, base ** BigInt(leaders.length - 1 - place)]));
  const merits = new Map(opponents.map((opponent, place) => [opponent, BigInt(opponents.length - place)]));
  return { pair: (higher, lower) => (units.get(higher) ?? 0n) * (merits.get(lower) ?? 0n) };
}
