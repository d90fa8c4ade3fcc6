import type { Score } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import type { FileGame } from './file.js';

/** Games as two buffers, which pass between threads at no cost. A million objects would take seconds to copy. */
export interface Packed {
  readonly numbers: Float64Array<ArrayBuffer>;
  readonly text: Uint8Array<ArrayBuffer>;
}

const FIELDS = 8;
const SAME_EVENT = -1;

export function pack(games: readonly FileGame[]): Packed {
  const numbers = new Float64Array(games.length * FIELDS);
  const texts: string[] = [];
  const store = (text = ''): number => {
    texts.push(text.replace(/\p{Cs}/gu, '\ufffd'));
    return Buffer.byteLength(text);
  };
  for (const [index, { at, white, black, score, neutral, timed, event, link }] of games.entries()) {
    const eventBytes = event === games[index - 1]?.event ? SAME_EVENT : store(event);
    numbers.set(
      [at, white, black, score, Number(neutral), Number(timed), eventBytes, link ? store(link) : 0],
      index * FIELDS,
    );
  }
  return { numbers, text: new TextEncoder().encode(texts.join('')) };
}

export function* unpack({ numbers, text }: Packed): Work<FileGame[]> {
  const games: FileGame[] = [];
  const texts = Buffer.from(text.buffer);
  let [numbersRead, bytesRead] = [0, 0];
  const next = (): number => numbers[numbersRead++] ?? 0;
  const nextText = (same?: string): string | undefined => {
    const bytes = next();
    if (bytes <= 0) return bytes === SAME_EVENT ? same : undefined;
    bytesRead += bytes;
    return texts.toString('utf8', bytesRead - bytes, bytesRead);
  };
  while (numbersRead < numbers.length) {
    games.push({
      at: next(),
      white: next() | 0,
      black: next() | 0,
      score: next() as Score,
      neutral: next() === 1,
      timed: next() === 1,
      event: nextText(games.at(-1)?.event),
      link: nextText(),
    });
    if (games.length % 2000 === 0) yield;
  }
  return games;
}
