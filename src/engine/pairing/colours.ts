// Who is due which colour, by FIDE's Dutch system (Handbook C.04.3, articles 1.7 and 5.2).
import { type Colour, otherColour, type Seats } from './results.js';

export const STRENGTH = { none: 0, mild: 1, strong: 2, absolute: 3 } as const;

export interface Colours {
  /** Of played games only, the latest first. */
  readonly history: readonly Colour[];
  /** Whites minus Blacks. */
  readonly difference: number;
  readonly preference: Colour | undefined;
  readonly strength: number;
}

export interface WithColours {
  readonly player: number;
  readonly colours: Colours;
}

/** `played` runs from the first game on. */
export function coloursAfter(played: readonly Colour[]): Colours {
  const history = played.toReversed();
  const difference = history.reduce((sum, colour) => sum + (colour === 'white' ? 1 : -1), 0);
  const preferring = (preference: Colour | undefined, strength: number): Colours => ({
    history,
    difference,
    preference,
    strength,
  });
  const [last, beforeLast] = history;
  const rarer = difference > 0 ? 'black' : 'white';
  if (!last) return preferring(undefined, STRENGTH.none);
  if (Math.abs(difference) > 1) return preferring(rarer, STRENGTH.absolute);
  if (last === beforeLast) return preferring(otherColour(last), STRENGTH.absolute);
  if (difference !== 0) return preferring(rarer, STRENGTH.strong);
  return preferring(otherColour(last), STRENGTH.mild);
}

export const preferSame = (one: Colours, other: Colours): boolean =>
  one.preference !== undefined && one.preference === other.preference;

/** Whether one of the two would get a colour for the third time running, or three times more than the other colour. */
export const insistOnSame = (one: Colours, other: Colours): boolean =>
  one.strength === STRENGTH.absolute && other.strength === STRENGTH.absolute && preferSame(one, other);

/** Of two who prefer the same colour, the one who does not get it. */
export function denied(higher: Colours, lower: Colours): Colours {
  if (higher.strength !== lower.strength) return higher.strength > lower.strength ? lower : higher;
  const wider = Math.abs(higher.difference) - Math.abs(lower.difference);
  if (higher.strength === STRENGTH.absolute && wider !== 0) return wider > 0 ? lower : higher;
  const shared = higher.history.slice(0, lower.history.length);
  const lastToDiffer = shared.find((colour, back) => colour !== lower.history[back]);
  return lastToDiffer === higher.preference ? higher : lower;
}

function colourOfHigher(higher: Colours, lower: Colours): Colour | undefined {
  if (!higher.preference) return lower.preference && otherColour(lower.preference);
  const givesWay = preferSame(higher, lower) && denied(higher, lower) === higher;
  return givesWay ? otherColour(higher.preference) : higher.preference;
}

/** The higher player gets `firstColour` if neither has played yet. */
export function seat(higher: WithColours, lower: WithColours, firstColour: Colour): Seats {
  const colour = colourOfHigher(higher.colours, lower.colours) ?? firstColour;
  if (colour === 'white') return { white: higher.player, black: lower.player };
  return { white: lower.player, black: higher.player };
}
