import { BEGINNING } from '../game.js';

/** Everything but K × (score − expected) that can move a rating. */
export const CAUSES = ['firstRatings', 'caps', 'floors', 'rounding', 'resets', 'seeds', 'rules'] as const;
export type Adjustment = (typeof CAUSES)[number];
type Adjustments = Readonly<Record<Adjustment, number>>;

const NO_ADJUSTMENTS = Object.fromEntries(CAUSES.map((cause) => [cause, 0])) as Adjustments;

/** Opponents' ratings as a list that copies of a standing can share. */
interface Opponents {
  readonly rating: number;
  readonly earlier: Opponents | null;
}

/** Games that are rated together. `opponents` is the sum of their ratings, first-move edge included. */
export interface Tally {
  readonly games: number;
  readonly score: number;
  readonly opponents: number;
}

export const NO_GAMES: Tally = { games: 0, score: 0, opponents: 0 };

/** What Glicko knows beside a rating, as a player's last game left it. */
interface Certainty {
  readonly deviation: number;
  readonly volatility: number;
  /** What a point above expectation was worth in that game. */
  readonly k: number;
}

/** One player at one moment. */
export interface Standing {
  /** Official and unrounded, in the rule's scale. */
  rating: number;
  /** The change that waits for the period's end. */
  pending: number;
  peak: number;
  /** The start rating on the day that the player joined. */
  start: number;
  /** The games that count towards K, `elsewhere` included. */
  experience: number;
  elsewhere: number;
  juniorUntil: number;
  /** This season's record. */
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** The games of all seasons, and how many of the latest were wins in a row. */
  careerGames: number;
  streak: number;
  lastPlayedAt: number;
  /** `unrated` stands at the start rating, `performance` is rated by the first-rating formula, `rated` by K. */
  status: 'unrated' | 'performance' | 'rated';
  /** The games of finished periods that count towards a first rating. */
  firstGames: Tally;
  periodGames: number;
  periodScore: number;
  periodExpected: number;
  periodOpponents: number;
  /** Kept only under a rule with an LPR cap. */
  periodList: Opponents | null;
  /** Kept only under Glicko. While it is null, it is estimated from the games behind the rating. */
  certainty: Certainty | null;
  /** Running totals, from which inflation is split without a replay. */
  adjustments: Adjustments;
  /** Marks the one `Ratings` that may change this object. Its clones copy it first. */
  owner: object | null;
}

export const newcomer = (start: number): Standing => ({
  rating: start,
  pending: 0,
  peak: start,
  start,
  experience: 0,
  elsewhere: 0,
  juniorUntil: BEGINNING,
  games: 0,
  wins: 0,
  draws: 0,
  losses: 0,
  careerGames: 0,
  streak: 0,
  lastPlayedAt: BEGINNING,
  status: 'unrated',
  firstGames: NO_GAMES,
  periodGames: 0,
  periodScore: 0,
  periodExpected: 0,
  periodOpponents: 0,
  periodList: null,
  certainty: null,
  adjustments: NO_ADJUSTMENTS,
  owner: null,
});

/** Written out, because a spread gives the copy another hidden class and slows every replay. */
export const copyFor = (owner: object, from: Readonly<Standing>): Standing => ({
  rating: from.rating,
  pending: from.pending,
  peak: from.peak,
  start: from.start,
  experience: from.experience,
  elsewhere: from.elsewhere,
  juniorUntil: from.juniorUntil,
  games: from.games,
  wins: from.wins,
  draws: from.draws,
  losses: from.losses,
  careerGames: from.careerGames,
  streak: from.streak,
  lastPlayedAt: from.lastPlayedAt,
  status: from.status,
  firstGames: from.firstGames,
  periodGames: from.periodGames,
  periodScore: from.periodScore,
  periodExpected: from.periodExpected,
  periodOpponents: from.periodOpponents,
  periodList: from.periodList,
  certainty: from.certainty,
  adjustments: from.adjustments,
  owner,
});

export function addAdjustment(standing: Standing, cause: Adjustment, amount: number): void {
  if (amount !== 0) standing.adjustments = { ...standing.adjustments, [cause]: standing.adjustments[cause] + amount };
}

export const isActive = (standing: { lastPlayedAt: number }, time: number, idleMs: number): boolean =>
  standing.lastPlayedAt !== BEGINNING && time - standing.lastPlayedAt < idleMs;

/** With neither a game nor a seeded rating. */
export const isUnplaced = ({ status, lastPlayedAt }: Pick<Standing, 'status' | 'lastPlayedAt'>): boolean =>
  status === 'unrated' && lastPlayedAt === BEGINNING;
