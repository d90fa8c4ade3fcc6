import type { Game } from '../game.js';
import type { Work } from '../work.js';
import type { Ratings } from './ratings.js';
import type { Turn } from './turns.js';

export const GAMES_PER_PAUSE = 1024;

/** A position in the replay: the ratings after so many games and turns. */
export interface ReplayCursor {
  readonly ratings: Ratings;
  games: number;
  turns: number;
  /** How many of those turns were resets or changes of rule, which touch every player. */
  fullUpdates: number;
}

export const copyCursor = ({ ratings, games, turns, fullUpdates }: ReplayCursor): ReplayCursor => ({
  ratings: ratings.clone(),
  games,
  turns,
  fullUpdates,
});
export const isAhead = (one: ReplayCursor, other: ReplayCursor): boolean =>
  one.games === other.games ? one.turns > other.turns : one.games > other.games;

/** Games and turns in order, and how a cursor moves along them. */
export class Timeline<G extends Game> {
  constructor(
    readonly games: readonly G[],
    readonly turns: readonly Turn[],
  ) {}

  /** The number of games played before a time. */
  indexAt(time: number): number {
    let low = 0;
    let high = this.games.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.games[middle]!.at < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  nextTurnAt(cursor: ReplayCursor): number {
    return this.turns[cursor.turns]?.at ?? Infinity;
  }

  /** Replays a few games. It stops short of a turn or a period's end, which can be long work in itself. */
  *replayBatch(cursor: ReplayCursor, to: number): Work<void> {
    const { at } = this.games[cursor.games]!;
    yield* this.applyTurns(cursor, at);
    if (at >= cursor.ratings.periodEndsAt) yield* this.endPeriod(cursor);
    const pauseAt = Math.min(cursor.ratings.periodEndsAt, this.nextTurnAt(cursor));
    this.replay(cursor, Math.min(to, cursor.games + GAMES_PER_PAUSE, this.indexAt(pauseAt)));
  }

  /** Takes the turns up to a time, with a pause after each. */
  *applyTurns(cursor: ReplayCursor, time: number, afterEach?: (cursor: ReplayCursor) => void): Work<void> {
    for (let turn = this.turns[cursor.turns]; turn && turn.at <= time; turn = this.turns[cursor.turns]) {
      if (turn.at >= cursor.ratings.periodEndsAt) yield* this.endPeriod(cursor);
      this.applyTurn(cursor);
      afterEach?.(cursor);
      yield;
    }
  }

  private applyTurn(cursor: ReplayCursor): void {
    const turn = this.turns[cursor.turns]!;
    cursor.ratings.take(turn);
    cursor.turns++;
    if (turn.type !== 'seed') cursor.fullUpdates++;
  }

  *endPeriod(cursor: ReplayCursor): Work<void> {
    this.advance(cursor, cursor.ratings.periodEndsAt - 1);
    yield* cursor.ratings.endingPeriod();
  }

  replay(cursor: ReplayCursor, to: number): void {
    let nextTurnAt = this.nextTurnAt(cursor);
    for (let index = cursor.games; index < to; index++) {
      const game = this.games[index]!;
      if (nextTurnAt <= game.at) {
        this.advance(cursor, game.at);
        nextTurnAt = this.nextTurnAt(cursor);
      }
      cursor.ratings.play(game);
    }
    cursor.games = to;
  }

  /** Lets time pass, with the turns and the period's end that it brings. */
  advance(cursor: ReplayCursor, time: number): void {
    while (cursor.turns < this.turns.length && this.turns[cursor.turns]!.at <= time) {
      this.applyTurn(cursor);
    }
    cursor.ratings.advance(time);
  }
}
