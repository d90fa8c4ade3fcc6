// A tournament's table, with each player's row of the crosstable.

import { mean } from '../engine/lists.js';
import { type CardEntry, cardsOf, entriesIn, type PairingCard } from '../engine/pairing/results.js';
import type { Work } from '../engine/work.js';
import type { Field } from '../ladder/competitions/tournaments/field.js';
import type { FigureName } from '../ladder/competitions/tournaments/format.js';
import { resultsOf, standingsOf } from '../ladder/competitions/tournaments/progress.js';
import { hasEnded } from '../ladder/competitions/tournaments/tournament.js';
import { decimal, percent, points } from '../text/figures.js';
import { inline, joined, type Text, t } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import type { WinningChances } from './tournament-chances.js';
import { showRating } from './wording/rating.js';
import { groupName, showCellScore } from './wording/tournament.js';

export interface TournamentTable {
  /** What each row's `figures` are. The first ranks the table, and the others break ties. A knockout or a position ladder has none. */
  columns: TableColumn[];
  /** One table, or one for each group. */
  groups: TableGroup[];
}

export interface TableColumn {
  /** Such as `SB`. */
  short: Text;
  name: Text;
}

export interface TableGroup {
  name: Text | undefined;
  rows: TableRow[];
}

export interface TableRow extends NamedPlayer {
  /** Equal players share one. The suspended have none. */
  place: number | undefined;
  /** The rating that they were seeded by or, on a position ladder, their latest. */
  rating: Text;
  figures: Text[];
  /** Whether they have left, or been knocked out. */
  isOut: boolean;
  /** Only while the tournament goes on. */
  hasLeft: boolean;
  /** The crosstable's row: a cell for each round. Empty in a knockout or a position ladder. */
  results: RoundResult[];
  /** Of winning the table, if that was worked out. */
  chance: number | undefined;
}

export interface RoundResult {
  /** As crosstables write it: `12w1` is a win with White against the 12th row, and `+`, `-` are forfeits. */
  text: string;
  /** The same, with each language's own letter for the colour. */
  worded?: Text;
  /** The opponent's index in the group's rows. */
  opponent: number | undefined;
  /** From 0 to 1. Undefined while there is no result. */
  score: number | undefined;
}

const COLUMNS: Record<FigureName, TableColumn> = {
  points: { short: t('Pts', {}, 'column'), name: t('Points', {}, 'column') },
  games: { short: t('G', {}, 'column: games'), name: t('Games', {}, 'column') },
  buchholzCut1: { short: t('BC1', {}, 'column'), name: t('Buchholz cut 1') },
  buchholz: { short: t('Bh', {}, 'column'), name: t('Buchholz') },
  sonnebornBerger: { short: t('SB', {}, 'column'), name: t('Sonneborn-Berger') },
  keizer: { short: t('Score', {}, 'column'), name: t('Keizer score') },
  value: { short: t('Val', {}, 'column: value'), name: t('Value', {}, 'column') },
};

const QUARTERS = ['', '¼', '½', '¾'];

function showFigure(column: FigureName, figure: number): Text {
  if (column === 'keizer' || column === 'value') return decimal(figure, 1);
  if (Number.isInteger(figure)) return String(figure);
  return `${Math.floor(figure) || ''}${QUARTERS[Math.round(4 * figure) % 4]}`;
}

/** A simulation cannot tell a small chance from none. */
export function showChance(chance = 0): Text {
  if (chance < 0.005) return inline`<${percent(0.01)}`;
  return chance > 0.995 ? inline`>${percent(0.99)}` : percent(chance);
}

export function* tournamentTable(
  field: Field,
  { chances, withResults }: { chances?: WinningChances | undefined; withResults?: boolean } = {},
): Work<TournamentTable> {
  const { ladder, tournament, now } = field;
  const { columns, groups } = yield* standingsOf(field);
  const cards = withResults && columns.length ? cardsOf(yield* resultsOf(field)) : [];
  const time = Math.min(now, tournament.ends);
  const rule = ladder.history.ruleAt(time);
  // A position ladder lasts for years, long after the ratings of its draw mean anything.
  const latest = field.rules.format === 'ladder' ? ladder.history.at(time) : undefined;
  const tables: TableGroup[] = [];
  for (const [group, lines] of groups.entries()) {
    const rowOf = new Map(lines.map(({ entrant }, row) => [entrant.index, row]));
    const rows: TableRow[] = [];
    for (const { entrant, place, figures, isBeaten = false } of lines) {
      rows.push({
        ...named(ladder, entrant.player),
        place,
        rating: showRating(rule, latest?.rating(entrant.player) ?? entrant.rating),
        figures: columns.map((column, index) => showFigure(column, figures[index] ?? 0)),
        isOut: isBeaten || !entrant.isIn,
        // Of two entrants who were merged, one goes on for both.
        hasLeft: !field.find(entrant.player)?.isIn && !isBeaten && !hasEnded(tournament, now),
        results: crosstableRow(cards[entrant.index] ?? [], rowOf, field.rules.format === 'keizer'),
        chance: chances?.get(entrant.seat),
      });
      yield;
    }
    tables.push({ name: groups.length > 1 ? groupName(group) : undefined, rows });
  }
  return { columns: columns.map((column) => COLUMNS[column]), groups: tables };
}

const COLOUR_LETTERS = {
  white: t('w', {}, 'one small letter for White, in a crosstable'),
  black: t('b', {}, 'one small letter for Black, in a crosstable'),
};

/** A Keizer's absences score a share of a value, which no sign for a result could show. */
function resultOf(entry: CardEntry, rowOf: ReadonlyMap<number, number>, isKeizer: boolean): RoundResult {
  if (entry.opponent === undefined) {
    const score = isKeizer && entry.kind !== 'allocated' ? 0 : entry.points;
    const sign = score === 1 ? '+' : points(score);
    return { text: score ? sign : '·', opponent: undefined, score: score || undefined };
  }
  const opponent = rowOf.get(entry.opponent);
  const score = entry.kind === 'open' ? undefined : entry.points;
  const result = score === undefined ? '' : showCellScore(score, entry.kind === 'game');
  const row = opponent === undefined ? '' : opponent + 1;
  const worded = inline`${row}${COLOUR_LETTERS[entry.colour]}${result}`;
  return { text: `${row}${entry.colour[0]}${result}`, worded, opponent, score };
}

/** A player's games in one round share a cell, which has their mean score. */
function crosstableRow(card: PairingCard, rowOf: ReadonlyMap<number, number>, isKeizer: boolean): RoundResult[] {
  return card.map((entry) => {
    const results = entriesIn(entry).map((each) => resultOf(each, rowOf, isKeizer));
    const [first, second] = results;
    if (first && !second) return first;
    const scores = results.flatMap(({ score }) => score ?? []);
    return {
      text: results.map(({ text }) => text).join(' '),
      worded: joined(' ', ...results.map(({ worded }) => worded)),
      opponent: undefined,
      score: scores.length ? mean(scores) : undefined,
    };
  });
}

/** For the grid of an all-play-all. `opponent` is an index in the group's rows. */
export const scoresAgainst = ({ results }: TableRow, opponent: number): number[] =>
  results.flatMap((result) => (result.opponent === opponent ? (result.score ?? []) : []));
