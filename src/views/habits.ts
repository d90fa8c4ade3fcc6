// What the forecaster has noticed about a player besides their strength.
import type { Player, Tally } from '../engine/forecast/player.js';
import { scoreOf } from '../engine/game.js';
import { isRated } from '../ladder/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { percent } from './figures.js';
import { sideName } from './game.js';

const LEAST_GAMES = 20;
const LEAST_GAMES_A_SIDE = 10;
/** The tally of draws fades, so beyond this it no longer matches the whole record. */
const RECENT_GAMES = 40;

/** 1 or −1 if the difference from the usual is beyond two standard deviations of luck. */
const leaning = ({ seen, usual, variance }: Tally): number =>
  Math.abs(seen - usual) > 2 * Math.sqrt(variance) + 0.5 ? Math.sign(seen - usual) : 0;

function drawHabit({ games, draws }: Player): string | undefined {
  // Where hardly anyone draws there is nothing to compare.
  if (games < LEAST_GAMES || (draws.seen === 0 && draws.usual < 1)) return undefined;
  const share = `${percent(draws.seen / draws.games)} of ${games > RECENT_GAMES ? 'recent ' : ''}games`;
  const lean = leaning(draws);
  if (!lean) return `Draws ${share}, about as usual here.`;
  const usual = percent(draws.usual / draws.games);
  return `Draws ${lean > 0 ? 'often' : 'seldom'}: ${share}, where ${usual} is usual for such pairings.`;
}

function colourEdge(ladder: Ladder, player: number, { colours }: Player): string | undefined {
  const games = ladder.games.of(player).filter((game) => isRated(game) && !game.neutral);
  const sides = (['white', 'black'] as const).map((side) => ({
    side,
    own: games.filter((game) => game[side] === player),
  }));
  if (sides.some(({ own }) => own.length < LEAST_GAMES_A_SIDE)) return undefined;
  const scores = sides.map(({ side, own }) => {
    const score = own.reduce((sum, game) => sum + scoreOf(game, player), 0);
    return `${percent(score / own.length)} as ${sideName(ladder, side)}`;
  });
  const lean = leaning(colours);
  const verdict = lean
    ? `${sideName(ladder, lean > 0 ? 'white' : 'black')} suits them more than it does others here`
    : 'no clear edge of their own';
  return `Scores ${scores.join(' and ')}: ${verdict}.`;
}

export function showHabits(ladder: Ladder, number: number, player: Player): string[] {
  const { draws, sides } = ladder.settings;
  return [draws && drawHabit(player), sides && colourEdge(ladder, number, player)].flatMap((line) => line || []);
}
