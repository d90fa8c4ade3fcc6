/** White's score. */
export type Score = 0 | 0.5 | 1;

/** All that the arithmetic knows of a game. Players are numbered from 0, and times are epoch milliseconds. */
export interface Game {
  readonly at: number;
  /** Whoever moved first or played at home. */
  readonly white: number;
  readonly black: number;
  readonly score: Score;
  /** Neither side had the first move, or nobody knows who did. */
  readonly neutral: boolean;
}

export const SIDES = ['white', 'black'] as const;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Earlier than any game. Unlike -Infinity, it survives JSON. */
export const BEGINNING = -8.64e15;

export const opposite = (score: Score): Score => (1 - score) as Score;
export const scoreOf = (game: Game, player: number): Score =>
  game.white === player ? game.score : opposite(game.score);
export const opponentOf = (game: Game, player: number): number => (game.white === player ? game.black : game.white);

/** The same whoever has White. */
export const pairKey = ({ white, black }: Pick<Game, 'white' | 'black'>): string =>
  white < black ? `${white} ${black}` : `${black} ${white}`;
