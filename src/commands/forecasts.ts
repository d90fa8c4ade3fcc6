// Each open ladder's forecaster, and what other commands ask of it.
import { type Odds, withDraw } from '../engine/forecast/odds.js';
import { Track } from '../engine/forecast/track.js';
import { biggestUpset } from '../engine/forecast/upset.js';
import type { History } from '../engine/history.js';
import { toPoints } from '../engine/scale.js';
import type { Work } from '../engine/work.js';
import type { LadderGame } from '../ladder/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { paced } from '../paced.js';
import { percent } from '../views/figures.js';
import { showHabits } from '../views/habits.js';
import { showUpset } from '../views/odds.js';
import type { Context } from './core/context.js';

type Listener = (share: number) => void;

interface Kept {
  track: Track<LadderGame>;
  /** Readers take turns, so the first pays for a rebuild and the others find it done. */
  queue: Promise<unknown>;
  readonly waiting: Set<Listener>;
}

// A forecaster lives as long as the store keeps its ladder open.
const kept = new WeakMap<Ladder, Kept>();

/** Ends only when the track has every game that the ladder has at that moment. */
function* catchUp(ladder: Ladder, state: Kept): Work<History<LadderGame>> {
  for (;;) {
    const { history, settings } = ladder;
    if (state.track.firstMove !== settings.firstMove) state.track = new Track(settings.firstMove);
    for (const share of state.track.follow(history)) {
      yield share;
      if (ladder.history !== history) break;
    }
    if (ladder.history === history) return history;
  }
}

/** Reads the forecaster once it is up to date. Writes to the ladder never wait for this. */
export function withTrack<T>(
  ladder: Ladder,
  read: (track: Track<LadderGame>, history: History<LadderGame>) => T | Promise<T>,
  onProgress?: Listener,
): Promise<T> {
  const state: Kept = kept.get(ladder) ?? {
    track: new Track(ladder.settings.firstMove),
    queue: Promise.resolve(),
    waiting: new Set(),
  };
  kept.set(ladder, state);
  if (onProgress) state.waiting.add(onProgress);
  const answer = state.queue.then(async () => {
    const history = await paced(catchUp(ladder, state), (share) => {
      for (const listener of state.waiting) listener(share);
    });
    if (onProgress) state.waiting.delete(onProgress);
    return read(state.track, history);
  });
  // The asker hears of a failure; the next in line should not.
  state.queue = answer.catch(() => {});
  return answer;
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

/** A player's draw habit and colour edge, where their games support one. */
export const habitLines = (ladder: Ladder, player: number): Promise<string[]> =>
  withTrack(ladder, ({ forecaster }) => showHabits(ladder, player, forecaster.player(player)));

/** The least likely win from `from` until `to`, if any was a surprise. */
export const upsetLine = (ladder: Ladder, from: number, to: number): Promise<string | undefined> =>
  withTrack(ladder, async (track, history) => {
    const end = Math.min(track.length, history.indexAt(to));
    const upset = await paced(biggestUpset(track, history.games, history.indexAt(from), end));
    return upset && showUpset(ladder, upset);
  });

export const learning =
  ({ request }: Context): Listener =>
  (share) =>
    request.progress(`Learning from the games: ${percent(share)}`);
