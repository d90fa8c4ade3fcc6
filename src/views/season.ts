import type { Rule } from '../engine/rule.js';
import type { Carry } from '../ladder/settings.js';
import { showRating } from './rating.js';

export function showCarry(carry: Carry, rule: Rule): string {
  const start = showRating(rule, rule.start);
  return {
    keep: 'Ratings stay as they are; wins, draws and losses start again.',
    soft: `Every rating moves halfway to ${start}.`,
    fresh: `Everyone starts again at ${start}, with a newcomer's K.`,
  }[carry];
}
