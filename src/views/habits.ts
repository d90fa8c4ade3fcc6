// What the forecaster has noticed about a player besides their strength.
import type { HabitTally, Player } from '../engine/forecast/player.js';
import type { Ladder } from '../ladder/ladder.js';
import { percent } from './figures.js';
import { sideName } from './game.js';
import { asSide } from './odds.js';

export const LEAST_GAMES_FOR_HABITS = 20;
/** The tally of draws fades, so beyond this it no longer matches the whole record. */
const RECENT_GAMES = 40;

/** 1 or −1 if the difference from the usual is beyond two standard deviations of luck. */
const leaning = ({ seen, usual, variance }: HabitTally): number =>
  Math.abs(seen - usual) > 2 * Math.sqrt(variance) + 0.5 ? Math.sign(seen - usual) : 0;

function drawHabit({ games, draws }: Player): string | undefined {
  const lean = leaning(draws);
  // Where hardly anyone draws there is nothing to compare.
  if (games < LEAST_GAMES_FOR_HABITS || (draws.seen === 0 && !lean)) return undefined;
  const share = `${percent(draws.seen / draws.games)} of ${games > RECENT_GAMES ? 'recent ' : ''}games`;
  if (!lean) return `**Draws:** ${share}, about as usual here`;
  const usual = percent(draws.usual / draws.games);
  return `**Draws ${lean > 0 ? 'often' : 'seldom'}:** ${share}, where ${usual} is usual for such pairings`;
}

function colourEdge(ladder: Ladder, { colours }: Player): string | undefined {
  if (colours.games < LEAST_GAMES_FOR_HABITS) return undefined;
  const lean = leaning(colours);
  if (!lean) return "**Colour edge:** not clearly different from the club's";
  const side = asSide(sideName(ladder, lean > 0 ? 'white' : 'black'));
  return `**Colour edge:** does better ${side} than the club's edge explains`;
}

export function showHabits(ladder: Ladder, player: Player): string[] {
  const { draws, sides } = ladder.settings;
  return [draws && drawHabit(player), sides && colourEdge(ladder, player)].flatMap((line) => line || []);
}
