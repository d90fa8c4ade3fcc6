import type { SKRSContext2D } from '@napi-rs/canvas';
import { shortNames } from '../../text/short-names.js';

/** Nicknames use ornamental letters, such as 𝓐 or 🅐, that no bundled font has. */
export function withPlainLetters(text: string): string {
  // Three alphabets in squares and circles start 32 code points apart.
  const unboxed = (letter: string): string =>
    String.fromCharCode(65 + ((Number(letter.codePointAt(0)) - 0x1f130) % 32));
  return text
    .replace(/[\u{1d400}-\u{1d7ff}]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[🄰-🅉🅐-🅩🅰-🆉]/gu, unboxed);
}

/** Texts that differ stay different. */
export const allShortened = (context: SKRSContext2D, texts: readonly string[], room: number): string[] =>
  shortNames(texts, (text) => context.measureText(text).width <= room);

export const shortened = (context: SKRSContext2D, text: string, room: number): string =>
  allShortened(context, [text], room)[0] ?? text;
