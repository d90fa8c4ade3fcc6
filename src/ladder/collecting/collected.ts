import type { Parts } from '../parts.js';

/** What the journal keeps about collecting games from the sites. */
export class Collected {
  constructor(readonly parts: Parts) {}
}
