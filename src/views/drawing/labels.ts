import type { SKRSContext2D } from '@napi-rs/canvas';

const graphemes = new Intl.Segmenter();

/** Nicknames use ornamental letters, such as 𝓐 or 🅐, that no bundled font has. */
export function withPlainLetters(text: string): string {
  // Three alphabets in squares and circles start 32 code points apart.
  const unboxed = (letter: string): string =>
    String.fromCharCode(65 + ((Number(letter.codePointAt(0)) - 0x1f130) % 32));
  return text
    .replace(/[\u{1d400}-\u{1d7ff}]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[🄰-🅉🅐-🅩🅰-🆉]/gu, unboxed);
}

export function shortened(context: SKRSContext2D, text: string, room: number): string {
  if (context.measureText(text).width <= room) return text;
  const letters = Array.from(graphemes.segment(text), ({ segment }) => segment).slice(0, 80);
  while (letters.length > 0 && context.measureText(`${letters.join('')}…`).width > room) letters.pop();
  return `${letters.join('')}…`;
}
