import { DateTime } from 'luxon';
import { BEGINNING, type Game, opponentOf, opposite, type Score } from '../game.js';
import { finish, type Work } from '../work.js';
import { Elo } from './elo.js';
import { Glicko } from './glicko.js';
import type { Rule } from './rule.js';
import { toPoints } from './scale.js';
import { blankSettlement, makeOfficial, type Settlement } from './settlement.js';
import { copyFor, newcomer, type Standing } from './standing.js';
import type { Official, RatingSystem } from './system.js';
import { applySeed, changeRule, startSeason, type Turn } from './turns.js';

/** What a result would do to each player's rating; with rating periods, to the change that is pending. */
interface Stake {
  readonly white: number;
  readonly black: number;
}

interface Stakes {
  readonly whiteWins: Stake;
  readonly draw: Stake;
  readonly blackWins: Stake;
}

/** Reused, so that a replay allocates nothing. */
const scratch = blankSettlement();

const systemOf = (rule: Rule): RatingSystem => (rule.system === 'glicko' ? new Glicko(rule) : new Elo(rule));

function periodEnd({ period, timeZone }: Rule, time: number): number {
  if (period === 'game') return time;
  return DateTime.fromMillis(time, { zone: timeZone }).endOf(period).toMillis() + 1;
}

/** Everyone's rating at one moment. Clones share each player's standing until one of them changes it. */
export class Ratings {
  /** When the pending changes become official; Infinity while there are none. */
  periodEndsAt = Infinity;
  private time = BEGINNING;
  private standings: (Standing | undefined)[] = [];
  private inPeriod: number[] = [];
  private owner = {};
  private newcomer: Standing;

  constructor(
    public rule: Rule,
    public system = systemOf(rule),
  ) {
    this.newcomer = newcomer(rule.start);
  }

  /** One more than the highest player number. */
  get size(): number {
    return this.standings.length;
  }

  clone(): Ratings {
    const copy = new Ratings(this.rule, this.system);
    copy.periodEndsAt = this.periodEndsAt;
    copy.time = this.time;
    copy.standings = this.standings.slice();
    copy.inPeriod = this.inPeriod.slice();
    this.owner = {};
    return copy;
  }

  player(player: number): Readonly<Standing> {
    const standing = this.standings[player] ?? this.newcomer;
    // Under an LPR cap the pending change is slow to work out, so `play` leaves NaN and it is done when first read.
    if (Number.isNaN(standing.pending)) {
      standing.pending = this.system.settle(standing, scratch).after - standing.rating;
    }
    return standing;
  }

  /** A standing without its pending change, and so cheaper. */
  official(player: number): Official {
    return this.standings[player] ?? this.newcomer;
  }

  rating(player: number): number {
    return this.official(player).rating;
  }

  /** Everyone who has ever played or been seeded. */
  *players(): Generator<[number, Readonly<Standing>]> {
    for (let player = 0; player < this.standings.length; player++) {
      if (this.standings[player]) yield [player, this.player(player)];
    }
  }

  isProvisional(player: number): boolean {
    const standing = this.official(player);
    return standing.experience < this.rule.provisionalGames || this.system.isUnsettled(standing, this.time);
  }

  /** The fewest games after which a rating is no longer provisional. */
  provisionalGamesToGo(player: number): number {
    const standing = this.player(player);
    const toGo = this.rule.provisionalGames - standing.experience;
    return Math.max(0, toGo, this.system.gamesToSettle(standing, this.time));
  }

  /** The rating deviation (RD), under a rule that has one. */
  deviation(player: number): number | undefined {
    return this.system.deviation(this.official(player), this.time);
  }

  /** White's lead in rating points, first-move edge included. */
  gap(white: number, black: number, neutral: boolean): number {
    const { rule } = this;
    return toPoints(rule, this.rating(white)) - toPoints(rule, this.rating(black)) + (neutral ? 0 : rule.edge);
  }

  /** The same from the side of one of a game's players. */
  lead(game: Game, player: number): number {
    return (player === game.white ? 1 : -1) * this.gap(game.white, game.black, game.neutral);
  }

  /** White's expected score. */
  expected(white: number, black: number, neutral: boolean): number {
    const gap = this.gap(white, black, neutral);
    return this.system.forecast(this.official(white), this.official(black), gap, this.time);
  }

  /** A player's lead in a game, as far as the rule counts it towards their expected score. */
  countedGap(game: Game, player: number): number {
    const gap = this.lead(game, player);
    return this.system.countedGap(this.official(player), this.official(opponentOf(game, player)), gap, game.at);
  }

  stakes(white: number, black: number, neutral: boolean): Stakes {
    const stake = (score: Score): Stake => {
      const game = { at: this.time, white, black, score, neutral };
      const change = (player: number): number => {
        const { rating, pending } = this.player(player);
        return this.settlement(this.withGame(player, game)).after - rating - pending;
      };
      return { white: change(white), black: change(black) };
    };
    return { whiteWins: stake(1), draw: stake(0.5), blackWins: stake(0) };
  }

  /** A player's standing with one more game in the open period. Nothing changes. */
  withGame(player: number, game: Game): Readonly<Standing> {
    const white = copyFor({}, this.player(game.white));
    const black = copyFor({}, this.player(game.black));
    this.addGame(game, white, black);
    return player === game.white ? white : black;
  }

  /** What the period's end would do to a standing. */
  settlement(standing: Readonly<Standing>): Settlement {
    return this.system.settle(standing, blankSettlement());
  }

  /** Moves the clock on, past the period's end if that has come. */
  advance(time: number): void {
    if (time >= this.periodEndsAt) this.endPeriod();
    this.time = time;
  }

  /** Makes the pending changes official. Nothing else may use these ratings until it is done. */
  *endingPeriod(): Work<void> {
    for (const [index, player] of this.inPeriod.entries()) {
      this.publish(this.writable(player));
      if (index % 256 === 255) yield;
    }
    this.inPeriod = [];
    this.periodEndsAt = Infinity;
  }

  play(game: Game): void {
    this.advance(game.at);
    const white = this.writable(game.white);
    const black = this.writable(game.black);
    this.addGame(game, white, black);
    if (this.rule.period === 'game') {
      this.publish(white);
      this.publish(black);
      return;
    }
    if (this.inPeriod.length === 0) this.periodEndsAt = periodEnd(this.rule, game.at);
    if (white.periodGames === 1) this.inPeriod.push(game.white);
    if (black.periodGames === 1) this.inPeriod.push(game.black);
    white.pending = Number.NaN;
    black.pending = Number.NaN;
  }

  /** A reset or a new rule ends the open period early, so that its games are rated by the rule they were played under. */
  take(turn: Turn): void {
    this.advance(turn.at);
    if (turn.type === 'seed') {
      const standing = this.writable(turn.player);
      applySeed(this.rule, turn, standing);
      if (standing.periodGames > 0) standing.pending = Number.NaN;
      return;
    }
    this.endPeriod();
    const everyone = this.standings.flatMap((standing, player) => (standing ? this.writable(player) : []));
    if (turn.type === 'reset') {
      startSeason(this.rule, turn, everyone);
      return;
    }
    for (const standing of everyone) changeRule(this.rule, turn.rule, standing);
    this.rule = turn.rule;
    this.system = systemOf(turn.rule);
    this.newcomer = newcomer(turn.rule.start);
  }

  /** The player's standing, copied first if a clone shares it. */
  private writable(player: number): Standing {
    const standing = this.standings[player];
    if (standing !== undefined && standing.owner === this.owner) return standing;
    while (this.standings.length <= player) this.standings.push(undefined);
    const copy = copyFor(this.owner, standing ?? this.newcomer);
    this.standings[player] = copy;
    return copy;
  }

  private addGame(game: Game, white: Standing, black: Standing): void {
    this.system.addGame(game, white, black);
    addResult(white, game, game.score);
    addResult(black, game, opposite(game.score));
  }

  private publish(standing: Standing): void {
    makeOfficial(this.rule, standing, this.system.settle(standing, scratch));
  }

  private endPeriod(): void {
    finish(this.endingPeriod());
  }
}

function addResult(standing: Standing, game: Game, score: Score): void {
  standing.lastPlayedAt = game.at;
  standing.experience++;
  standing.games++;
  standing.careerGames++;
  standing.streak = score === 1 ? standing.streak + 1 : 0;
  standing.periodGames++;
  standing.periodScore += score;
  if (score === 1) standing.wins++;
  else if (score === 0) standing.losses++;
  else standing.draws++;
}
