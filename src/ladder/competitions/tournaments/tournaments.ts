import type { Parts } from '../../parts.js';

/** The tournaments, running and finished. */
export class Tournaments {
  constructor(readonly parts: Parts) {}
}
