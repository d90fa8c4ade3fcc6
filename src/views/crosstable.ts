import stringWidth from 'string-width';
import type { CrosstablePage } from '../pages/crosstable.js';
import { ANALYSIS_TITLES, HEADINGS } from '../pages/wording/headings.js';
import { CROSSTABLE_KEY, crosstableLimit, outOfGames } from '../pages/wording/results.js';
import { PHONE_WIDTH } from '../text/columns.js';
import { points } from '../text/figures.js';
import type { Language } from '../text/language.js';
import { render } from '../text/render.js';
import { bold, code, dotted, inline, joined, lines, sentences, small, type Text, t, table } from '../text/text.js';
import type { Cell, DrawnTable } from './drawing/table.js';
import { draw } from './drawing/thread.js';
import type { Picture, Reply } from './reply.js';

type Row = CrosstablePage['rows'][number];

export const MOST_CROSSTABLE_ROWS = 30;

/** Letters that only the last of the bundled fonts has, which does not join them, or that none has. */
const HARD_TO_DRAW =
  /(?=\p{L})[\u0700-\u08ff\u0a00-\u0b7f\u0c00-\u0dff\u0f00-\u109f\u1780-\u1cff\u{10000}-\u{1d3ff}\u{1e000}-\u{3ffff}]/u;

const NAME_COLUMN = 1;
// The language is not known yet when the choice between text and a picture is made, so the headings get a fixed room.
const NAME_HEADING_WIDTH = 4;
const TOTAL_HEADING_WIDTH = 5;
/** A table cuts longer names down to this. */
const CUT_NAME_WIDTH = 6;

/** As text where that fits a phone, else as a picture. */
export function crosstableReply(page: CrosstablePage, title: Text): Reply {
  const { rows, players } = page;
  const isText = narrowestWidth(rows) <= PHONE_WIDTH;
  const hint = t('{option} shows up to {most}.', { option: code('players'), most: MOST_CROSSTABLE_ROWS });
  const text = lines(
    bold(title),
    isText ? asText(rows) : pictureKey(rows),
    small(CROSSTABLE_KEY),
    players > rows.length && small(sentences(crosstableLimit(page), hint)),
  );
  return isText ? { text } : { text, picture: asPicture(page) };
}

const headings = (rows: Row[]): Text[] => [
  '#',
  HEADINGS.name,
  ...rows.map((_, index) => String(index + 1)),
  HEADINGS.total,
];

function scoreCells({ against }: Row, index: number): Cell[] {
  return against.map(({ games, score }, column): Cell => {
    if (games === 0) return { text: column === index ? '×' : '·', tone: 'faint' };
    if (2 * score === games) return { text: points(score), tone: 'plain' };
    return { text: points(score), tone: 2 * score > games ? 'good' : 'bad' };
  });
}

/** The name as its owner wrote it. A forgotten player has none. */
const ownName = ({ name }: Row): string | undefined =>
  typeof name === 'object' && name.type === 'user' ? name.text : undefined;

const shortName = ({ name }: Row, longest: number): Text =>
  typeof name === 'object' && name.type === 'user' ? { ...name, longest } : name;

function narrowestWidth(rows: Row[]): number {
  const nameWidth = (row: Row): number => {
    const name = ownName(row);
    return name === undefined ? CUT_NAME_WIDTH : Math.min(CUT_NAME_WIDTH, stringWidth(name));
  };
  const scores = rows.map(scoreCells);
  const scoresWidth = (column: number): number =>
    Math.max(String(column + 1).length, ...scores.map((cells) => cells[column]?.text.length ?? 0));
  const widths = [
    String(rows.length).length,
    Math.max(NAME_HEADING_WIDTH, ...rows.map(nameWidth)),
    ...rows.map((_, column) => scoresWidth(column)),
    Math.max(TOTAL_HEADING_WIDTH, ...rows.map((row) => outOfGames(row).length)),
  ];
  const spaces = widths.length - 1;
  return widths.reduce((sum, width) => sum + width, spaces);
}

function asText(rows: Row[]): Text {
  const body = rows.map((row, index) => [
    String(index + 1),
    row.name,
    ...scoreCells(row, index).map(({ text }) => text),
    outOfGames(row),
  ]);
  return table([headings(rows), ...body], NAME_COLUMN);
}

/** Also spells out the names that the picture may garble. */
function pictureKey(rows: Row[]): Text {
  const names = rows.map(
    (row, index) => HARD_TO_DRAW.test(ownName(row) ?? '') && small(inline`${index + 1}: ${shortName(row, 16)}`),
  );
  return lines(...names, small(t('Blue is ahead, orange behind.')));
}

function asPicture(page: CrosstablePage): Picture {
  const totals = page.rows.map((row, index) => inline`${index + 1}. ${shortName(row, 20)} ${outOfGames(row)}`);
  return {
    name: 'crosstable.png',
    alt: t('Crosstable. {totals}', { totals: joined(', ', ...totals) }),
    draw: (language, server) => draw(server, 'table', wordTable(page, language)),
  };
}

function wordTable({ label, rows }: CrosstablePage, language: Language): DrawnTable {
  return {
    title: render(dotted(ANALYSIS_TITLES.crosstable, label), language),
    columns: headings(rows).map((heading, column) => ({
      heading: render(heading, language),
      align: column === NAME_COLUMN ? 'left' : 'center',
    })),
    rows: rows.map((row, index) => [
      String(index + 1),
      render(row.name, language),
      ...scoreCells(row, index),
      outOfGames(row),
    ]),
  };
}
