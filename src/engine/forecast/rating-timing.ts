// A rating from after a game gives its result away, so it may forecast only later games.

import type { Score } from '../game.js';
import { clamp } from '../lists.js';
import type { SiteScale } from './site-rating.js';

/** How often a rating has moved the way of its own game's result, if it is from before the game and if from after. */
const AGREEMENT = { before: 0.52, after: 0.85 };
/** As logarithms of the odds on "after". */
const CONVINCING = 4;
const MOST_EVIDENCE = 12;

/** The sites are known. A file without one does not say, so its figures are watched. */
export const isFromAfter = ({ site }: SiteScale, evidence: number): boolean =>
  site === undefined ? evidence > CONVINCING : site === 'chesscom';

/** `change` is how far a player's rating has moved since their last game, and `score` is theirs in this one. */
export function evidenceAfter(evidence: number, change: number, score: Score): number {
  if (change === 0 || score === 0.5) return evidence;
  const { before, after } = AGREEMENT;
  const agrees = Math.sign(change) === Math.sign(score - 0.5);
  const ratio = agrees ? after / before : (1 - after) / (1 - before);
  return clamp(evidence + Math.log(ratio), -MOST_EVIDENCE, MOST_EVIDENCE);
}
