// A tournament's table, its winning chances, and its pictures.

import { mean } from '../../engine/lists.js';
import type { BracketStage } from '../../pages/tournament-bracket.js';
import {
  scoresAgainst,
  showChance,
  type TableColumn,
  type TableGroup,
  type TableRow,
} from '../../pages/tournament-table.js';
import { points } from '../../text/figures.js';
import type { Language } from '../../text/language.js';
import { render } from '../../text/render.js';
import { bold, inline, joined, lines, small, type Text, t, table } from '../../text/text.js';
import type { Cell, DrawnTable } from '../drawing/table.js';
import { draw } from '../drawing/thread.js';
import type { Picture } from '../reply.js';

/** A group, or as much of one as fits a message or a picture. */
export interface TablePart {
  group: TableGroup;
  /** The index of its first row in the group. */
  from: number;
  rows: TableRow[];
}

const ROWS_A_PART = 30;
const MOST_ROUNDS_DRAWN = 16;
const MOST_STAGES_DRAWN = 5;
const NAME = t('Name', {}, 'column');
const OUT = '-';

export function partsOf(groups: TableGroup[]): TablePart[] {
  return groups.flatMap((group) =>
    Array.from({ length: Math.max(1, Math.ceil(group.rows.length / ROWS_A_PART)) }, (_, part) => {
      const from = part * ROWS_A_PART;
      return { group, from, rows: group.rows.slice(from, from + ROWS_A_PART) };
    }),
  );
}

const placeOf = ({ place }: TableRow): string => String(place ?? OUT);

/** The mark is on the place, since a long name is cut. */
const isMarked = ({ place, hasLeft }: TableRow): boolean => hasLeft && place !== undefined;
const markedPlace = (row: TableRow): string => (isMarked(row) ? `(${placeOf(row)})` : placeOf(row));

/** A table without figures shows the ratings that the players started with. */
export function tableText(columns: TableColumn[], name: Text | undefined, rows: TableRow[]): Text {
  if (!rows.length) return t('Nobody is in yet.');
  const header = columns.length ? columns.map(({ short }) => short) : [t('Rating', {}, 'column')];
  const body = rows.map((row) => [markedPlace(row), row.name, ...(columns.length ? row.figures : [row.rating])]);
  return lines(
    name && bold(name),
    table([['#', NAME, ...header], ...body], 1),
    rows.some(isMarked) && small(t('In brackets: has left the tournament.')),
  );
}

/** Spells out the headings after the first. */
export const columnKey = (columns: TableColumn[]): Text =>
  columns.length > 1
    ? small(joined(', ', ...columns.slice(1).map(({ short, name }) => inline`${short}: ${name}`)))
    : '';

export function chancesText({ group, rows }: TablePart): Text {
  const body = rows.map((row) => [placeOf(row), row.name, showChance(row.chance)]);
  return lines(
    group.name && bold(group.name),
    table([['#', NAME, t('Wins', {}, 'column: chance of winning a tournament')], ...body], 1),
    small(t("From playing the rest of the tournament many times, with this ladder's odds.")),
  );
}

function toneOf(score: number | undefined): Cell['tone'] {
  if (score === undefined) return 'faint';
  if (score === 0.5) return 'plain';
  return score > 0.5 ? 'good' : 'bad';
}

/** Each row's points against each opponent. */
function againstEach({ group }: TablePart, row: TableRow): Cell[] {
  return group.rows.map((other, opponent): Cell => {
    if (other === row) return { text: '×', tone: 'faint' };
    const scores = scoresAgainst(row, opponent);
    if (!scores.length) return { text: '·', tone: 'faint' };
    return { text: scores.map(points).join(' '), tone: toneOf(mean(scores)) };
  });
}

/** All play all as a grid, and any other with a column for each of the latest rounds. */
export function crosstablePicture(title: Text, columns: TableColumn[], part: TablePart, isGrid: boolean): Picture {
  const rounds = part.rows[0]?.results.length ?? 0;
  const first = isGrid ? 0 : Math.max(0, rounds - MOST_ROUNDS_DRAWN);
  const count = isGrid ? part.group.rows.length : rounds - first;
  const numbers = Array.from({ length: count }, (_, index) => String(first + index + 1));
  const cellsOf = (row: TableRow, language: Language): Cell[] =>
    isGrid
      ? againstEach(part, row)
      : row.results
          .slice(first)
          .map(({ text, worded = text, score }) => ({ text: render(worded, language), tone: toneOf(score) }));
  const worded = (language: Language): DrawnTable => ({
    title: render(title, language),
    columns: ['#', NAME, ...numbers, ...columns.map(({ short }) => short)].map((heading) => ({
      heading: render(heading, language),
      align: heading === NAME ? 'left' : 'center',
    })),
    rows: part.rows.map((row, index) => [
      String(part.from + index + 1),
      render(row.name, language),
      ...cellsOf(row, language),
      ...row.figures.map((figure) => render(figure, language)),
    ]),
  });
  const totals = part.rows.slice(0, 10).map((row) => inline`${placeOf(row)}. ${row.name} ${row.figures[0] ?? ''}`);
  return {
    name: 'crosstable.png',
    alt: t('Crosstable. {totals}', { totals: joined(', ', ...totals) }),
    draw: (language, server) => draw(server, 'table', worded(language)),
  };
}

/** A bracket of more than 32 is drawn in sections of 32, and then its last five stages. */
export function bracketSections(stages: BracketStage[]): BracketStage[][] {
  const last = stages.slice(-MOST_STAGES_DRAWN);
  const count = stages.length > MOST_STAGES_DRAWN ? (stages[MOST_STAGES_DRAWN - 1]?.ties.length ?? 0) : 0;
  const early = Array.from({ length: count }, (_, section) =>
    stages.slice(0, MOST_STAGES_DRAWN).map(({ name, ties }) => {
      const size = ties.length / count;
      return { name, ties: ties.slice(section * size, (section + 1) * size) };
    }),
  );
  return [...early, last];
}

export function bracketPicture(title: Text, stages: BracketStage[]): Picture {
  const worded = (language: Language) =>
    stages.map(({ name, ties }) => ({
      name: render(name, language),
      ties: ties.map(([upper, lower]) => {
        const side = (each: typeof upper) => each && { ...each, name: render(each.name, language) };
        return { sides: [side(upper), side(lower)] as const };
      }),
    }));
  return {
    name: 'bracket.png',
    alt: t('The bracket of {name}', { name: title }),
    draw: (language, server) => draw(server, 'bracket', { title: render(title, language), stages: worded(language) }),
  };
}
