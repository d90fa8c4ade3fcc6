import { code, sentences, slash, t } from '../../text/text.js';
import type { Change } from '../change.js';
import type { Status } from '../games/facts.js';
import type { LadderGame } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import type { Suspension } from './suspensions.js';

/** Those of a player, who may have been suspended under a name that was merged into theirs. */
export const suspensionsOf = ({ suspensions, roster }: Ladder, players: number[]): Suspension[] =>
  suspensions.all.filter(({ player }) => players.includes(roster.resolve(player)));

/** The games that these suspensions struck out, unless a moderator has ruled on one by itself since. */
export const heldGames = (ladder: Ladder, suspensions = ladder.suspensions.all): Set<LadderGame> =>
  new Set(suspensions.flatMap((each) => heldBy(ladder, each)));

/**
 * Gives how many games were struck out. Those that counted become void and those that waited are rejected, which is how
 * lifting the suspension can tell them apart. A disputed game stays with the moderators.
 */
export function suspend(change: Change, players: number[], voiding: boolean): number {
  const struck = players.map((player) => suspendOne(change, player, voiding));
  if (struck.every((games) => games === undefined)) {
    const already = voiding
      ? t('They are suspended already, and have no games left to void.')
      : t('They are suspended already. Add {option} to void their games too.', { option: code('games:void') });
    refuse(sentences(already, t('{reinstate} lifts it.', { reinstate: slash('player reinstate') })));
  }
  return struck.reduce<number>((sum, games = 0) => sum + games, 0);
}

/** Undefined if that would change nothing. */
function suspendOne(change: Change, player: number, voiding: boolean): number | undefined {
  const { ladder } = change;
  const games = voiding ? ladder.games.of(player) : [];
  const counted = withStatus(games, 'counted');
  const waiting = withStatus(games, 'waiting');
  const own = heldGames(ladder, suspensionsOf(ladder, [player]));
  // A game against another suspended player stays out until both are back.
  const held = heldGames(ladder);
  const shared = games.filter((game) => held.has(game) && !own.has(game)).map((game) => game.number);
  const added = [...counted, ...waiting, ...shared];
  if (ladder.isSuspended(player) && !added.length) return undefined;
  setStatus(change, counted, 'void');
  setStatus(change, waiting, 'rejected');
  // The fact takes the place of this number's earlier one.
  const earlier = ladder.suspensions.of(player);
  const stillHeld = earlier ? ladder.suspensions.heldBy(earlier) : [];
  change.add({ type: 'suspension', player, voided: [...stillHeld, ...added] });
  return counted.length + waiting.length;
}

/** Gives how many games came back, and how many wait for another player's suspension to end. */
export function reinstate(change: Change, players: number[], restoring: boolean): { restored: number; held: number } {
  const { ladder } = change;
  const own = suspensionsOf(ladder, players);
  if (!own.length) refuse(t('They are not suspended from this ladder.'));
  const others = ladder.suspensions.all.filter((each) => !own.includes(each));
  const heldByOthers = heldGames(ladder, others);
  const games = [...heldGames(ladder, own)];
  const shared = games.filter((game) => heldByOthers.has(game)).map((game) => game.number);
  const free = games.filter((game) => !heldByOthers.has(game));
  for (const { player } of own) change.add({ type: 'reinstatement', player });
  if (!restoring) {
    // A ruling of their own, so that lifting the other suspension does not bring them back.
    setStatus(change, shared, 'void');
    return { restored: 0, held: 0 };
  }
  setStatus(change, withStatus(free, 'void'), 'counted');
  setStatus(change, withStatus(free, 'rejected'), 'waiting');
  return { restored: free.length, held: shared.length };
}

const heldBy = ({ games, suspensions }: Ladder, suspension: Suspension): LadderGame[] =>
  suspensions
    .heldBy(suspension)
    .map((number) => games.get(number))
    .filter((game) => game.status !== 'withdrawn');

const withStatus = (games: LadderGame[], status: Status): number[] =>
  games.filter((game) => game.status === status).map((game) => game.number);

function setStatus(change: Change, games: number[], status: Status): void {
  if (games.length) change.add({ type: 'status', games, status, ruling: status !== 'waiting' });
}
