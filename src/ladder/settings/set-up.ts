// Fitting a ladder to the game that is played on it.

import { isDeepStrictEqual } from 'node:util';
import { PRESETS } from '../../engine/rating/presets.js';
import type { Change } from '../change.js';
import type { Speed } from '../games/site-games.js';
import type { Ladder } from '../ladder.js';
import { edgeForFirstMover } from '../rules/edits.js';
import type { Settings } from './settings.js';
import type { Sides } from './sides.js';

interface GamePreset extends Sides, Pick<Settings, 'draws'> {
  /** In rating points, for the side that moves first. */
  edge: number;
  variant: string | null;
  speeds: Speed[];
}

const BOARD_GAME: GamePreset = {
  sides: { white: 'White', black: 'Black' },
  firstMove: 'white',
  draws: true,
  edge: PRESETS.club.edge,
  variant: null,
  speeds: [],
};
const chess = (...speeds: Speed[]): GamePreset => ({ ...BOARD_GAME, variant: 'standard', speeds });

/** views/presets.ts has their names. */
export const GAME_PRESETS = {
  chess: chess(),
  bullet: chess('bullet'),
  blitz: chess('blitz'),
  rapid: chess('rapid'),
  classical: chess('classical'),
  correspondence: chess('correspondence'),
  chess960: { ...BOARD_GAME, variant: 'chess960' },
  // A komi with a half point leaves no draws.
  go: { ...BOARD_GAME, firstMove: 'black', draws: false },
  draughts: BOARD_GAME,
  checkers: { ...BOARD_GAME, firstMove: 'black' },
  // Playing at home is worth more than a first move: 60 expects 59% between equals.
  football: { ...BOARD_GAME, sides: { white: 'Home', black: 'Away' }, edge: 60 },
  'no-sides': { ...BOARD_GAME, sides: null, edge: 0 },
  'win-lose': { ...BOARD_GAME, sides: null, edge: 0, draws: false },
} satisfies Record<string, GamePreset>;

export type GamePresetName = keyof typeof GAME_PRESETS;

const FILLER = /^(the|our|ladder|league|club|rating|ratings)$/;
export const isPreset = (key: string): key is GamePresetName => Object.hasOwn(GAME_PRESETS, key);

/** The preset that a name such as `Blitz`, `Go ladder` or `Office chess` asks for, if the name tells. */
export function presetNamed(name: string): GamePresetName | undefined {
  const spaced = name.toLowerCase().replace(/chess\s*960/, 'chess960');
  const words = (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const [preset, rival] = words.filter((word) => word !== 'chess').filter(isPreset);
  if (rival) return undefined;
  // Any other word may change the game, as in "Table football", unless the name says chess.
  if (!words.includes('chess')) return words.length === 1 ? preset : undefined;
  if (!preset) return 'chess';
  return GAME_PRESETS[preset].variant ? preset : undefined;
}

/** Nobody has said what is played on it. */
export const isChessByDefault = ({ configuration: { setAt } }: Ladder): boolean =>
  setAt.sides === undefined && setAt.siteGames === undefined;

/** The preset that says what a ladder's settings say, if any does. */
export function presetOf({ sides, firstMove, draws, siteGames }: Settings): GamePresetName | undefined {
  const own = { sides, firstMove, draws, variant: siteGames.variant, speeds: siteGames.speeds };
  const matches = ({ edge: _, ...preset }: GamePreset): boolean => isDeepStrictEqual(preset, own);
  return Object.keys(GAME_PRESETS)
    .filter(isPreset)
    .find((name) => matches(GAME_PRESETS[name]));
}

export const isEmpty = (ladder: Ladder): boolean => !ladder.games.all.length && !ladder.seeds.size;

/** Games that the ladder has already keep their ratings. */
export function applyPreset(change: Change, name: GamePresetName, timeZone?: string): void {
  const { sides, firstMove, draws, edge, variant, speeds } = GAME_PRESETS[name];
  const { rule, settings } = change.ladder;
  const siteGames = { ...settings.siteGames, variant, speeds };
  change.add({ type: 'settings', changes: { sides, firstMove, draws, siteGames, timeZone } });
  // A rule that was chosen for having no edge keeps none.
  const isWithoutEdge = rule.edge === 0 && settings.sides !== null;
  setEdge(change, edgeForFirstMover({ firstMove }, isWithoutEdge ? 0 : edge));
}

function setEdge(change: Change, edge: number): void {
  const { ladder } = change;
  if (edge === ladder.rule.edge) return;
  change.add({ type: 'rule', rule: { ...ladder.rule, edge }, from: isEmpty(ladder) ? 'start' : 'now' });
}

/** Setting one of these again makes its job start over, such as after a permission was mended. */
const RESTARTED = ['championRole', 'boardChannel', 'logChannel'];

/** Stores those of the settings that differ. The edge follows whoever moves first. */
export function changeSettings(change: Change, wanted: Partial<Settings>): void {
  const { ladder } = change;
  const differing = Object.entries(wanted).filter(([name, value]) => {
    if (value === undefined) return false;
    // A ladder that has stored nothing yet speaks its server's language, whatever its settings say.
    if (name === 'language' && !ladder.length) return true;
    if (value && RESTARTED.includes(name)) return true;
    return !isDeepStrictEqual(value, ladder.settings[name as keyof Settings]);
  });
  if (!differing.length) return;
  const changes: Partial<Settings> = Object.fromEntries(differing);
  change.add({ type: 'settings', changes });
  if (changes.firstMove) setEdge(change, -ladder.rule.edge);
}
