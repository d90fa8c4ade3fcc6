// Games that two players have agreed to play: an accepted challenge, or a board at a club night.
import { local } from './calendar.js';
import { type LadderGame, stands } from './games.js';
import type { Ladder } from './ladder.js';
import type { Roster } from './roster.js';

/** Two players, by the numbers that they had then. A merge may have passed those on. */
export interface Seats {
  readonly white: number;
  readonly black: number;
}

export interface Fixture extends Seats {
  /** From 1. */
  readonly number: number;
  /** The club night's. A challenge has none. */
  readonly event: number | undefined;
  /** A game played from this time on, and before `until`, fulfils it. */
  readonly from: number;
  until: number;
  /** Every game that was entered for it. One that was taken back or struck out leaves it open again. */
  readonly games: Set<number>;
}

export class Fixtures {
  readonly all: Fixture[] = [];
  readonly #byPair = new Map<string, Fixture[]>();

  constructor(private readonly roster: Roster) {}

  add({ white, black }: Seats, from: number, until: number, event?: number): Fixture {
    const fixture = { number: this.all.length + 1, white, black, event, from, until, games: new Set<number>() };
    this.all.push(fixture);
    this.#index(fixture);
    return fixture;
  }

  /** Oldest first, whoever has White. */
  between(one: number, other: number): readonly Fixture[] {
    return this.#byPair.get(this.#key(one, other)) ?? [];
  }

  followMerges(): void {
    this.#byPair.clear();
    for (const fixture of this.all) this.#index(fixture);
  }

  #index(fixture: Fixture): void {
    const key = this.#key(fixture.white, fixture.black);
    if (!this.#byPair.get(key)?.push(fixture)) this.#byPair.set(key, [fixture]);
  }

  #key(one: number, other: number): string {
    const [a, b] = [this.roster.resolve(one), this.roster.resolve(other)];
    return a < b ? `${a} ${b}` : `${b} ${a}`;
  }
}

/** Who sits there today. */
export const seated = ({ roster }: Ladder, { white, black }: Seats): Seats => ({
  white: roster.resolve(white),
  black: roster.resolve(black),
});

export function sitsAt(ladder: Ladder, seats: Seats, player: number | undefined): boolean {
  const { white, black } = seated(ladder, seats);
  return player === white || player === black;
}

/** False once one of the two is suspended or forgotten, or both turn out to be one player. */
export function isPlayable(ladder: Ladder, seats: Seats): boolean {
  const { white, black } = seated(ladder, seats);
  return white !== black && isAvailable(ladder, white) && isAvailable(ladder, black);
}

export const isAvailable = (ladder: Ladder, player: number): boolean =>
  !ladder.isSuspended(player) && !ladder.roster.isForgotten(player);

/** The game that fulfils it: one between its players that counts, or still may. */
export function gameOf(ladder: Ladder, fixture: Fixture): LadderGame | undefined {
  return [...fixture.games]
    .map((number) => ladder.games.get(number))
    .find((game) => stands(game) && sitsAt(ladder, fixture, game.white) && sitsAt(ladder, fixture, game.black));
}

/** The open fixture that a game between these two at that time fulfils, with either colours. A board comes first. */
export function meantForLadder(ladder: Ladder, white: number, black: number, at: number): Fixture | undefined {
  const open = ladder.fixtures
    .between(white, black)
    .filter((fixture) => covers(ladder, fixture, at) && !gameOf(ladder, fixture));
  return open.findLast(({ event }) => event !== undefined) ?? open[0];
}

/** A date without a time is stored as its noon, so that noon also stands for the evening after it. */
function covers(ladder: Ladder, { from, until }: Fixture, at: number): boolean {
  if (at >= from) return at < until;
  return at === local(from, ladder.settings.timeZone).startOf('day').set({ hour: 12 }).toMillis();
}
