// Ratings as files write them.
import { type GameRatings, isRating } from '../engine/forecast/site-rating.js';
import { numberIn } from './results.js';
import { cellWords, wholeMatcher } from './words/words.js';

export interface WrittenRating {
  readonly rating: number;
  readonly provisional: boolean;
}

const THOUSANDS = /^(\d)[.,'’\s](\d{3}(?:[.,]\d+)?)$/;
// A mark for a provisional one may follow, and a count: DWZ is written as 1650-45, and US Chess has 1650/12 and 1650P12.
const RATING = /^(\d{1,4}(?:[.,]\d+)?) ?(?:%|([?*]|[p/] ?\d*)|[-–] ?\d+|[ekan])?$/i;

/** Whether a cell says that someone has no rating. */
export const isUnrated = wholeMatcher(
  cellWords('friendly', 'nobody'),
  String.raw`unr\.?|nr|n/?a|new|0(?:[.,]0+)?|[-–—?]*`,
);

export function ratingIn(text: string): WrittenRating | undefined {
  const tidy = text.slice(0, 20).normalize('NFKC').replace(THOUSANDS, '$1$2');
  const [, figure = tidy, mark] = RATING.exec(tidy) ?? [];
  const rating = numberIn(figure) ?? 0;
  return rating > 0 ? { rating, provisional: mark !== undefined } : undefined;
}

/** Only one on Elo's scale, unlike a rank or a change of rating. */
export function eloIn(text = ''): WrittenRating | undefined {
  const written = ratingIn(text);
  return written && isRating(written.rating) ? written : undefined;
}

/** Undefined if neither player has one. */
export function gameRatings(
  whiteText: string | undefined,
  blackText: string | undefined,
  origin: Pick<GameRatings, 'site' | 'speed'>,
): GameRatings | undefined {
  const white = eloIn(whiteText);
  const black = eloIn(blackText);
  if (!white && !black) return undefined;
  return {
    ...origin,
    white: white?.rating,
    black: black?.rating,
    whiteProvisional: white?.provisional || undefined,
    blackProvisional: black?.provisional || undefined,
  };
}
