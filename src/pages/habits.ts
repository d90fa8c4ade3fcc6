// What the forecaster has noticed about a player besides their strength.
import type { HabitTally, Player } from '../engine/forecast/player.js';
import type { Ladder } from '../ladder/ladder.js';
import { type SideLabel, sideLabel } from './sides.js';

/** Each is absent where the games do not support one. */
export interface Habits {
  draws?: DrawHabit | undefined;
  colour?: ColourHabit | undefined;
}

export interface DrawHabit {
  tendency: 'often' | 'seldom' | 'usual';
  share: number;
  /** For such pairings in this club. */
  usualShare: number;
  /** Whether `share` is of recent games, and not of the whole record. */
  isRecent: boolean;
}

export interface ColourHabit {
  /** The side with which the player does better than the club's edge explains, if any. */
  betterAs: SideLabel | undefined;
}

export const LEAST_GAMES_FOR_HABITS = 20;
/** The tally of draws fades, so beyond this it no longer matches the whole record. */
const RECENT_GAMES = 40;

export function habitsOf(ladder: Ladder, player: Player): Habits {
  const { draws, sides } = ladder.settings;
  return { draws: draws ? drawHabit(player) : undefined, colour: sides ? colourHabit(ladder, player) : undefined };
}

/** Whether the difference from the usual is more than two standard deviations of luck. */
const isUnusual = ({ seen, usual, variance }: HabitTally): boolean =>
  Math.abs(seen - usual) > 2 * Math.sqrt(variance) + 0.5;

function drawHabit({ games, draws }: Player): DrawHabit | undefined {
  if (games < LEAST_GAMES_FOR_HABITS) return undefined;
  // Where hardly anyone draws there is nothing to compare.
  if (draws.seen === 0 && !isUnusual(draws)) return undefined;
  const direction = draws.seen > draws.usual ? 'often' : 'seldom';
  return {
    tendency: isUnusual(draws) ? direction : 'usual',
    share: draws.seen / draws.games,
    usualShare: draws.usual / draws.games,
    isRecent: games > RECENT_GAMES,
  };
}

function colourHabit(ladder: Ladder, { colours }: Player): ColourHabit | undefined {
  if (colours.games < LEAST_GAMES_FOR_HABITS) return undefined;
  const side = colours.seen > colours.usual ? 'white' : 'black';
  return { betterAs: isUnusual(colours) ? sideLabel(ladder, side) : undefined };
}
