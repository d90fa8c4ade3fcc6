import { DAY } from '../game.js';
import { clamp } from '../lists.js';
import type { Normal } from './outcome.js';
import type { SiteRating } from './site-rating.js';

/** How a player has been doing lately. Each figure fades with time. */
export interface RecentForm {
  /** Points above expectation, over some weeks and in the present sitting. */
  readonly weeks: number;
  readonly sitting: number;
  /** Games played, over about a year and over some days. */
  readonly activity: number;
  readonly burst: number;
  /** The mean strength of recent opponents. */
  readonly opponentStrength: number;
}

/** What happened beside what is usual, and the variance that chance alone gives their difference. */
export interface HabitTally {
  readonly games: number;
  readonly seen: number;
  readonly usual: number;
  readonly variance: number;
}

/** A player's latest opponents, newest first, and how much each of those games says about the player. */
export interface RecentOpponents {
  readonly opponents: readonly number[];
  readonly weights: readonly number[];
  /** The weighted revisions to their strengths that the player's strength already reflects. */
  readonly applied: number;
}

/** A player's latest site rating on one scale. */
export interface KnownRating {
  readonly given: SiteRating;
  /** Scales are numbered as the club meets them. */
  readonly scale: number;
  readonly at: number;
  /** How many games they had played here by then. */
  readonly games: number;
  /** In logits above the scale's usual rating: this one, and a running average of the latest few. */
  readonly aboveUsual: number;
  readonly average: number;
}

/** What is remembered of a player besides their strength. It is replaced and never changed, so clones share it. */
export interface Player {
  /** The number of their strength among the beliefs, from their first game on. */
  readonly unknown: number | undefined;
  readonly games: number;
  readonly lastAt: number;
  /** A rating seeded before their first game, in logits above the start rating. */
  readonly seed: number | undefined;
  /** Newest first. */
  readonly siteRatings: readonly KnownRating[];
  readonly form: RecentForm;
  readonly draws: HabitTally;
  /** White's score in their games, whoever had White. */
  readonly colours: HabitTally;
  readonly recentOpponents: RecentOpponents;
}

const NO_TALLY: HabitTally = { games: 0, seen: 0, usual: 0, variance: 0 };

export const NEWCOMER: Player = {
  unknown: undefined,
  games: 0,
  lastAt: 0,
  seed: undefined,
  siteRatings: [],
  form: { weeks: 0, sitting: 0, activity: 0, burst: 0, opponentStrength: 0 },
  draws: NO_TALLY,
  colours: NO_TALLY,
  recentOpponents: { opponents: [], weights: [], applied: 0 },
};

/** A player as they sit down to a game. */
export interface SeatedPlayer {
  readonly player: Player;
  readonly unknown: number;
  /** Since their last game. Before their first, since their site rating. */
  readonly idleDays: number;
  readonly form: RecentForm;
  /** The one that this game goes by. */
  readonly siteRating: KnownRating | undefined;
  /** A site rating takes a seed's place, since the seed may have been made from it. */
  readonly seed: number | undefined;
  /** Games played, and some more for a rating from elsewhere. */
  readonly experience: number;
  /** From 1 at the first game towards 0. */
  readonly newness: number;
  /** Grows with the logarithm of experience. */
  readonly practice: number;
  readonly hindsight: Hindsight;
  /** For someone who is no member: their strength, in logits above the club's centre. */
  readonly given: Normal | undefined;
}

/** What has become known of a player's earlier opponents since: the weighted revisions, and the sum of the weights. */
export interface Hindsight {
  readonly revisions: number;
  readonly weight: number;
}

const SEED_GAMES = 10;
// After so long, a strength is as good as unknown; a mistyped year must not make it more so.
const MOST_IDLE_DAYS = 20 * 365;

export function seatPlayer(
  player: Player,
  unknown: number,
  at: number,
  hindsight: Hindsight,
  siteRating: KnownRating | undefined,
): SeatedPlayer {
  const lastSeenAt = player.games ? player.lastAt : (siteRating?.at ?? at);
  const idleDays = clamp((at - lastSeenAt) / DAY, 0, MOST_IDLE_DAYS);
  const isRatedElsewhere = siteRating !== undefined || player.seed !== undefined;
  const experience = player.games + (isRatedElsewhere ? SEED_GAMES : 0);
  const { weeks, sitting, activity, burst, opponentStrength } = player.form;
  const left = (days: number): number => Math.exp(-idleDays / days);
  return {
    player,
    unknown,
    idleDays,
    form: {
      weeks: weeks * left(60),
      sitting: sitting * left(0.4),
      activity: activity * left(365),
      burst: burst * left(10),
      opponentStrength,
    },
    siteRating,
    seed: siteRating ? undefined : player.seed,
    experience,
    newness: 1 / (1 + experience / 5),
    practice: Math.log((10 + experience) / 30),
    hindsight,
    given: undefined,
  };
}

export function formAfter({ form, player }: SeatedPlayer, surprise: number, opponent: number): RecentForm {
  return {
    weeks: 0.9 * form.weeks + surprise,
    sitting: form.sitting + surprise,
    activity: form.activity + 1,
    burst: form.burst + 1,
    opponentStrength: form.opponentStrength + (opponent - form.opponentStrength) / Math.min(player.games + 1, 20),
  };
}

/** Adds a game. Earlier ones keep this share of their weight. */
export const tallied = (
  tally: HabitTally,
  keep: number,
  seen: number,
  usual: number,
  variance: number,
): HabitTally => ({
  games: keep * tally.games + 1,
  seen: keep * tally.seen + seen,
  usual: keep * tally.usual + usual,
  variance: keep * tally.variance + variance,
});

/** The tendency that a tally shows, in logits, given that such tendencies are usually within `doubt` of none. */
export const tendency = ({ seen, usual, variance }: HabitTally, doubt: number): number =>
  (seen - usual) / (variance + 1 / (doubt * doubt));
