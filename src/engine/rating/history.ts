import { BEGINNING, type Game } from '../game.js';
import type { Work } from '../work.js';
import { commonPrefixLength, finish } from '../work.js';
import { type RatedGame, ratedSide } from './rated-game.js';
import { Ratings } from './ratings.js';
import type { Rule } from './rule.js';
import { copyCursor, GAMES_PER_PAUSE, isAhead, type ReplayCursor, Timeline } from './timeline.js';
import type { Turn } from './turns.js';

export type { RatedGame, RatedSide } from './rated-game.js';
export type { Turn } from './turns.js';

/** `before` holds the ratings that the game was played at, and only until the visitor returns. */
type Visitor<G> = (game: G, before: Ratings, index: number) => void;

const MOST_BOOKMARKS = 4;
/** A checkpoint is kept after resets and changes of rule have updated this many standings. */
const UPDATES_PER_CHECKPOINT = 30_000;

/**
 * A ladder's games and turns in order, and the ratings at any moment. Nothing is stored for a single game:
 * it is replayed from the nearest checkpoint. Ratings that it hands out never change.
 */
export class History<G extends Game = Game> {
  private readonly timeline: Timeline<G>;
  private checkpoints: ReplayCursor[];
  /** The positions last asked for. The next request is usually a little later, and replays only the games between. */
  private bookmarks: ReplayCursor[] = [];
  /** Checkpoints just after a turn, for where there are many turns to few games. All others stand just after a game. */
  private turnCheckpoints: ReplayCursor[] = [];
  private head: ReplayCursor;
  private latest: { ratings: Ratings; from: number; until: number } | null = null;
  private lastAround: { index: number; game: G; before: Ratings; after: Ratings } | undefined;

  private constructor(
    /** The rule at the beginning. */
    readonly rule: Rule,
    private readonly list: G[],
    readonly turns: readonly Turn[],
  ) {
    this.timeline = new Timeline(list, turns);
    this.head = { ratings: new Ratings(rule), games: 0, turns: 0, fullUpdates: 0 };
    this.checkpoints = [copyCursor(this.head)];
  }

  /** Takes over `games`, which are in rating order. What `earlier` replayed of the very same objects is reused. */
  static *build<G extends Game>(rule: Rule, games: G[], turns: Turn[], earlier?: History<G>): Work<History<G>> {
    const history = new History(rule, games, turns);
    const { timeline } = history;
    const keep = (cursor: ReplayCursor): void => history.keepTurnCheckpoint(cursor);
    if (earlier?.rule === rule) history.resumeFrom(earlier);
    while (history.head.games < games.length) {
      yield* timeline.applyTurns(history.head, games[history.head.games]!.at, keep);
      yield* timeline.replayBatch(history.head, games.length);
      history.keepCheckpoint();
      yield history.head.games / games.length;
    }
    if (history.head.turns < turns.length) yield* timeline.applyTurns(copyCursor(history.head), Infinity, keep);
    return history;
  }

  get games(): readonly G[] {
    return this.list;
  }

  /** The game must be no earlier than the last one. */
  append(game: G): void {
    this.turnCheckpoints = this.turnCheckpoints.filter((cursor) => this.leadsTo(cursor, this.list.length, game.at));
    const start = this.nearest(this.list.length, game.at);
    if (start !== this.head) this.head = copyCursor(start);
    this.list.push(game);
    this.timeline.replay(this.head, this.list.length);
    this.keepCheckpoint();
    this.latest = null;
  }

  /** The number of games played before a time. */
  indexAt(time: number): number {
    return this.timeline.indexAt(time);
  }

  /** The ratings after every game, turn and period's end up to and including a time. */
  at(time: number): Ratings {
    if (this.latest && this.latest.from <= time && time < this.latest.until) {
      // Where time alone changes what ratings say, those that were handed out must keep theirs.
      if (this.latest.ratings.system.ages) this.latest.ratings = this.latest.ratings.clone();
      this.latest.ratings.advance(time);
      return this.latest.ratings;
    }
    const cursor = this.seek(this.indexAt(Math.floor(time) + 1), time);
    this.timeline.advance(cursor, time);
    if (cursor.games === this.list.length) {
      const until = Math.min(cursor.ratings.periodEndsAt, this.timeline.nextTurnAt(cursor));
      this.latest = { ratings: cursor.ratings, from: time, until };
    }
    return cursor.ratings;
  }

  /** The ratings as a span of time ends: without the games and turns at `time`, but after a period that ends then. */
  before(time: number): Ratings {
    const cursor = this.seek(this.indexAt(time), time - 1);
    this.timeline.advance(cursor, time - 1);
    cursor.ratings.advance(time);
    return cursor.ratings;
  }

  ruleAt(time: number): Rule {
    const change = this.turns.findLast((turn) => turn.type === 'rule' && turn.at <= time);
    return change?.type === 'rule' ? change.rule : this.rule;
  }

  /** The time from which ratings have been in the scale that they have just before `time`. */
  sameScaleSince(time: number): number {
    let scale = this.rule.scale;
    let since = BEGINNING;
    for (const turn of this.turns) {
      if (turn.type !== 'rule' || turn.at >= time || turn.rule.scale === scale) continue;
      scale = turn.rule.scale;
      since = turn.at + 1;
    }
    return since;
  }

  /** The ratings just before a game, and just after it. */
  around(index: number): { game: G; before: Ratings; after: Ratings } {
    const game = this.list[index];
    if (!game) throw new RangeError(`There is no game at index ${index}.`);
    // A game's message asks twice: for its arithmetic, and for a remark.
    if (this.lastAround?.index === index) return this.lastAround;
    const cursor = this.seek(index, game.at);
    this.timeline.advance(cursor, game.at);
    const after = cursor.ratings.clone();
    after.play(game);
    this.lastAround = { index, game, before: cursor.ratings, after };
    return this.lastAround;
  }

  /** The arithmetic of one game. */
  rated(index: number): RatedGame {
    const { game, before, after } = this.around(index);
    const { rule } = before;
    const cutShortAt = this.turns.find((turn) => turn.at > game.at && turn.type !== 'seed')?.at ?? Infinity;
    const periodEndsAt = rule.period === 'game' ? null : Math.min(after.periodEndsAt, cutShortAt);
    const moments = { before, after, closing: periodEndsAt === null ? null : this.at(periodEndsAt - 1) };
    const white = ratedSide(game, game.white, moments);
    const black = ratedSide(game, game.black, moments);
    return { rule, edge: game.neutral ? 0 : rule.edge, periodEndsAt, white, black };
  }

  /** Replays up to a game in paced steps, so that `at`, `before` and `rated` then answer at once for that moment. */
  *prepare(index: number): Work<void> {
    const start = this.nearest(index);
    if (start.games >= index) return;
    const cursor = copyCursor(start);
    while (cursor.games < index) {
      yield* this.timeline.replayBatch(cursor, index);
      yield;
    }
    this.bookmark(cursor, start);
  }

  /** Visits the games from `from` up to, but without, `to`. */
  *walk(from: number, to: number, visit: Visitor<G>): Work<void> {
    const cursor = copyCursor(this.nearest(from));
    while (cursor.games < to) {
      const index = cursor.games;
      const game = this.list[index]!;
      if (game.at >= cursor.ratings.periodEndsAt) yield* this.timeline.endPeriod(cursor);
      this.timeline.advance(cursor, game.at);
      if (index >= from) visit(game, cursor.ratings, index);
      cursor.ratings.play(game);
      cursor.games++;
      if (cursor.games % GAMES_PER_PAUSE === 0) yield Math.max(0, index - from) / (to - from || 1);
    }
  }

  /** It does not pause, as games may be appended to `earlier` meanwhile. */
  private resumeFrom(earlier: History<G>): void {
    const games = finish(commonPrefixLength(this.list, earlier.list));
    const turns = finish(commonPrefixLength(this.turns, earlier.turns));
    const isValid = (cursor: ReplayCursor): boolean => {
      if (cursor.games === 0) return true;
      if (cursor.games > games || cursor.turns > turns) return false;
      // A new turn may come before games that the cursor has already replayed.
      return this.timeline.nextTurnAt(cursor) > this.list[cursor.games - 1]!.at;
    };
    this.checkpoints = earlier.checkpoints.filter(isValid);
    this.bookmarks = earlier.bookmarks.filter(isValid);
    this.head = copyCursor(isValid(earlier.head) && earlier.head.games > 0 ? earlier.head : this.checkpoints.at(-1)!);
    this.turnCheckpoints = earlier.turnCheckpoints.filter((cursor) => cursor.games < this.head.games);
  }

  private keepCheckpoint(): void {
    const { head } = this;
    // Spaced by the number of players, so that all checkpoints together stay small beside the games.
    const spacing = Math.max(2048, 8 * head.ratings.size);
    if (head.games - this.checkpoints.at(-1)!.games >= spacing) this.checkpoints.push(copyCursor(head));
  }

  private keepTurnCheckpoint(cursor: ReplayCursor): void {
    const fullUpdates = cursor.fullUpdates - (this.turnCheckpoints.at(-1)?.fullUpdates ?? 0);
    // Each holds a standing for every player, so they are never closer than eight full updates.
    if (fullUpdates >= 8 && fullUpdates * cursor.ratings.size >= UPDATES_PER_CHECKPOINT)
      this.turnCheckpoints.push(copyCursor(cursor));
  }

  /** Whether a turn's checkpoint lies on the way to a time by which `index` games had been played. */
  private leadsTo({ games, turns }: ReplayCursor, index: number, time: number): boolean {
    return games < index || (games === index && this.turns[turns - 1]!.at <= time);
  }

  private nearest(index: number, time = -Infinity): ReplayCursor {
    const afterGames = index >= this.head.games ? [this.head] : [...this.checkpoints, ...this.bookmarks];
    const afterTurn = this.turnCheckpoints.findLast((cursor) => this.leadsTo(cursor, index, time));
    const known = afterGames.filter(({ games }) => games <= index).concat(afterTurn ?? []);
    return known.reduce((best, cursor) => (isAhead(cursor, best) ? cursor : best));
  }

  private seek(index: number, time: number): ReplayCursor {
    const start = this.nearest(index, time);
    const cursor = copyCursor(start);
    this.timeline.replay(cursor, index);
    if (start.games < index) this.bookmark(copyCursor(cursor), start);
    return cursor;
  }

  private bookmark(cursor: ReplayCursor, start: ReplayCursor): void {
    const others = this.bookmarks.filter((each) => each !== start || cursor.games - start.games > GAMES_PER_PAUSE);
    this.bookmarks = [...others, cursor].slice(-MOST_BOOKMARKS);
  }
}
