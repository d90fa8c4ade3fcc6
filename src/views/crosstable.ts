import stringWidth from 'string-width';
import type { Crosstable, CrosstableRow } from '../engine/crosstable.js';
import type { Ladder } from '../ladder/ladder.js';
import { tidyName } from '../ladder/names.js';
import type { Reply } from './reply.js';
import { PHONE_WIDTH, table } from './table.js';
import { type Cell, drawTable } from './table-picture.js';
import { lines, number, points, shorten } from './text.js';

function cellsOf({ against }: CrosstableRow, place: number): Cell[] {
  return against.map(({ games, score }, column): Cell => {
    if (games === 0) return { text: column === place ? '×' : '·', tone: 'faint' };
    return { text: points(score), tone: 2 * score > games ? 'good' : 2 * score < games ? 'bad' : 'plain' };
  });
}

/** As text where that fits a phone, else as a picture. `title` is Markdown and `label` plain text. */
export async function crosstableReply(
  ladder: Ladder,
  title: string,
  label: string,
  { rows, players }: Crosstable,
): Promise<Reply> {
  const name = ({ player }: CrosstableRow): string => tidyName(ladder.roster.nameOf(player));
  const total = ({ score, games }: CrosstableRow): string => `${points(score)}/${games}`;
  const headings = ['#', 'Name', ...rows.map((_, place) => String(place + 1)), 'Total'];
  const body = rows.map((row, place) => [String(place + 1), name(row), ...cellsOf(row, place), total(row)]);
  const note = lines(
    "-# Each row shows that player's points against each column.",
    players > rows.length &&
      `-# The ${rows.length} of ${number(players)} players with the most points; totals count all their games. \`players\` shows up to 30.`,
  );
  const text = table(
    [headings, ...body.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.text)))],
    1,
  );
  if (text.split('\n').every((line) => stringWidth(line) <= PHONE_WIDTH))
    return { text: lines(`**${title}**`, text, note) };

  const align = (column: number) =>
    column === 1 ? 'left' : column === 0 || column > rows.length + 1 ? 'right' : 'center';
  const columns = headings.map((heading, column) => ({ heading, align: align(column) }) as const);
  const data = await drawTable({ title: `Crosstable · ${tidyName(label)}`, columns, rows: body });
  const totals = rows.map((row, place) => `${place + 1}. ${shorten(name(row), 20)} ${total(row)}`);
  const alt = shorten(`Crosstable. ${totals.join(', ')}`, 1000);
  return { text: lines(`**${title}**`, note), picture: { name: 'crosstable.png', data, alt } };
}
