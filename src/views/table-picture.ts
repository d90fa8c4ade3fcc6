import type { SKRSContext2D } from '@napi-rs/canvas';
import { blankCanvas, FONT, INK, toPng } from './canvas.js';

interface TableSpec {
  readonly title: string;
  readonly columns: readonly { readonly heading: string; readonly align: 'left' | 'center' | 'right' }[];
  /** A cell is text, or text with a tone that says at a glance how it went. */
  readonly rows: readonly (readonly (string | Cell)[])[];
}

export interface Cell {
  readonly text: string;
  readonly tone: keyof typeof TONES;
}

const TONES = { plain: INK.text, faint: INK.faint, good: INK.series[0], bad: INK.series[1] };
const [TYPE_SIZE, ROW_HEIGHT, PADDING, WIDEST_CELL] = [28, 48, 11, 300];
const font = (bold: boolean): string => `${bold ? 'bold ' : ''}${TYPE_SIZE}px "${FONT}"`;

/** What the bundled font lacks, such as emoji and Chinese, which would come out as boxes. */
const UNDRAWABLE = /[^\u0020-\u05ff\u0600-\u06ff\u10a0-\u10ff\u1e00-\u22ff]/gu;

/** Whether a picture would lose letters of this text, and not merely ornaments. */
export const losesLetters = (text: string): boolean => /\p{L}/u.test(text.match(UNDRAWABLE)?.join('') ?? '');

const drawable = (text: string): string => text.replace(UNDRAWABLE, '').trim();

function shortened(context: SKRSContext2D, text: string, room: number): string {
  if (context.measureText(text).width <= room) return text;
  const letters = [...text].slice(0, 80);
  while (letters.length > 0 && context.measureText(`${letters.join('')}…`).width > room) letters.pop();
  return `${letters.join('')}…`;
}

/** Draws a table that is too wide for a phone's code block as a PNG. Give it alt text when attaching it. */
export async function drawTable({ title, columns, rows }: TableSpec): Promise<Buffer> {
  const lines = [columns.map(({ heading }): Cell => ({ text: heading, tone: 'faint' })), ...rows].map((row) =>
    row.map((cell): Cell => (typeof cell === 'string' ? { text: drawable(cell), tone: 'plain' } : cell)),
  );
  const ruler = (await blankCanvas(1, 1)).getContext('2d');
  ruler.font = font(false);
  const sized = columns.map(({ align }, column) => {
    const widest = Math.max(TYPE_SIZE, ...lines.map((line) => ruler.measureText(line[column]?.text || ' ').width));
    return { align, width: Math.ceil(Math.min(WIDEST_CELL, widest)) + 2 * PADDING };
  });
  const width = sized.reduce((sum, column) => sum + column.width, 2 * PADDING);
  const canvas = await blankCanvas(width, (lines.length + 1.5) * ROW_HEIGHT);
  const context = canvas.getContext('2d');
  Object.assign(context, { font: font(true), textBaseline: 'middle', fillStyle: INK.text });
  context.fillText(shortened(context, drawable(title), width - 4 * PADDING), 2 * PADDING, 0.7 * ROW_HEIGHT);
  context.font = font(false);
  for (const [index, line] of lines.entries()) {
    const top = (index + 1.25) * ROW_HEIGHT;
    context.fillStyle = INK.stripe;
    if (index % 2 === 1) context.fillRect(0, top, width, ROW_HEIGHT);
    let left = PADDING;
    for (const [column, { align, width }] of sized.entries()) {
      const { text, tone } = line[column] ?? { text: '', tone: 'plain' };
      const x = left + { left: PADDING, center: width / 2, right: width - PADDING }[align];
      Object.assign(context, { fillStyle: TONES[tone], textAlign: align });
      if (text) context.fillText(shortened(context, text, width - 2 * PADDING), x, top + ROW_HEIGHT / 2);
      left += width;
    }
  }
  return toPng(canvas);
}
