import { type CrosstableRow, crosstable } from '../engine/analysis/crosstable.js';
import type { Work } from '../engine/work.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { gamesIn, type Span } from '../ladder/spans.js';
import { mayBeRanked } from '../ladder/standings.js';
import type { Text } from '../text/text.js';
import type { NamedPlayer } from './players.js';

export interface CrosstablePage {
  /** Which games it covers. */
  label: Text;
  rows: (CrosstableRow & NamedPlayer)[];
  /** Everyone who played, with a row or not. */
  players: number;
}

/** It grows with the square of the rows, so it has only the `mostRows` players with the most points. */
export function* crosstablePage(ladder: Ladder, span: Span, mostRows: number): Work<CrosstablePage> {
  const games = yield* gamesIn(ladder, span);
  const { rows, players } = yield* crosstable(games, mostRows, (player) => mayBeRanked(ladder, player, span.to));
  return { label: span.label, rows: rows.map((row) => ({ ...row, name: nameOf(ladder, row.player) })), players };
}
