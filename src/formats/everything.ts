// A whole ladder in one file: its journal as gzipped lines of JSON. The first line says what the file is, and
// each other is an entry or, to keep lines short, more facts or details of the entry before.

import { Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { chunks } from '../engine/lists.js';
import { sizeOf } from '../ladder/fact-kinds.js';
import { type Entry, entrySchema, FORMAT } from '../ladder/facts.js';
import type { JournalPart } from '../ladder/imports/inspection.js';
import { refuse } from '../ladder/refusal.js';
import { upgrade } from '../ladder/upgrade.js';
import { giveWay } from '../paced.js';
import { code, t } from '../text/text.js';

const KIND = 'club-ladder';
const DETAILS_A_LINE = 2000;
const LONGEST_LINE = 2 * 2 ** 20;
/** Checking a line is one step, so this bounds how long that takes. A batch of games is the largest, at 60,000. */
const MOST_VALUES = 100_000;
/** Facts and details that are stored in one write. */
const PAGE = 1000;
const ENTRIES_A_PAGE = 100;

const labelSchema = z.object({ kind: z.literal(KIND), format: z.int(), server: z.string(), name: z.string().max(100) });
const continuationSchema = entrySchema.pick({ facts: true, details: true });
const formatSchema = z.object({ format: z.int() });

export type ExportLabel = Pick<z.infer<typeof labelSchema>, 'server' | 'name'>;

export const isGzipped = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function* linesOf({ once, facts, details, ...rest }: Entry): Generator<unknown> {
  const size = facts.reduce((sum, fact) => sum + sizeOf(fact), details.length);
  const isLarge = size > DETAILS_A_LINE || facts.some((fact) => fact.type === 'batch');
  yield isLarge ? { ...rest, facts: [], details: [] } : { ...rest, facts, details };
  if (!isLarge) return;
  for (const fact of facts) yield { facts: [fact], details: [] };
  for (const some of chunks(details, DETAILS_A_LINE)) yield { facts: [], details: some };
}

export async function* writeEverything(label: ExportLabel, pages: AsyncIterable<Entry[]>): AsyncGenerator<Buffer> {
  async function* text(): AsyncGenerator<string> {
    let piece = `${JSON.stringify({ kind: KIND, format: FORMAT, ...label })}\n`;
    for await (const page of pages) {
      for (const line of page.flatMap((entry) => [...linesOf(entry)])) {
        piece += `${JSON.stringify(line)}\n`;
        if (piece.length < 2 ** 16) continue;
        yield piece;
        piece = '';
      }
    }
    yield piece;
  }
  const source = Readable.from(text(), { objectMode: false });
  const gzip = createGzip();
  source.on('error', (error) => gzip.destroy(error));
  try {
    yield* source.pipe(gzip);
  } finally {
    source.destroy();
  }
}

async function* unpacked(bytes: Uint8Array): AsyncGenerator<Buffer> {
  try {
    yield* createGunzip({ chunkSize: 2 ** 16 }).end(bytes);
  } catch {
    refuse(t('This file is damaged or cut short. Download or export it again.'));
  }
}

async function* valuesIn(server: string, bytes: Uint8Array): AsyncGenerator<unknown> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of unpacked(bytes)) {
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines.map(parsed);
    if (rest.length > LONGEST_LINE) break;
    await giveWay(server);
  }
  // A last line that is cut short, or far too long, is no value.
  if (rest) yield undefined;
}

function parsed(line: string): unknown {
  if (line.length > MOST_VALUES && line.split(',', MOST_VALUES + 1).length > MOST_VALUES) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Whose ladder this is. It refuses any other file, and one that is damaged or unpacks to too much. */
export async function labelOf(server: string, bytes: Uint8Array, mostMiB: number): Promise<ExportLabel> {
  const values = valuesIn(server, bytes);
  const label = labelSchema.safeParse((await values.next()).value).data;
  await values.return(undefined);
  if (!label)
    refuse(
      t('This file is compressed, and is not an {everything} export. Unpack it first.', {
        everything: code('everything'),
      }),
    );
  if (label.format > FORMAT) refuse(t('A newer club-ladder wrote this file. Ask whoever hosts the bot to upgrade it.'));
  let size = 0;
  for await (const chunk of unpacked(bytes)) {
    size += chunk.length;
    if (size > mostMiB * 2 ** 20)
      refuse(t('This file unpacks to more than {mostMiB, number} MiB, the limit.', { mostMiB }));
  }
  return label;
}

/** The lines after the label of a file that `labelOf` has accepted, in today's format. */
export async function* journalPartsOf(server: string, bytes: Uint8Array): AsyncGenerator<JournalPart> {
  let number = 0;
  let format = FORMAT;
  for await (const value of valuesIn(server, bytes)) {
    number++;
    if (number === 1) continue;
    const own = formatSchema.safeParse(value).data?.format;
    format = own ?? format;
    const isContinuation = own === undefined && number > 2;
    const schema = isContinuation ? continuationSchema : entrySchema;
    const part = schema.safeParse(upgrade(value, format)).data;
    if (!part)
      refuse(
        t('This export is damaged, or holds more than a ladder can: its line {number} is not understood.', { number }),
      );
    yield part;
  }
}

/** Its entries, in pages that a journal can store at once. */
export async function* entriesOf(server: string, bytes: Uint8Array): AsyncGenerator<Entry[]> {
  let page: Entry[] = [];
  let size = 0;
  for await (const part of journalPartsOf(server, bytes)) {
    if ('at' in part && (size >= PAGE || page.length === ENTRIES_A_PAGE)) {
      yield page;
      page = [];
      size = 0;
    }
    // An export has no requests' ids.
    if ('at' in part) page.push({ ...part, once: undefined });
    else extend(page.at(-1), part);
    size += part.facts.length + part.details.length;
  }
  if (page.length) yield page;
}

function extend(entry: Entry | undefined, { facts, details }: JournalPart): void {
  for (const fact of facts) entry?.facts.push(fact);
  for (const detail of details) entry?.details.push(detail);
}
