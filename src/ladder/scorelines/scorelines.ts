import type { Parts } from '../parts.js';

/** The scores of games, such as 3-1. */
export class Scorelines {
  constructor(readonly parts: Parts) {}
}
