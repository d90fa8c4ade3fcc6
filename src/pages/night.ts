// A club night's table. Performances order those on equal points.
import { performances } from '../engine/analysis/performance.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { Field } from '../ladder/competitions/tournaments/field.js';
import { gamesOfNight, isUnfinished } from '../ladder/competitions/tournaments/formats/night.js';
import { standingsOf } from '../ladder/competitions/tournaments/progress.js';
import { boardsOf } from '../ladder/competitions/tournaments/tournament.js';
import { isOpen } from '../ladder/games/games.js';
import { type NamedPlayer, named } from './players.js';

interface NightScore extends NamedPlayer {
  place: number;
  score: number;
  /** Games and byes. */
  rounds: number;
  /** Undefined without a rated game. */
  lpr: number | undefined;
}

export interface NightScores {
  rows: NightScore[];
  /** That of the last game. The performances are on its scale. */
  rule: Rule;
  unconfirmed: number;
  unfinished: number;
}

export function* nightScores(field: Field): Work<NightScores> {
  const { ladder, tournament } = field;
  const lines = (yield* standingsOf(field)).groups.flat();
  const games = yield* gamesOfNight(field);
  const counted = games.filter(({ status }) => status === 'counted').sort((a, b) => a.at - b.at);
  const firstAt = counted[0]?.at ?? tournament.ends;
  const lastAt = counted.at(-1)?.at ?? tournament.ends;
  const rated = yield* performances(ladder.history, firstAt, lastAt + 1, ({ event }) => event === tournament.event);
  const rows = lines.flatMap(({ entrant: { player }, place, figures: [score = 0, rounds = 0] }) => {
    const lpr = rated.find((each) => each.player === player)?.lpr;
    return place === undefined ? [] : [{ ...named(ladder, player), place, score, rounds, lpr }];
  });
  return {
    rows: rows.sort((a, b) => a.place - b.place || (b.lpr ?? 0) - (a.lpr ?? 0)),
    rule: ladder.history.ruleAt(lastAt),
    unconfirmed: games.filter(isOpen).length,
    unfinished: boardsOf(tournament).filter((board) => isUnfinished(ladder, board)).length,
  };
}
