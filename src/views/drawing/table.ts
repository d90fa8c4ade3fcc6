import { createCanvas } from '@napi-rs/canvas';
import { COLOURS, toPng } from './canvas.js';
import { fontsFor } from './fonts.js';
import { allShortened, shortened, withPlainLetters } from './labels.js';

export interface DrawnTable {
  readonly title: string;
  readonly columns: readonly { readonly heading: string; readonly align: 'left' | 'center' | 'right' }[];
  /** A cell is text, or text with a tone that says at a glance how it went. */
  readonly rows: readonly (readonly (string | Cell)[])[];
}

export interface Cell {
  readonly text: string;
  readonly tone: keyof typeof TONES;
}

const TONES = { plain: COLOURS.text, faint: COLOURS.faint, good: COLOURS.series[0], bad: COLOURS.series[1] };
const TYPE_SIZE = 28;
const ROW_HEIGHT = 48;
const PADDING = 11;
const WIDEST_CELL = 300;

export function paintTable({ title, columns, rows }: DrawnTable): Buffer {
  const lines = [columns.map(({ heading }): Cell => ({ text: heading, tone: 'faint' })), ...rows].map((row) =>
    row.map((cell): Cell => (typeof cell === 'string' ? { text: withPlainLetters(cell), tone: 'plain' } : cell)),
  );
  const font = `${TYPE_SIZE}px ${fontsFor(JSON.stringify([title, lines]))}`;
  const ruler = createCanvas(1, 1).getContext('2d');
  ruler.font = font;
  const sized = columns.map(({ align }, column) => {
    const texts = lines.map((line) => line[column]?.text || ' ');
    const widest = Math.max(TYPE_SIZE, ...texts.map((text) => ruler.measureText(text).width));
    const room = Math.ceil(Math.min(WIDEST_CELL, widest));
    return { align, width: room + 2 * PADDING, texts: widest > room ? allShortened(ruler, texts, room) : texts };
  });
  const width = sized.reduce((sum, column) => sum + column.width, 2 * PADDING);
  const canvas = createCanvas(width, (lines.length + 1.5) * ROW_HEIGHT);
  const context = canvas.getContext('2d');
  Object.assign(context, { font: `bold ${font}`, textBaseline: 'middle', fillStyle: COLOURS.text });
  context.fillText(shortened(context, withPlainLetters(title), width - 4 * PADDING), 2 * PADDING, 0.7 * ROW_HEIGHT);
  context.font = font;
  for (const [index, line] of lines.entries()) {
    const top = (index + 1.25) * ROW_HEIGHT;
    context.fillStyle = COLOURS.stripe;
    if (index % 2 === 1) context.fillRect(0, top, width, ROW_HEIGHT);
    let left = PADDING;
    for (const [column, { align, width, texts }] of sized.entries()) {
      const { text, tone } = line[column] ?? { text: '', tone: 'plain' };
      const x = left + { left: PADDING, center: width / 2, right: width - PADDING }[align];
      Object.assign(context, { fillStyle: TONES[tone], textAlign: align });
      if (text) context.fillText(texts[index] ?? text, x, top + ROW_HEIGHT / 2);
      left += width;
    }
  }
  return toPng(canvas);
}
