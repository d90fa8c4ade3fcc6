// What is kept of a file while a moderator looks at its preview, or answers a question about it.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { DATE_ORDERS, GAME_ORDERS } from '../../formats/file.js';
import { SETTLING_OPTIONS } from '../../formats/question.js';
import { CHANGED_ROWS, WHOSE_GAMES } from '../../ladder/imports/imports.js';

const text = z.string().optional();

export const optionsSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  order: z.enum(GAME_ORDERS).optional(),
  players: z.enum(WHOSE_GAMES).optional(),
  changed: z.enum(CHANGED_ROWS).optional(),
  columns: text,
  results: text,
  sheet: text,
  played: text,
  encoding: text,
  speeds: text,
  variant: text,
});
export type ImportOptions = z.infer<typeof optionsSchema>;

const questionSchema = z.object({
  option: z.enum(SETTLING_OPTIONS),
  text: z.string(),
  choices: z.array(z.object({ label: z.string(), value: z.string() })).readonly(),
});

export const draftSchema = z.object({
  names: z.array(z.string()).default([]),
  games: z.array(z.string()).default([]),
  format: z.enum(['CSV', 'xlsx', 'PGN', 'TRF']).optional(),
  /** How the file was understood, for the preview. */
  reading: z.string().default(''),
  options: optionsSchema.default({}),
  questions: z.array(questionSchema).readonly().default([]),
  /** Only while an answer may have it read again. */
  file: text,
});
export type ImportDraft = z.infer<typeof draftSchema>;

export const packFile = async (bytes: Buffer): Promise<string> =>
  (await promisify(gzip)(bytes, { level: 3 })).toString('base64');

export const unpackFile = (packed: string): Promise<Buffer> => promisify(gunzip)(Buffer.from(packed, 'base64'));
