import type { Parts } from '../parts.js';

/** The ratings that came with games and proved accounts. */
export class SiteRatings {
  constructor(readonly parts: Parts) {}
}
