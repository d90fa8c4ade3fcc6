// Everything here is stored for good. The first change after a release raises FORMAT and adds a step to upgrade.ts.

import { z } from 'zod';
import { COLLECTING_DETAILS, COLLECTING_FACTS } from './collecting/facts.js';
import { COMPETITION_FACTS } from './competitions/facts.js';
import { TOURNAMENT_FACTS } from './competitions/tournaments/facts.js';
import { GAME_DETAILS, GAME_FACTS } from './games/facts.js';
import { IMPORT_FACTS } from './imports/facts.js';
import { NOTE_FACTS } from './notes/facts.js';
import { PEOPLE_DETAILS, PEOPLE_FACTS } from './people/facts.js';
import { PUBLISHING_FACTS } from './publishing/facts.js';
import { RULE_DETAILS, RULE_FACTS } from './rules/facts.js';
import { playerSchema, timeSchema } from './schemas.js';
import { SCORELINE_FACTS } from './scorelines/facts.js';
import { SEASON_DETAILS, SEASON_FACTS } from './seasons/facts.js';
import { SETTING_FACTS } from './settings/facts.js';
import { SITE_RATING_DETAILS } from './site-ratings/facts.js';

export const FORMAT = 2;

const factSchema = z.discriminatedUnion('type', [
  ...SETTING_FACTS,
  ...RULE_FACTS,
  ...GAME_FACTS,
  ...IMPORT_FACTS,
  ...SEASON_FACTS,
  ...PEOPLE_FACTS,
  ...COMPETITION_FACTS,
  ...TOURNAMENT_FACTS,
  ...SCORELINE_FACTS,
  ...COLLECTING_FACTS,
  ...PUBLISHING_FACTS,
  ...NOTE_FACTS,
]);

const detailSchema = z.discriminatedUnion('type', [
  ...PEOPLE_DETAILS,
  ...GAME_DETAILS,
  ...SITE_RATING_DETAILS,
  ...COLLECTING_DETAILS,
  ...RULE_DETAILS,
  ...SEASON_DETAILS,
]);

/** What one command did. It is stored whole or not at all. */
export const entrySchema = z.strictObject({
  format: z.literal(FORMAT),
  /** Later than every entry before it, even if the host's clock goes back. */
  at: timeSchema,
  /** Absent when the bot acted by itself. */
  by: playerSchema.optional(),
  /** The request's id, by which a repeat of it is recognised. */
  once: z.string().optional(),
  facts: z.array(factSchema),
  details: z.array(detailSchema),
});

export type Entry = z.infer<typeof entrySchema>;
export type Fact = z.infer<typeof factSchema>;
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;
export type Detail = z.infer<typeof detailSchema>;
export type DetailOf<Type extends Detail['type']> = Extract<Detail, { type: Type }>;
