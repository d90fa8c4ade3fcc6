// Which games from the game sites belong on a ladder.
import { refuse } from '../refusal.js';
import type { Settings } from '../settings.js';

export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'correspondence'] as const;
export type Speed = (typeof SPEEDS)[number];

/** By Lichess's keys, into which Chess.com's are translated. */
export const VARIANTS = {
  standard: 'chess',
  chess960: 'Chess960',
  fromPosition: 'chess from a set position',
  crazyhouse: 'Crazyhouse',
  kingOfTheHill: 'King of the Hill',
  threeCheck: 'Three-check',
  antichess: 'Antichess',
  atomic: 'Atomic',
  horde: 'Horde',
  racingKings: 'Racing Kings',
} as const;

export interface TimeControl {
  variant: string;
  /** What the game may be called, the best name first. */
  speeds: Speed[];
}

export const ANY_SPEED_FIT = 1;

/** Higher for a ladder that asks for this very speed than for one that takes any. 0 if the game does not belong. */
export function fit({ siteGames }: Settings, game: TimeControl): number {
  if (siteGames.variant !== game.variant) return 0;
  if (!siteGames.speeds.length) return ANY_SPEED_FIT;
  const place = game.speeds.findIndex((speed) => siteGames.speeds.includes(speed));
  return place < 0 ? 0 : ANY_SPEED_FIT + game.speeds.length - place;
}

/** Reads `blitz, rapid` or `any`. Any speed is an empty list. */
export function parseSpeeds(text: string): Speed[] {
  const words = (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => word !== 'and' && word !== 'or')
    .map((word) => (word === 'daily' ? 'correspondence' : word));
  if (words.length === 1 && /^(any|all)$/.test(words.join())) return [];
  const speeds = SPEEDS.filter((speed) => words.includes(speed));
  if (!speeds.length || speeds.length < new Set(words).size) {
    refuse(`Give \`any\`, or one or more of \`${SPEEDS.join(', ')}\`.`);
  }
  return speeds;
}
