import { type CrosstableRow, crosstable } from '../engine/analysis/crosstable.js';
import type { Game } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import { inBatches } from '../engine/work.js';
import { byeScores } from '../ladder/competitions/tournaments/tournament.js';
import { unplayedPoints } from '../ladder/imports/unplayed.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import { fits, gamesIn, type Span } from '../ladder/spans.js';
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

/** A bye counts as a game against this player, who gets no row. */
const NOBODY = -1;

/** In an event's table, forfeits, unrated games and byes count too. */
function* scoredInEvent(ladder: Ladder, span: Span): Work<Game[]> {
  const { all } = ladder.games;
  const isInSpan = ({ at }: { at: number }): boolean => at >= span.from && at < span.to;
  const games: Game[] = [];
  yield* inBatches(all.length, (from, to) => {
    games.push(
      ...all.slice(from, to).filter((game) => game.status === 'counted' && fits(span, game) && isInSpan(game)),
    );
  });
  const tournament = ladder.tournaments.withEvent(span.event);
  const rounds = tournament && byeScores(tournament) ? tournament.rounds.filter(isInSpan) : [];
  for (const { at, byes } of rounds) {
    for (const bye of byes)
      games.push({ white: ladder.roster.resolve(bye), black: NOBODY, score: 1, at, neutral: true });
  }
  for (const { event, player, at, score } of unplayedPoints(ladder)) {
    if (event === span.event && isInSpan({ at }))
      games.push({ white: player, black: NOBODY, score, at, neutral: true });
  }
  return games;
}

/** It grows with the square of the rows, so it has only the `mostRows` players with the most points. */
export function* crosstablePage(ladder: Ladder, span: Span, mostRows: number): Work<CrosstablePage> {
  const games = yield* span.event === undefined ? gamesIn(ladder, span) : scoredInEvent(ladder, span);
  const mayLead = (player: number): boolean => player !== NOBODY && mayBeRanked(ladder, player, span.to);
  const hasByes = span.event !== undefined && games.some(({ black }) => black === NOBODY);
  const found = yield* crosstable(games, mostRows + Number(hasByes), mayLead);
  const isShown = (index: number): boolean => found.rows[index]?.player !== NOBODY;
  const shown = <T>(cells: T[]): T[] => cells.filter((_, index) => isShown(index)).slice(0, mostRows);
  const rows = shown(found.rows).map((row) => ({
    ...row,
    against: shown(row.against),
    name: nameOf(ladder, row.player),
  }));
  return { label: span.label, rows, players: found.players - Number(hasByes) };
}
