import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import type { SiteFile } from './files.js';

const DEFLATED = 8;
const deflate = promisify(deflateRaw);

/** A zip, piece by piece. Node's own zlib does the compressing, since it runs off the main thread. */
export async function* zipped(files: AsyncIterable<SiteFile>): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(Buffer.from(piece));
  });
  const add = async ({ name, data }: SiteFile): Promise<void> => {
    const entry: ZipInputFile = { filename: name, size: data.length, crc: crc32(data), compression: DEFLATED };
    zip.add(entry);
    entry.ondata?.(null, await deflate(data), true);
  };
  // One file is compressed while the next is made.
  let adding: Promise<void> | undefined;
  for await (const file of files) {
    await adding;
    yield* pieces.splice(0);
    adding = add(file);
  }
  await adding;
  zip.end();
  yield* pieces;
}
