import type { Outcomes } from '../engine/analysis/career.js';
import { opponentOf, scoreOf } from '../engine/game.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import type { NamedPlayer } from './players.js';

export interface OpponentRow extends NamedPlayer, Outcomes {
  games: number;
}

const OUTCOMES = { 1: 'wins', 0.5: 'draws', 0: 'losses' } as const;

/** A player's results in these games against each opponent, the most frequent first. */
export function opponentRows(ladder: Ladder, player: number, games: readonly LadderGame[]): OpponentRow[] {
  const rows = new Map<number, OpponentRow>();
  for (const game of games) {
    const opponent = opponentOf(game, player);
    const row = rows.get(opponent) ?? {
      player: opponent,
      name: nameOf(ladder, opponent),
      games: 0,
      wins: 0,
      draws: 0,
      losses: 0,
    };
    row.games++;
    row[OUTCOMES[scoreOf(game, player)]]++;
    rows.set(opponent, row);
  }
  return [...rows.values()].sort((a, b) => b.games - a.games || b.wins - a.wins);
}
