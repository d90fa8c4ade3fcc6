// What is kept of a file while a moderator looks at its preview, or answers a question about it.

import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { DATE_ORDERS, GAME_ORDERS } from '../../formats/file.js';
import { SETTLING_OPTIONS } from '../../formats/question.js';
import { CHANGED_ROWS, RATING_USES, WHOSE_GAMES } from '../../ladder/imports/plan.js';
import type { Text } from '../../text/text.js';

const optionalString = z.string().optional();
/** Only the bot writes a draft, so what it says needs no check. */
const textSchema = z.custom<Text>();

export const optionsSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  order: z.enum(GAME_ORDERS).optional(),
  players: z.enum(WHOSE_GAMES).optional(),
  changed: z.enum(CHANGED_ROWS).optional(),
  ratings: z.enum(RATING_USES).optional(),
  columns: optionalString,
  results: optionalString,
  sheet: optionalString,
  played: optionalString,
  encoding: optionalString,
  speeds: optionalString,
  variant: optionalString,
});
export type ImportOptions = z.infer<typeof optionsSchema>;

const questionSchema = z.object({
  option: z.enum(SETTLING_OPTIONS),
  text: textSchema,
  choices: z.array(z.object({ label: textSchema, value: z.string() })).readonly(),
});

export const draftSchema = z.object({
  names: z.array(z.string()).default([]),
  /** Missing until the file has been read, and in a draft that an earlier release packed in its own way. */
  games: z
    .object({ pages: z.array(z.string()) })
    .optional()
    .catch(undefined),
  seeds: z.array(z.object({ player: z.int(), rating: z.number(), games: z.int().optional() })).default([]),
  unplayed: z.array(z.object({ player: z.int(), event: z.string(), score: z.literal([0.5, 1]) })).default([]),
  format: z.enum(['CSV', 'xlsx', 'PGN', 'TRF']).optional(),
  /** How the file was understood, for the preview. */
  reading: textSchema.default(''),
  options: optionsSchema.default({}),
  questions: z.array(questionSchema).readonly().default([]),
  /** Only while an answer may have it read again. */
  file: optionalString,
});
export type ImportDraft = z.infer<typeof draftSchema>;

export const packFile = async (bytes: Buffer): Promise<string> =>
  (await promisify(gzip)(bytes, { level: 3 })).toString('base64');

export const unpackFile = (packed: string): Promise<Buffer> => promisify(gunzip)(Buffer.from(packed, 'base64'));
