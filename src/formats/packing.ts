import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Score } from '../engine/game.js';
import type { Work } from '../engine/work.js';
import type { IncomingGame } from '../ladder/imports/known-games.js';
import { paced } from '../paced.js';

/** Games as two buffers, which pass between threads at no cost. A million objects would take seconds to copy. */
export type Packed = readonly [numbers: Uint8Array, text: Uint8Array];

const FIELDS = 8;
const SAME_EVENT = -1;
const STEP = 2000;

export function* pack(games: readonly IncomingGame[]): Work<[Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]> {
  const numbers = new Float64Array(games.length * FIELDS);
  const texts: string[] = [];
  const store = (text: string | undefined): number => {
    if (!text) return 0;
    texts.push(text.replace(/\p{Cs}/gu, '\ufffd'));
    return Buffer.byteLength(text);
  };
  for (const [index, { at, white, black, score, neutral, timed, event, link }] of games.entries()) {
    const eventBytes = event === games[index - 1]?.event ? SAME_EVENT : store(event);
    numbers.set([at, white, black, score, Number(neutral), Number(timed), eventBytes, store(link)], index * FIELDS);
    if (index % STEP === 0) yield;
  }
  return [new Uint8Array(numbers.buffer), new TextEncoder().encode(texts.join(''))];
}

export function* unpack([packedNumbers, text]: Packed): Work<IncomingGame[]> {
  const games: IncomingGame[] = [];
  const numbers = new DataView(packedNumbers.buffer, packedNumbers.byteOffset, packedNumbers.length);
  const texts = Buffer.from(text.buffer, text.byteOffset, text.length);
  let [numbersRead, bytesRead] = [0, 0];
  const next = (): number => numbers.getFloat64(8 * numbersRead++, true);
  const nextText = (same?: string): string | undefined => {
    const bytes = next();
    if (bytes <= 0) return bytes === SAME_EVENT ? same : undefined;
    bytesRead += bytes;
    return texts.toString('utf8', bytesRead - bytes, bytesRead);
  };
  while (8 * numbersRead < numbers.byteLength) {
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
    if (games.length % STEP === 0) yield;
  }
  return games;
}

/** Games as texts that are small enough to store in one go, while they wait for `Confirm`. */
export async function toText(games: readonly IncomingGame[]): Promise<string[]> {
  const packed = await paced(pack(games));
  return Promise.all(packed.map(async (part) => (await promisify(gzip)(part, { level: 3 })).toString('base64')));
}

export async function fromText([numbers = '', text = '']: readonly string[]): Promise<IncomingGame[]> {
  const restored = (part: string): Promise<Buffer> => {
    const bytes = Buffer.from(part, 'base64');
    // gzip ends with the unpacked size. One chunk that holds it all spares the main thread a long copy.
    return promisify(gunzip)(bytes, { chunkSize: bytes.readUInt32LE(bytes.length - 4) + 64 });
  };
  return paced(unpack([await restored(numbers), await restored(text)]));
}
