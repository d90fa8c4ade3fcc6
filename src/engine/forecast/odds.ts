import type { Score } from '../game.js';

/** The chances of the three results, which add up to 1. In a game they are White's. */
export interface Odds {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export const chanceOf = (odds: Odds, score: Score): number =>
  score === 1 ? odds.win : score === 0 ? odds.loss : odds.draw;

export const meanScore = (odds: Odds): number => odds.win + odds.draw / 2;

/** The variance of the score. */
export const scoreVariance = (odds: Odds): number => odds.win + odds.draw / 4 - meanScore(odds) ** 2;

/** Odds in these proportions. */
export function inProportion(win: number, draw: number, loss: number): Odds {
  const total = win + draw + loss;
  return { win: win / total, draw: draw / total, loss: loss / total };
}

/** The same game from the other side of the board. */
export const reversed = ({ win, draw, loss }: Odds): Odds => ({ win: loss, draw, loss: win });

/** Sets the chance of a draw, and keeps the other two in proportion. */
export function withDraw({ win, loss }: Odds, draw: number): Odds {
  const scale = (1 - draw) / (win + loss);
  return { win: win * scale, draw, loss: loss * scale };
}

/** A mixture, in which the other odds have this share. */
export const blended = (one: Odds, other: Odds, share: number): Odds => ({
  win: one.win + share * (other.win - one.win),
  draw: one.draw + share * (other.draw - one.draw),
  loss: one.loss + share * (other.loss - one.loss),
});
