// Fitting a ladder to the game that is played on it.
import { isDeepStrictEqual } from 'node:util';
import { PRESETS } from '../engine/presets.js';
import type { Change } from './change.js';
import type { Speed } from './games/site-games.js';
import type { Ladder } from './ladder.js';
import { nameKey, tidyName } from './people/names.js';
import { refuse } from './refusal.js';
import type { Settings } from './settings.js';

type Sides = Pick<Settings, 'sides' | 'firstMove'>;

interface GamePreset extends Sides, Pick<Settings, 'draws'> {
  label: string;
  /** In rating points, for the side that moves first. */
  edge: number;
  variant: string | null;
  speeds: Speed[];
}

const LONGEST_SIDE = 20;
const BOARD: Omit<GamePreset, 'label'> = {
  sides: { white: 'White', black: 'Black' },
  firstMove: 'white',
  draws: true,
  edge: PRESETS.club.edge,
  variant: null,
  speeds: [],
};
const chess = (label: string, ...speeds: Speed[]): GamePreset => ({ ...BOARD, label, variant: 'standard', speeds });

export const GAME_PRESETS = {
  chess: chess('chess at any speed'),
  bullet: chess('bullet chess', 'bullet'),
  blitz: chess('blitz chess', 'blitz'),
  rapid: chess('rapid chess', 'rapid'),
  classical: chess('classical chess', 'classical'),
  correspondence: chess('correspondence chess', 'correspondence'),
  chess960: { ...chess('Chess960'), variant: 'chess960' },
  // A komi with a half point leaves no draws.
  go: { ...BOARD, label: 'go', firstMove: 'black', draws: false },
  draughts: { ...BOARD, label: 'draughts (White starts)' },
  checkers: { ...BOARD, label: 'checkers (Black starts)', firstMove: 'black' },
  // Playing at home is worth more than a first move: 60 expects 59% between equals.
  football: { ...BOARD, label: 'football (home and away)', sides: { white: 'Home', black: 'Away' }, edge: 60 },
  'no-sides': { ...BOARD, label: 'a game without sides', sides: null, edge: 0 },
  'win-lose': { ...BOARD, label: 'a game without sides or draws', sides: null, edge: 0, draws: false },
} satisfies Record<string, GamePreset>;

export type GamePresetName = keyof typeof GAME_PRESETS;

/** The preset that a name such as `Blitz` or `Go ladder` asks for. Otherwise it is chess. */
export function presetNamed(name: string): GamePresetName {
  const key = nameKey(name.replace(/\b(chess|ladder|league|club)\b(?!\s*960)/gi, ''));
  return Object.hasOwn(GAME_PRESETS, key) ? (key as GamePresetName) : 'chess';
}

export const isEmpty = (ladder: Ladder): boolean => !ladder.games.all.length && !ladder.seeds.length;

/** For a ladder without games. */
export function applyPreset(change: Change, name: GamePresetName, timeZone: string): void {
  const { sides, firstMove, draws, edge, variant, speeds } = GAME_PRESETS[name];
  const { rule, settings } = change.ladder;
  const siteGames = { ...settings.siteGames, variant, speeds };
  change.add({ type: 'settings', changes: { sides, firstMove, draws, siteGames, timeZone } });
  // A rule that was chosen for having no edge keeps none.
  const size = rule.edge && edge;
  change.add({ type: 'rule', rule: { ...rule, edge: firstMove === 'white' ? size : 0 - size }, from: 'start' });
}

/** Setting one of these again makes its job start over, such as after a permission was mended. */
const RESTARTED = ['championRole', 'boardChannel', 'logChannel'];

/** Stores those of the settings that differ. The edge follows whoever moves first. */
export function changeSettings(change: Change, wanted: Partial<Settings>): void {
  const { ladder } = change;
  const differing = Object.entries(wanted).filter(
    ([name, value]) =>
      value !== undefined &&
      ((value && RESTARTED.includes(name)) || !isDeepStrictEqual(value, ladder.settings[name as keyof Settings])),
  );
  if (!differing.length) return;
  const changes: Partial<Settings> = Object.fromEntries(differing);
  change.add({ type: 'settings', changes });
  const { rule } = ladder;
  if (changes.firstMove && rule.edge) {
    change.add({ type: 'rule', rule: { ...rule, edge: -rule.edge }, from: isEmpty(ladder) ? 'start' : 'now' });
  }
}

/** Reads `Black, White`, with the side that starts first, or `none`. White and Home are always a game's `white`. */
export function parseSides(text: string): Partial<Sides> {
  if (/^(none|no|off)$/i.test(text.trim())) return { sides: null };
  const parts = text.split(/[,/;]|\s(?:and|vs?\.?)\s/i);
  const names = (parts.length > 1 ? parts : tidyName(text).split(' ')).map(tidyName);
  const [first, second] = names.map((name) => name.charAt(0).toUpperCase() + name.slice(1));
  if (!first || !second || names.length > 2 || nameKey(first) === nameKey(second)) {
    refuse('Name the two sides, with the one that starts first, like `Black, White`. Or give `none`.');
  }
  if (Math.max(first.length, second.length) > LONGEST_SIDE)
    refuse(`A side's name has ${LONGEST_SIDE} letters at most.`);
  return /^(black|away)$/i.test(first) || /^(white|home)$/i.test(second)
    ? { sides: { white: second, black: first }, firstMove: 'black' }
    : { sides: { white: first, black: second }, firstMove: 'white' };
}

export const inMovingOrder = ({ firstMove }: Settings): ('white' | 'black')[] =>
  firstMove === 'white' ? ['white', 'black'] : ['black', 'white'];
