import type { Inflation } from '../engine/inflation.js';
import type { Rule } from '../engine/rule.js';
import { showChange, showRating } from './rating.js';

export function inflationLine({ before, after }: Inflation, rule: Rule): string {
  return `**Inflation:** the average is ${showRating(rule, after)}, ${showChange(rule, after - before)}.`;
}
