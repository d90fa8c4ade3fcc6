import stringWidth from 'string-width';
import type { Crosstable, CrosstableRow } from '../engine/analysis/crosstable.js';
import type { Ladder } from '../ladder/ladder.js';
import { shorten, tidyName } from '../text/characters.js';
import { PHONE_WIDTH } from '../text/columns.js';
import type { Cell } from './drawing/table.js';
import { draw } from './drawing/thread.js';
import type { Reply } from './reply.js';
import { table } from './table.js';
import { lines, number, plain, points } from './text.js';

/** Letters that only the last of the bundled fonts has, which does not join them, or that none has. */
const HARD_TO_DRAW =
  /(?=\p{L})[\u0700-\u08ff\u0a00-\u0b7f\u0c00-\u0dff\u0f00-\u109f\u1780-\u1cff\u{10000}-\u{1d3ff}\u{1e000}-\u{3ffff}]/u;

function cellsOf({ against }: CrosstableRow, place: number): Cell[] {
  return against.map(({ games, score }, column): Cell => {
    if (games === 0) return { text: column === place ? '×' : '·', tone: 'faint' };
    return { text: points(score), tone: 2 * score > games ? 'good' : 2 * score < games ? 'bad' : 'plain' };
  });
}

const total = ({ score, games }: CrosstableRow): string => `${points(score)}/${games}`;

/** Undefined if it is too wide for a phone. */
function asText(rows: (string | Cell)[][]): string | undefined {
  // Each player's column takes two characters at least, and measuring a large table is slow.
  if (2 * rows.length > PHONE_WIDTH) return undefined;
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.text)));
  const text = table(cells, 1);
  return text.split('\n').every((line) => stringWidth(line) <= PHONE_WIDTH) ? text : undefined;
}

async function asPicture(
  ladder: Ladder,
  label: string,
  rows: CrosstableRow[],
  headings: string[],
  body: (string | Cell)[][],
): Promise<Reply> {
  const columns = headings.map((heading, column) => ({ heading, align: column === 1 ? 'left' : 'center' }) as const);
  const data = await draw('table', { title: `Crosstable · ${tidyName(label)}`, columns, rows: body });
  const names = rows.map(({ player }) => tidyName(ladder.roster.nameOf(player)));
  const totals = rows.map((row, place) => `${place + 1}. ${shorten(names[place] ?? '', 20)} ${total(row)}`);
  const key = names.flatMap((name, place) => (HARD_TO_DRAW.test(name) ? `-# ${place + 1}: ${plain(name, 16)}` : []));
  return {
    text: lines(...key, '-# Blue is ahead, orange behind.'),
    picture: { name: 'crosstable.png', draw: async () => data, alt: shorten(`Crosstable. ${totals.join(', ')}`, 1000) },
  };
}

/** As text where that fits a phone, else as a picture. `title` is Markdown and `label` plain text. */
export async function crosstableReply(
  ladder: Ladder,
  title: string,
  label: string,
  { rows, players }: Crosstable,
): Promise<Reply> {
  const headings = ['#', 'Name', ...rows.map((_, place) => String(place + 1)), 'Total'];
  const body = rows.map((row, place) => [
    String(place + 1),
    tidyName(ladder.roster.nameOf(row.player)),
    ...cellsOf(row, place),
    total(row),
  ]);
  const text = asText([headings, ...body]);
  const reply = text ? { text } : await asPicture(ladder, label, rows, headings, body);
  const notes = lines(
    "-# Each row shows that player's points against each column.",
    players > rows.length &&
      `-# The ${rows.length} of ${number(players)} players with the most points; totals count all their games. \`players\` shows up to 30.`,
  );
  return { ...reply, text: lines(`**${title}**`, reply.text, notes) };
}
