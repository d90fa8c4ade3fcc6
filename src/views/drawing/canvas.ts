import type { Canvas } from '@napi-rs/canvas';

/** A picture brings its own dark background, so it reads the same in Discord's dark and light themes. */
export const COLOURS = {
  background: '#23262d',
  stripe: '#2e323b',
  grid: '#434956',
  text: '#f2f3f5',
  faint: '#b5bac1',
  /** Told apart with any kind of colour blindness. */
  series: ['#56b4e9', '#f0a830', '#e08fc0', '#3fd0a0', '#f0e442'],
} as const;

/** Puts the background behind what was drawn. */
export function toPng(canvas: Canvas): Buffer {
  const context = canvas.getContext('2d');
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = COLOURS.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.encodeSync('png');
}
