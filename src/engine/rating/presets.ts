import type { EloRule, GlickoRule } from './rule.js';

const PLAIN: Omit<EloRule, 'name' | 'k'> = {
  scale: 'points',
  curve: 'logistic',
  start: 1500,
  edge: 0,
  provisionalGames: 10,
  period: 'game',
  timeZone: 'UTC',
  periodKLimit: null,
  gapLimit: null,
  firstRating: null,
  recompute: null,
  lprCap: null,
  floor: null,
  ceiling: null,
  rounding: 'none',
};

export const PRESET_NAMES = ['club', 'classic', 'fide', 'belgium', 'knsb', 'pauli', 'glicko'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<Exclude<PresetName, 'glicko'>, EloRule> & { glicko: GlickoRule }> = {
  // A high K finds a newcomer's level in a few evenings; White scores about 53% in club chess.
  club: { ...PLAIN, name: 'club', edge: 20, k: [{ k: 80, gamesBelow: 10 }, { k: 40, gamesBelow: 30 }, { k: 24 }] },

  // FIDE's K factors as they were in 2008.
  classic: { ...PLAIN, name: 'classic', k: [{ k: 25, gamesBelow: 30 }, { k: 10, ratingAbove: 2400 }, { k: 15 }] },

  // FIDE Handbook B.02, sections 7.1 and 8, as amended on 1 October 2025.
  fide: {
    ...PLAIN,
    name: 'fide',
    curve: 'table',
    k: [{ k: 10, peakFrom: 2400 }, { k: 40, junior: true, peakBelow: 2300 }, { k: 40, gamesBelow: 30 }, { k: 20 }],
    provisionalGames: 0,
    period: 'month',
    periodKLimit: 700,
    gapLimit: { points: 400, exemptFrom: 2650 },
    firstRating: { games: 5, until: 5, draws: 2, drawsAgainst: 1800, min: null, max: 2200, dropsBlankStart: true },
    floor: 1400,
    rounding: 'whole',
  },

  // KBSB/FRBE competition rules, article 10, August 2023.
  belgium: {
    ...PLAIN,
    name: 'belgium',
    curve: 'table',
    k: [
      { k: 32, gamesBelow: 100 },
      { k: 24, gamesBelow: 300 },
      { k: 10, ratingAbove: 2200 },
      { k: 12, ratingAbove: 2000 },
      { k: 16 },
    ],
    provisionalGames: 0,
    period: 'quarter',
    gapLimit: { points: 400, exemptFrom: null },
    firstRating: { games: 10, until: 20, draws: 0, drawsAgainst: 1500, min: 1150, max: null, dropsBlankStart: false },
    recompute: { games: 25, change: 150 },
  },

  // KNSB-style only: the cap and K come from an unofficial calculator.
  knsb: {
    ...PLAIN,
    name: 'knsb',
    curve: 'normal',
    k: [
      { k: 216, overRootGames: true, gamesBelow: 30 },
      { k: 40, junior: true, taper: { from: 2100, to: 2400, k: 10 } },
      { k: 216, overRootGames: true, gamesBelow: 75 },
      { k: 25, taper: { from: 2100, to: 2400, k: 10 } },
    ],
    period: 'month',
    lprCap: 20,
  },

  // Without the bounds, 99% beating 99% would pass 100%.
  pauli: { ...PLAIN, name: 'pauli', scale: 'percent', start: 50, k: [{ k: 30 }], floor: 1, ceiling: 99 },

  // Lichess's numbers, from lila and scalachess.
  glicko: {
    system: 'glicko',
    name: 'glicko',
    scale: 'points',
    curve: 'logistic',
    period: 'game',
    rounding: 'none',
    timeZone: 'UTC',
    start: 1500,
    edge: 11.782457,
    provisionalGames: 0,
    floor: 400,
    ceiling: null,
    startDeviation: 500,
    minDeviation: 45,
    provisionalDeviation: 110,
    startVolatility: 0.09,
    maxVolatility: 0.1,
    tau: 0.75,
    // At a volatility of 0.06, a year's break takes a deviation from 60 to 110.
    periodsPerDay: 0.21436,
    changeLimit: 700,
  },
};
