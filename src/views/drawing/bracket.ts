import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { COLOURS, toPng } from './canvas.js';
import { fontsFor } from './fonts.js';
import { allShortened, shortened, withPlainLetters } from './labels.js';

interface DrawnSide {
  readonly name: string;
  readonly seed: number;
  readonly score: string;
  readonly won: boolean;
}

interface DrawnTie {
  /** Undefined for a bye, or for someone who is not known yet. */
  readonly sides: readonly [DrawnSide | undefined, DrawnSide | undefined];
}

interface DrawnBracket {
  readonly title: string;
  /** Each has half the ties of the one before. */
  readonly stages: readonly { readonly name: string; readonly ties: readonly DrawnTie[] }[];
}

const TYPE_SIZE = 26;
const ROW_HEIGHT = 42;
const TIE_WIDTH = 330;
const TIE_HEIGHT = 2 * ROW_HEIGHT;
const SEED_WIDTH = 54;
const PADDING = 10;
const MARGIN = 22;
/** Between stages, where the lines run. */
const GAP = 36;
/** For the title and the stages' names. */
const HEAD_HEIGHT = 2.5 * ROW_HEIGHT;

function paintSide(context: SKRSContext2D, side: DrawnSide, isOut: boolean, left: number, y: number): void {
  const right = left + TIE_WIDTH - PADDING;
  context.textAlign = 'right';
  context.fillStyle = COLOURS.faint;
  context.fillText(String(side.seed), left + SEED_WIDTH, y);
  context.fillStyle = isOut ? COLOURS.faint : COLOURS.text;
  if (side.won) context.fillStyle = COLOURS.series[0];
  if (side.score) context.fillText(side.score, right, y);
  const nameLeft = left + SEED_WIDTH + PADDING;
  context.textAlign = 'left';
  if (side.name) context.fillText(side.name, nameLeft, y);
}

function paintTie(
  context: SKRSContext2D,
  { sides }: DrawnTie,
  short: Map<string, string>,
  left: number,
  middle: number,
): void {
  context.fillStyle = COLOURS.stripe;
  context.fillRect(left, middle - ROW_HEIGHT, TIE_WIDTH, TIE_HEIGHT);
  context.fillStyle = COLOURS.grid;
  context.fillRect(left, middle, TIE_WIDTH, 1);
  const isDecided = sides.some((side) => side?.won);
  for (const [row, side] of sides.entries()) {
    if (!side) continue;
    const name = short.get(side.name) ?? side.name;
    paintSide(context, { ...side, name }, isDecided && !side.won, left, middle + (row - 0.5) * ROW_HEIGHT);
  }
}

/** The line from a tie's right edge to the next stage. */
function paintLink(context: SKRSContext2D, x: number, from: number, to: number): void {
  context.beginPath();
  context.moveTo(x, from);
  context.lineTo(x + GAP / 2, from);
  context.lineTo(x + GAP / 2, to);
  context.lineTo(x + GAP, to);
  context.stroke();
}

/** Everyone gets the same room, so that a player reads the same in every stage, and like nobody else. */
function shortNamesIn(context: SKRSContext2D, stages: DrawnBracket['stages']): Map<string, string> {
  const sides = stages.flatMap(({ ties }) => ties.flatMap((tie) => tie.sides.flatMap((side) => side ?? [])));
  const scoreWidth = Math.max(...sides.map(({ score }) => context.measureText(` ${score}`).width));
  const names = sides.map(({ name }) => withPlainLetters(name) || ' ');
  const short = allShortened(context, names, TIE_WIDTH - SEED_WIDTH - 2 * PADDING - scoreWidth);
  return new Map(sides.map(({ name }, index) => [name, short[index] ?? name]));
}

export function paintBracket({ title, stages }: DrawnBracket): Buffer {
  const font = `${TYPE_SIZE}px ${fontsFor(withPlainLetters(JSON.stringify([title, stages])))}`;
  const width = 2 * MARGIN + stages.length * (TIE_WIDTH + GAP) - GAP;
  const height = (stages[0]?.ties.length ?? 0) * (TIE_HEIGHT + MARGIN);
  const canvas = createCanvas(width, HEAD_HEIGHT + height + MARGIN / 2);
  const context = canvas.getContext('2d');
  Object.assign(context, { font: `bold ${font}`, textBaseline: 'middle', fillStyle: COLOURS.text });
  context.fillText(shortened(context, withPlainLetters(title), width - 2 * MARGIN), MARGIN, 0.8 * ROW_HEIGHT);
  Object.assign(context, { font, strokeStyle: COLOURS.faint, lineWidth: 2 });
  const short = shortNamesIn(context, stages);
  for (const [stage, { name, ties }] of stages.entries()) {
    const left = MARGIN + stage * (TIE_WIDTH + GAP);
    const pitch = height / ties.length;
    context.fillStyle = COLOURS.faint;
    context.fillText(shortened(context, name, TIE_WIDTH), left, 2 * ROW_HEIGHT);
    for (const [index, tie] of ties.entries()) {
      const middle = HEAD_HEIGHT + (index + 0.5) * pitch;
      paintTie(context, tie, short, left, middle);
      const nextMiddle = middle + (index % 2 === 0 ? pitch : -pitch) / 2;
      if (stage < stages.length - 1) paintLink(context, left + TIE_WIDTH, middle, nextMiddle);
    }
  }
  return toPng(canvas);
}
