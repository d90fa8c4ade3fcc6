import type { Score } from '../game.js';
import type { Odds } from './odds.js';

/** Makes odds of a rating system's expected score, which says nothing of draws, from the club's draws so far. */
export class DrawShare {
  private draws = 0.5;
  private closeness = 2;

  /** Returns the odds as they were before the game. They keep the expected score. */
  learn(expected: number, score: Score): Odds {
    const closeness = 4 * expected * (1 - expected);
    const most = 1.9 * Math.min(expected, 1 - expected);
    const draw = Math.min(most, (closeness * this.draws) / this.closeness);
    this.closeness += closeness;
    this.draws += Number(score === 0.5);
    return { win: expected - draw / 2, draw, loss: 1 - expected - draw / 2 };
  }
}
