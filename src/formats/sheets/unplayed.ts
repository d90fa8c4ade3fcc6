// What a row with a bye or a forfeit is worth in its event's table.
import type { Score } from '../../engine/game.js';
import type { GamesBuilder } from '../games-builder.js';
import { isBye, normalisedResult } from '../results.js';
import type { SheetRow } from './rows.js';
import type { Sheet } from './sheet.js';

const POINTS: Record<string, Score> = { '1': 1, '+': 1, '0.5': 0.5, '0': 0, '-': 0 };
/** Such as `1-0 ff`, `1F-0F` and `+/-`. */
const BOTH_SIDES = /^(0\.5|[01+-]) ?[frx]? ?[-/:]? ?(0\.5|[01+-])/;

function byeWorth(words: string): Score {
  if (/half|0\.5/.test(words)) return 0.5;
  return /zero|not paired/.test(words) ? 0 : 1;
}

export function addUnplayed(row: SheetRow, kind: 'bye' | 'forfeit', sheet: Sheet, games: GamesBuilder): void {
  const players = sheet.players(row);
  const result = normalisedResult(sheet.cell(row, 'result'));
  const [, ...sides] = BOTH_SIDES.exec(result) ?? [];
  const words = normalisedResult([result, ...players.filter(isBye)].join(' '));
  const unsaid = kind === 'bye' ? (POINTS[result] ?? byeWorth(words)) : 0;
  for (const [place, name] of players.entries()) {
    if (name && !isBye(name)) games.addUnplayed(name, POINTS[sides[place] ?? ''] ?? unsaid, sheet.cell(row, 'event'));
  }
}
