// Each open ladder's forecaster, and what other commands ask of it.

import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Odds, withDraw } from '../engine/forecast/odds.js';
import { Track } from '../engine/forecast/track.js';
import { biggestUpset } from '../engine/forecast/upset.js';
import type { History } from '../engine/rating/history.js';
import { toPoints } from '../engine/rating/scale.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { mayBeRanked } from '../ladder/standings.js';
import { paced } from '../paced.js';
import { percent } from '../views/figures.js';
import { LEAST_GAMES_FOR_HABITS, showHabits } from '../views/habits.js';
import { showUpset } from '../views/odds.js';
import type { Context } from './core/context.js';

type Listener = (share: number) => void;
type LadderTrack = Track<LadderGame>;
type Reader<T> = (track: LadderTrack, history: History<LadderGame>) => T | Promise<T>;

const MOST_BYTES = 64 * 2 ** 20;
const HABITS_PATIENCE_MS = 2000;

// A forecaster goes when the store closes its ladder, or when others have been used more lately and fill the room.
const keepers = new WeakMap<Ladder, Keeper>();
const lately = new LRUCache<WeakRef<Keeper>, true>({
  maxSize: MOST_BYTES,
  dispose: (_, keeper) => keeper.deref()?.forget(),
});

class Keeper {
  #track: LadderTrack | undefined;
  /** Readers take turns, so the first pays for a rebuild and the others find it done. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Set<Listener>();
  readonly #self = new WeakRef(this);

  constructor(readonly ladder: Ladder) {}

  forget(): void {
    this.#track = undefined;
  }

  read<T>(reader: Reader<T>, onProgress: Listener): Promise<T> {
    this.#waiting.add(onProgress);
    const answer = this.#queue.then(async () => {
      const { track, history } = await paced(this.#catchUp(), (share) => {
        for (const listener of this.#waiting) listener(share);
      }).finally(() => this.#waiting.delete(onProgress));
      // The cache takes a new size only for a new entry.
      lately.delete(this.#self);
      this.#track = track;
      // The largest are the dearest to rebuild, so two of them fit beside the rest, whatever their size.
      lately.set(this.#self, true, { size: Math.min(track.bytes, Math.floor(MOST_BYTES / 3)) });
      return reader(track, history);
    });
    // The asker hears of a failure; the next in line should not.
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Starts over from where they part whenever the ladder's past changes under it. */
  *#catchUp(): Work<{ track: LadderTrack; history: History<LadderGame> }> {
    const { ladder } = this;
    for (let track = this.#track; ; ) {
      const { history, settings } = ladder;
      if (track?.firstMove !== settings.firstMove) track = new Track(settings.firstMove);
      for (const share of track.follow(history)) {
        yield share;
        if (ladder.history !== history) break;
      }
      if (ladder.history === history) return { track, history };
    }
  }
}

/** Reads the forecaster once it is up to date. Writes to the ladder never wait for this. */
export function withTrack<T>(ladder: Ladder, reader: Reader<T>, onProgress: Listener = () => {}): Promise<T> {
  const keeper = keepers.get(ladder) ?? new Keeper(ladder);
  keepers.set(ladder, keeper);
  return keeper.read(reader, onProgress);
}

/** White's odds. A player without a number yet is `undefined`. */
export function oddsOf(
  ladder: Ladder,
  game: { white: number | undefined; black: number | undefined; neutral: boolean },
  now: number,
): Promise<Odds> {
  return withTrack(ladder, ({ forecaster }) => {
    const { white = forecaster.size, black = forecaster.size, neutral } = game;
    const { odds } = forecaster.forecast(white, black, neutral, now);
    return ladder.settings.draws ? odds : withDraw(odds, 0);
  });
}

/** Estimated strengths in rating points, with the club's centre at the start rating. Newcomers have one too. */
export function strengthsOf(ladder: Ladder, players: readonly number[], now: number): Promise<number[]> {
  const centre = toPoints(ladder.rule, ladder.rule.start);
  return withTrack(ladder, ({ forecaster }) => players.map((player) => centre + forecaster.strength(player, now)));
}

/** A player's draw habit and colour edge, where their games support one. A profile does not wait out a long rebuild. */
export async function habitLines(ladder: Ladder, player: number): Promise<string[]> {
  if (ladder.games.of(player).length < LEAST_GAMES_FOR_HABITS) return [];
  return Promise.race([
    withTrack(ladder, ({ forecaster }) => showHabits(ladder, forecaster.player(player))),
    sleep(HABITS_PATIENCE_MS, ['-# Playing habits are still being worked out; ask again in a minute.'], { ref: false }),
  ]);
}

/** The least likely win from `from` until `to`, if any was a surprise. */
export async function upsetLine(ladder: Ladder, from: number, to: number): Promise<string | undefined> {
  if (ladder.history.indexAt(from) === ladder.history.indexAt(to)) return undefined;
  const upset = await withTrack(ladder, (track, history) => {
    const end = Math.min(track.length, history.indexAt(to));
    return paced(
      biggestUpset(track, history.games, history.indexAt(from), end, (winner) => mayBeRanked(ladder, winner)),
    );
  });
  return upset && showUpset(ladder, upset);
}

export const learning =
  ({ request }: Context): Listener =>
  (share) =>
    request.progress(`Learning from the games: ${percent(share)}`);
