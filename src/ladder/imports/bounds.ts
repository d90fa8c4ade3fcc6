// What a single fact or detail in a file may hold: all that a command can write, and not much more.

import { IANAZone } from 'luxon';
import { z } from 'zod';
import { BEGINNING } from '../../engine/game.js';
import type { Detail, Fact, FactOf } from '../facts.js';
import { SITE_KEYS } from '../games/links.js';

const text = (most: number): z.ZodType => z.string().max(most).nullish();
const list = (most: number): z.ZodType => z.array(z.unknown()).max(most);
const between = (least: number, most: number): z.ZodType => z.number().min(least).max(most).optional();
const name = text(400);
const time = between(BEGINNING, -BEGINNING);
const rating = between(-10_000, 10_000);

const settings = z
  .object({
    timeZone: z.string().refine((zone) => IANAZone.isValidZone(zone)),
    sides: z.object({ white: text(100), black: text(100) }).nullable(),
    idleDays: between(1, 3650),
    weekly: z.object({ channel: name, time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/) }),
    siteGames: z.object({ variant: text(100), speeds: z.array(text(100)).max(20) }),
    seasonEnd: z.object({ at: between(0, Date.UTC(10_001, 0)) }).nullable(),
    championRole: name,
    boardChannel: name,
    logChannel: name,
  })
  .partial();

const hasEvenColumns = ({ at, white, black, score, neutral, event }: FactOf<'batch'>): boolean =>
  [white, black, score, neutral, event].every((column) => column.length === at.length);

const FACTS: Partial<Record<Fact['type'], z.ZodType>> = {
  open: z.object({ settings }),
  settings: z.object({ changes: settings }),
  placing: z.object({ changed: list(4) }),
  game: z.object({ channel: name }),
  batch: z.custom<FactOf<'batch'>>().refine(hasEvenColumns),
  seed: z.object({
    at: time,
    rating,
    under: z.object({ start: rating }).optional(),
    games: between(0, 1_000_000),
    juniorUntil: time,
  }),
  round: z.object({ boards: list(100) }),
  mark: z.object({ name, value: z.union([time, text(100_000)]) }),
  trouble: z.object({ text: text(1000) }),
};

const DETAILS: Record<Detail['type'], z.ZodType> = {
  person: z.object({ name, account: name }),
  handle: z.object({ site: z.enum(SITE_KEYS), handle: name, siteId: name }),
  barred: z.object({ fingerprint: name }),
  link: z.object({
    link: z
      .string()
      .max(2500)
      .regex(/^https?:\/\/[^\s<>]+$/),
  }),
  reason: z.object({ about: list(1000), text: text(4000) }),
  event: z.object({ name }),
  season: z.object({ start: time, name }),
};

export const isFactInBounds = (fact: Fact): boolean => FACTS[fact.type]?.safeParse(fact).success ?? true;

export const isDetailInBounds = (detail: Detail): boolean => DETAILS[detail.type].safeParse(detail).success;
