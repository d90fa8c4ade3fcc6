import type { Parts } from '../parts.js';

/** How players appear on the web pages. */
export class Publishing {
  constructor(readonly parts: Parts) {}
}
