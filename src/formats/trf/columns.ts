// Where a TRF has what on a player's line, for the two that read it and the one that writes it.

// FIDE's columns, counted from 0.
const NAME_FROM = 14;
export const NAME_WIDTH = 33;
const RATING_FROM = 48;
const POINTS_TO = 84;
export const ROUNDS_FROM = 91;
export const ROUND_WIDTH = 10;
const COLOUR_IN_ROUND = 5;

export interface WrittenLine {
  readonly name: string;
  readonly rating: string;
  readonly points: number | undefined;
  /** Each such as `  12 w 1  `. */
  readonly rounds: readonly string[];
}

/** How far the colours stand from their columns, to the nearest round. */
function shiftOfColours(line: string, roughly: number): number {
  const found = line.slice(ROUNDS_FROM + roughly - 3).search(/(?<=\d )[wb] \S/i);
  if (found < 0) return 0;
  const fromFirstColour = found - 3 - COLOUR_IN_ROUND;
  return ((fromFirstColour + 1.5 * ROUND_WIDTH) % ROUND_WIDTH) - ROUND_WIDTH / 2;
}

/** Programs pad accented names by bytes or by letters, which moves all that follows. The points and colours show by how much. */
export function splitLine(line: string): WrittenLine {
  const decimal = /(?<= )\d{1,3}[.,]\d(?= |$)/.exec(line.slice(RATING_FROM));
  const roughly = decimal ? RATING_FROM + decimal.index + decimal[0].length - POINTS_TO : 0;
  const shift = roughly + shiftOfColours(line, roughly);
  const whole = /^ {1,3}\d+$/.exec(line.slice(POINTS_TO - 4 + shift, POINTS_TO + shift));
  const points = (decimal ?? whole)?.[0].replace(',', '.');
  return {
    name: line.slice(NAME_FROM, NAME_FROM + NAME_WIDTH + Math.min(shift, 0)).trim(),
    rating: line.slice(RATING_FROM + shift, RATING_FROM + 4 + shift).trim(),
    points: points === undefined ? undefined : Number(points),
    rounds: line.slice(ROUNDS_FROM + shift).match(/.{1,10}/g) ?? [],
  };
}
