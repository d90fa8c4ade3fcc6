import type { Work } from '../work.js';
import { inBatches } from '../work.js';

/** Games as columns, which a solver can sweep many times over. */
export interface GameColumns {
  readonly players: number;
  readonly white: Int32Array;
  readonly black: Int32Array;
  readonly score: Float32Array;
  /** 1 where White had the first move, 0 in a neutral game. */
  readonly hasEdge: Uint8Array;
  /** The rule's first-move edge. */
  readonly edge: number;
}

/** Players joined by games, directly or through others. Ratings compare only within a group. */
export interface Group {
  readonly members: number[];
  /** No finite ratings fit: some part of the group never dropped a point to the rest. */
  readonly needsAnchor: boolean;
}

/** Everyone who can be reached from a player along the links, and whom `seen` does not hold yet. */
function* reachable(start: number, links: number[][][], seen: Uint8Array): Work<number[]> {
  const found = [start];
  seen[start] = 1;
  for (const [count, player] of found.entries()) {
    for (const link of links) {
      for (const other of link[player]!) {
        if (!seen[other]) found.push(other);
        seen[other] = 1;
      }
    }
    if (count % 256 === 255) yield;
  }
  return found;
}

/** The groups, largest first. */
export function* groupsOf({ players, white, black, score }: GameColumns): Work<Group[]> {
  const tookFrom = Array.from({ length: players }, (): number[] => []);
  const gaveTo = Array.from({ length: players }, (): number[] => []);
  const took = (taker: number, giver: number): void => {
    tookFrom[taker]!.push(giver);
    gaveTo[giver]!.push(taker);
  };
  yield* inBatches(score.length, (from, to) => {
    for (let game = from; game < to; game++) {
      if (score[game]! > 0) took(white[game]!, black[game]!);
      if (score[game]! < 1) took(black[game]!, white[game]!);
    }
  });
  const met = new Uint8Array(players);
  const below = new Uint8Array(players);
  const above = new Uint8Array(players);
  const groups: Group[] = [];
  for (let player = 0; player < players; player++) {
    if (met[player]) continue;
    const members = yield* reachable(player, [tookFrom, gaveTo], met);
    const down = yield* reachable(player, [tookFrom], below);
    const up = yield* reachable(player, [gaveTo], above);
    groups.push({ members, needsAnchor: down.length < members.length || up.length < members.length });
    yield;
  }
  return groups.sort((one, other) => other.members.length - one.members.length);
}
