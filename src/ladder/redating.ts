// Entries that a wrong clock dated in the future. They stay stored as they are, and get their true times as they are read.

import { z } from 'zod';
import { BEGINNING, MINUTE, WEEK } from '../engine/game.js';
import { kindOfFact } from './fact-kinds.js';
import type { Detail, Entry, Fact } from './facts.js';

export interface Clock {
  now(): number;
  /** Whether the time is Discord's. If not, it is the host's, which may be behind as well as ahead. */
  readonly isSure: boolean;
  /** Whether it is known to be behind. */
  readonly isBehind?: boolean;
}

export const redatingSchema = z.strictObject({
  /** When the mistake was found. Nothing that those entries tell can have happened later. */
  now: z.number(),
  /** The number of the first misdated entry. */
  first: z.int().positive(),
  /** The true time of that entry and of those after it. */
  times: z.array(z.number()),
});
export type Redating = z.infer<typeof redatingSchema>;
export type Stamp = Pick<Entry, 'at' | 'once'>;

const SLACK = 5 * MINUTE;
const DISCORD_EPOCH = Date.UTC(2015, 0);

/** A request from Discord has its time in its id. */
const trueTimeOf = ({ once = '' }: Stamp): number | undefined =>
  /^\d{17,20}$/.test(once) ? DISCORD_EPOCH + Number(BigInt(once) >> 22n) : undefined;

/** Without Discord's word, a small lead is left to pass by itself: it could as well be this clock that is behind. */
export const seemsAhead = (lastEntryAt: number, clock: Clock): boolean =>
  !clock.isBehind && lastEntryAt > clock.now() + (clock.isSure ? SLACK : WEEK);

/** Undefined if the journal shows that it is the clock that is wrong. */
export function planRedating(stamps: Stamp[], clock: Clock): Redating | undefined {
  const now = clock.now();
  const index = stamps.findIndex(({ at }) => at > now);
  if (index < 0) return undefined;
  const ahead = stamps.slice(index);
  const lastSound = stamps[index - 1]?.at ?? BEGINNING;
  if (ahead.some((stamp) => (trueTimeOf(stamp) ?? now) > now + SLACK)) return undefined;
  // If this clock is right, all of those entries were written between the last sound one and now.
  const span = (ahead.at(-1)?.at ?? now) - (ahead[0]?.at ?? now);
  if (!clock.isSure && span > now - lastSound + SLACK) return undefined;
  return { now, first: index + 1, times: trueTimes(ahead, lastSound, now) };
}

/** An entry without an id keeps its distance from the next one. Each comes after the one before. */
function trueTimes(stamps: Stamp[], after: number, now: number): number[] {
  let error = (stamps.at(-1)?.at ?? now) - now;
  const guesses = stamps.toReversed().map((stamp) => {
    const known = trueTimeOf(stamp);
    if (known !== undefined) error = stamp.at - known;
    return Math.min(now, stamp.at - error);
  });
  let last = after;
  return guesses.reverse().map((guess) => {
    last = Math.max(guess, last + 1);
    return last;
  });
}

/** Carries out a redating on a journal's entries, which it must be given in order from the first. */
export class Redater {
  #number = 0;
  /** Facts refer to each other by their times, so a time that has moved moves alike everywhere. */
  readonly #moved = new Map<number, number>();
  /** When each season so far began. `early` is a planned reset that the wrong clock set off before its day. */
  readonly #resets: { at: number; early: boolean }[] = [];

  constructor(private readonly redating: Redating) {}

  mend(entry: Entry): Entry {
    this.#number++;
    const at = this.redating.times[this.#number - this.redating.first];
    if (at === undefined) {
      for (const fact of entry.facts) this.#followResets(fact, false);
      return entry;
    }
    this.#moved.set(entry.at, at);
    const facts = entry.facts.flatMap((fact) => this.#mendFact(fact, entry, at) ?? []);
    return { ...entry, at, facts, details: entry.details.map((detail) => this.#mendDetail(detail)) };
  }

  /** Undefined for what should never have been written. */
  #mendFact(fact: Fact, entry: Entry, at: number): Fact | undefined {
    const { now } = this.redating;
    // "Yesterday" was as far ahead as the entry, but a date that was spelled out is right as it is.
    const played = (time: number): number => {
      if (time <= now) return time;
      const isSpelledOut = time - at < entry.at - time;
      return isSpelledOut ? at : Math.min(at, time - entry.at + at);
    };
    switch (fact.type) {
      case 'reset': {
        const reset = { ...fact, at: this.#newTime(fact.at) };
        // Without it the plan stands, and the season ends on its day.
        return this.#followResets(reset, reset.at > at) ? undefined : reset;
      }
      case 'reset-undo':
        return this.#followResets(fact, false) ? undefined : fact;
      case 'seed':
        return { ...fact, at: this.#seasonStartFor(this.#newTime(fact.at)) };
      case 'mark': {
        if (typeof fact.value !== 'number') return fact;
        const value = this.#newTime(fact.value);
        return value > Math.max(now, at) ? undefined : { ...fact, value };
      }
      default:
        return kindOfFact(fact).mapTimes?.(fact, played) ?? fact;
    }
  }

  #mendDetail(detail: Detail): Detail {
    return detail.type === 'season' ? { ...detail, start: this.#newTime(detail.start) } : detail;
  }

  #newTime(time: number): number {
    return this.#moved.get(time) ?? time;
  }

  /** Gives whether the fact makes or undoes an early reset. */
  #followResets(fact: Fact, early: boolean): boolean {
    if (fact.type === 'reset-undo') return this.#resets.pop()?.early ?? false;
    if (fact.type === 'reset') this.#resets.push({ at: fact.at, early });
    return early;
  }

  /** A seed for a season that began early belongs to the one that goes on. */
  #seasonStartFor(time: number): number {
    const beganEarly = this.#resets.some(({ at, early }) => early && at === time);
    return beganEarly ? (this.#resets.findLast(({ early }) => !early)?.at ?? BEGINNING) : time;
  }
}
