import { performances } from '../../engine/analysis/performance.js';
import { scoreOf } from '../../engine/game.js';
import type { Work } from '../../engine/work.js';
import { isOpen } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { mayBeRanked } from '../standings.js';
import type { Night } from './night-list.js';
import { boardsOf, isUnfinished } from './nights.js';

export interface NightScore {
  player: number;
  games: number;
  score: number;
  /** Undefined without a rated game. */
  lpr: number | undefined;
}

export interface NightScores {
  /** By score, then by performance. Forfeits and unrated games score too; a bye does not. */
  rows: NightScore[];
  unconfirmed: number;
  unfinished: number;
  /** The performances are on the scale of the rule that held at this time. */
  lastGameAt: number;
}

export function* nightScores(ladder: Ladder, night: Night): Work<NightScores> {
  const games = ladder.games.all.slice(night.gamesBefore).filter(({ event }) => event === night.event);
  const counted = games.filter(({ status }) => status === 'counted').sort((a, b) => a.at - b.at);
  const firstGameAt = counted[0]?.at ?? night.ends;
  const lastGameAt = counted.at(-1)?.at ?? night.ends;
  const rated = yield* performances(ladder.history, firstGameAt, lastGameAt + 1, ({ event }) => event === night.event);
  const rows = new Map<number, NightScore>();
  for (const game of counted) {
    for (const player of [game.white, game.black]) {
      const row = rows.get(player) ?? {
        player,
        games: 0,
        score: 0,
        lpr: rated.find((each) => each.player === player)?.lpr,
      };
      rows.set(player, { ...row, games: row.games + 1, score: row.score + scoreOf(game, player) });
    }
  }
  const ranked = [...rows.values()].filter(({ player }) => mayBeRanked(ladder, player));
  return {
    rows: ranked.sort((a, b) => b.score - a.score || (b.lpr ?? 0) - (a.lpr ?? 0)),
    unconfirmed: games.filter(isOpen).length,
    unfinished: boardsOf(night).filter((board) => isUnfinished(ladder, board)).length,
    lastGameAt,
  };
}
