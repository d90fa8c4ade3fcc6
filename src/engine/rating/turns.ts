import { BEGINNING, DAY } from '../game.js';
import type { Rule } from './rule.js';
import { convert, rounded, type Scale, withinBounds } from './scale.js';
import { type Adjustment, addAdjustment, isActive, isUnplaced, NO_GAMES, type Standing } from './standing.js';

interface RuleChange {
  readonly type: 'rule';
  readonly at: number;
  readonly rule: Rule;
}

export interface Reset {
  readonly type: 'reset';
  readonly at: number;
  readonly carry: 'keep' | 'soft' | 'fresh';
  /** Everyone moves alike, so that the active players' mean is the start rating. */
  readonly recentre: boolean;
  /** How recent a game makes a player active; 60 days unless given. */
  readonly idleMs?: number | undefined;
  /** How much older the game may be, because of breaks in the whole club's play. */
  readonly breakMs?: number | undefined;
}

export interface Seed {
  readonly type: 'seed';
  readonly at: number;
  readonly player: number;
  readonly rating?: number | undefined;
  /** The scale in which `rating` was given, so that it keeps its meaning under another rule. */
  readonly under?: Scale | undefined;
  /** Games played elsewhere. */
  readonly games?: number | undefined;
  readonly juniorUntil?: number | undefined;
  /** The rating comes from a game site, and holds only for someone who has neither a game nor a seed by then. */
  readonly fromSite?: true | undefined;
}

/** Anything but a game that changes ratings. It takes effect before every game played at or after its time. */
export type Turn = RuleChange | Reset | Seed;

const KEPT_SHARE = { keep: 1, soft: 0.5, fresh: 0 };

function move(rule: Rule, standing: Standing, cause: Adjustment, rating: number): void {
  const allowed = withinBounds(rule, rounded(rule, rating));
  addAdjustment(standing, cause, allowed - standing.rating);
  standing.rating = allowed;
  standing.peak = standing.status === 'unrated' ? allowed : Math.max(standing.peak, allowed);
}

export function changeRule(old: Rule, rule: Rule, standing: Standing): void {
  standing.peak = convert(standing.peak, old, rule);
  if (old.scale !== rule.scale) standing.firstGames = NO_GAMES;
  if (old.system !== rule.system) standing.certainty = null;
  move(rule, standing, 'rules', standing.status === 'unrated' ? rule.start : convert(standing.rating, old, rule));
}

export function startSeason(rule: Rule, reset: Reset, standings: Standing[]): void {
  const carried = ({ rating }: Standing): number =>
    reset.carry === 'keep' ? rating : rule.start + (rating - rule.start) * KEPT_SHARE[reset.carry];
  const rated = standings.filter((standing) => standing.status !== 'unrated');
  const { idleMs = 60 * DAY, breakMs = 0 } = reset;
  const active = rated.filter((standing) => isActive(standing, reset.at, idleMs + breakMs));
  const pool = active.length > 0 ? active : rated;
  const shift = reset.recentre ? pool.reduce((sum, each) => sum + (rule.start - carried(each)) / pool.length, 0) : 0;
  for (const standing of standings) {
    standing.games = 0;
    standing.wins = 0;
    standing.draws = 0;
    standing.losses = 0;
    if (reset.carry === 'fresh') {
      standing.experience = 0;
      standing.elsewhere = 0;
      standing.status = 'unrated';
      standing.firstGames = NO_GAMES;
      standing.certainty = null;
    }
    move(rule, standing, 'resets', standing.status === 'unrated' ? rule.start : carried(standing) + shift);
  }
}

export function applySeed(rule: Rule, seed: Seed, standing: Standing): void {
  if (seed.rating !== undefined && (!seed.fromSite || isUnplaced(standing))) {
    standing.status = 'rated';
    const hasPlayed = standing.lastPlayedAt !== BEGINNING && standing.experience !== standing.elsewhere;
    if (!hasPlayed) standing.peak = -Infinity;
    move(rule, standing, 'seeds', convert(seed.rating, seed.under ?? rule, rule));
  }
  if (seed.games !== undefined) {
    standing.experience += seed.games - standing.elsewhere;
    standing.elsewhere = seed.games;
    standing.certainty = null;
  }
  if (seed.juniorUntil !== undefined) standing.juniorUntil = seed.juniorUntil;
}
