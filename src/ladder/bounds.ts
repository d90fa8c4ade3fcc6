// What a field in a file may hold: all that a command can write, and not much more.
import { z } from 'zod';
import { BEGINNING } from '../engine/game.js';

export const textUpTo = (most: number): z.ZodType => z.string().max(most).nullish();
export const listUpTo = (most: number): z.ZodType => z.array(z.unknown()).max(most);
export const numberBetween = (least: number, most: number): z.ZodType => z.number().min(least).max(most).optional();

export const ANY_NAME = textUpTo(400);
export const ANY_TIME = numberBetween(BEGINNING, -BEGINNING);
export const ANY_RATING = numberBetween(-10_000, 10_000);
