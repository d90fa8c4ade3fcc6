// A position ladder is an order of players, from the top. Newcomers join at the bottom.

/** With `insert` the winner takes the loser's place, and all between move down one. With `swap` only the two move. */
export type LadderMove = 'insert' | 'swap';

/** Whom a player may challenge: those up to `reach` places above, from the highest down. */
export function withinReach(order: readonly number[], player: number, reach: number): number[] {
  const place = order.indexOf(player);
  return place < 0 ? [] : order.slice(Math.max(0, place - reach), place);
}

/** The order after a win, also by forfeit. Nothing moves if the winner stood higher, or if either has left. */
export function afterWin(order: readonly number[], winner: number, loser: number, move: LadderMove): number[] {
  const from = order.indexOf(winner);
  const to = order.indexOf(loser);
  if (to < 0 || from <= to) return [...order];
  return move === 'swap' ? order.with(to, winner).with(from, loser) : order.toSpliced(from, 1).toSpliced(to, 0, winner);
}
