// The fields that facts and details are made of.
// They set no bounds, so that whatever was stored opens. Each kind's `bounds` holds for files.
import { z } from 'zod';

export const timeSchema = z.number();
/** Facts know people only by number: whatever could identify them is a detail, and can be erased. */
export const playerSchema = z.int().nonnegative();
/** The number of a game, or of anything else that is counted from 1. */
export const serialSchema = z.int().positive();
export const eventSchema = z.int().nonnegative();
export const scoreSchema = z.literal([0, 0.5, 1]);

export const schemaOf = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
