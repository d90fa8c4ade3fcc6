import { BEGINNING, DAY, type Game, opposite, type Score } from '../game.js';
import { clamp } from '../lists.js';
import { expectedScore } from './curves.js';
import { informationIn, narrowed, nextVolatility, UNIT, weightOf, widened } from './glicko-step.js';
import type { GlickoRule } from './rule.js';
import { withinBounds } from './scale.js';
import type { Settlement } from './settlement.js';
import { NO_GAMES, type Standing } from './standing.js';
import type { GlickoBasis, Official, RatingSystem } from './system.js';

/** What a game against a well-known equal tells. */
const EVEN_GAME = informationIn(1, 0.5);
/** Where a regular's deviation settles, so no number of games earns an estimate below it. */
const REGULAR_DEVIATION = 60;
/** With a newcomer's deviation, the first game would wash a seeded rating out. */
const SEEDED_DEVIATION = 200;

const idleDays = ({ lastPlayedAt }: Official, time: number): number =>
  lastPlayedAt === BEGINNING ? 0 : Math.max(0, time - lastPlayedAt) / DAY;

/** Glicko-2 as Lichess computes it: each game is rated at once, and K comes from how uncertain both ratings are. */
export class Glicko implements RatingSystem {
  readonly ages = true;

  constructor(private readonly rule: GlickoRule) {}

  countedGap(_own: Official, opponent: Official, gap: number, time: number): number {
    return weightOf(this.deviation(opponent, time)) * gap;
  }

  /** Glickman's forecast allows for both deviations, so that the two sides' add up to 1. */
  forecast(white: Official, black: Official, gap: number, time: number): number {
    const deviation = Math.hypot(this.deviation(white, time), this.deviation(black, time));
    return expectedScore('logistic', weightOf(deviation) * gap);
  }

  addGame(game: Game, white: Standing, black: Standing): void {
    const gap = white.rating - black.rating + (game.neutral ? 0 : this.rule.edge);
    const whiteDeviation = this.deviation(white, game.at);
    const blackDeviation = this.deviation(black, game.at);
    this.addSide(white, whiteDeviation, weightOf(blackDeviation), gap, game.score);
    this.addSide(black, blackDeviation, weightOf(whiteDeviation), -gap, opposite(game.score));
  }

  settle(standing: Readonly<Standing>, into: Settlement): Settlement {
    const limit = this.rule.changeLimit ?? Infinity;
    into.method = 'k';
    into.k = standing.certainty?.k ?? 0;
    into.tally = NO_GAMES;
    into.raw = into.k * (standing.periodScore - standing.periodExpected);
    const change = clamp(into.raw, -limit, limit);
    into.cap = change - into.raw;
    into.lpr = null;
    into.rounding = 0;
    into.after = withinBounds(this.rule, standing.rating + change);
    into.bound = into.after - (standing.rating + change);
    return into;
  }

  basis(own: Official, opponent: Official, gap: number, time: number): GlickoBasis {
    const lastDeviation = this.lastDeviation(own);
    const deviation = this.deviation(own, time);
    const weight = weightOf(this.deviation(opponent, time));
    return {
      system: 'glicko',
      lastDeviation,
      idleDays: idleDays(own, time),
      isEstimated: own.certainty === null && lastDeviation < this.rule.startDeviation,
      deviation,
      volatility: this.volatility(own),
      weight,
      newDeviation: narrowed(deviation, informationIn(weight, expectedScore('logistic', weight * gap))),
    };
  }

  isUnsettled(standing: Official, time: number): boolean {
    return this.deviation(standing, time) >= this.rule.provisionalDeviation;
  }

  /** The fewest that it can take: even games, in one sitting. */
  gamesToSettle(standing: Official, time: number): number {
    const missing = (UNIT / this.rule.provisionalDeviation) ** 2 - (UNIT / this.deviation(standing, time)) ** 2;
    return Math.max(0, Math.floor(missing / EVEN_GAME) + 1);
  }

  deviation(standing: Official, time: number): number {
    const { minDeviation, startDeviation, periodsPerDay } = this.rule;
    const periods = idleDays(standing, time) * periodsPerDay;
    const deviation = widened(this.lastDeviation(standing), this.volatility(standing), periods);
    return clamp(deviation, minDeviation, startDeviation);
  }

  private addSide(standing: Standing, deviation: number, weight: number, gap: number, score: Score): void {
    const { minDeviation, maxVolatility, tau } = this.rule;
    const expected = expectedScore('logistic', weight * gap);
    const information = informationIn(weight, expected);
    const newDeviation = narrowed(deviation, information);
    const surprise = weight * (score - expected);
    const volatility = nextVolatility(deviation, this.volatility(standing), information, surprise, tau);
    standing.periodExpected += expected;
    standing.certainty = {
      deviation: Math.max(minDeviation, newDeviation),
      volatility: Math.min(maxVolatility, volatility),
      k: (weight * newDeviation ** 2) / UNIT,
    };
  }

  private volatility({ certainty }: Official): number {
    return certainty?.volatility ?? this.rule.startVolatility;
  }

  private lastDeviation(standing: Official): number {
    return standing.certainty?.deviation ?? this.estimatedDeviation(standing);
  }

  /** For a newcomer, a seeded player, or one who was rated by another system: as if their games had been even ones. */
  private estimatedDeviation({ status, experience, elsewhere }: Official): number {
    const { startDeviation, minDeviation } = this.rule;
    const games = status === 'unrated' ? elsewhere : experience;
    const fromGames = games > 0 ? narrowed(startDeviation, games * EVEN_GAME) : startDeviation;
    const isOnlySeeded = status === 'rated' && experience === elsewhere;
    const estimate = Math.min(fromGames, isOnlySeeded ? SEEDED_DEVIATION : Infinity);
    return clamp(estimate, Math.max(REGULAR_DEVIATION, minDeviation), startDeviation);
  }
}
