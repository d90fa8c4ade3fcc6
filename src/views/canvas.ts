import { createRequire } from 'node:module';
import type { Canvas } from '@napi-rs/canvas';

export const FONT = 'Ladder Sans';

/** A picture brings its own dark ground, so it reads the same in Discord's dark and light themes. */
export const INK = {
  ground: '#23262d',
  stripe: '#2e323b',
  grid: '#434956',
  text: '#f2f3f5',
  faint: '#b5bac1',
  /** Told apart with any kind of colour blindness. */
  series: ['#56b4e9', '#f0a830', '#e08fc0', '#3fd0a0', '#f0e442'],
} as const;

let library: Promise<typeof import('@napi-rs/canvas')> | undefined;

async function load(): Promise<typeof import('@napi-rs/canvas')> {
  const canvas = await import('@napi-rs/canvas');
  // A server may have no fonts at all.
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  canvas.GlobalFonts.registerFromPath(font, FONT);
  return canvas;
}

/** The native library is loaded on first use, which keeps start-up quick. */
export async function blankCanvas(width: number, height: number): Promise<Canvas> {
  library ??= load();
  return (await library).createCanvas(width, height);
}

/** Puts the ground behind what was drawn. Encoding runs off the main thread. */
export function toPng(canvas: Canvas): Promise<Buffer> {
  const context = canvas.getContext('2d');
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = INK.ground;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.encode('png');
}
