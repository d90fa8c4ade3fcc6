import { createHash } from 'node:crypto';

/** A short text that changes when the data does. */
export const digestOf = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 12);
