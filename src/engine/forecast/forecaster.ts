import type { Game } from '../game.js';
import { Bank } from './bank.js';
import { Corrector } from './corrector.js';
import { CLUB_PRIORS, type Pairing, pair } from './gap.js';
import { acquainted, hindsightOf } from './hindsight.js';
import { expectedScore, type Odds, scoreVariance } from './odds.js';
import { POINTS } from './outcome.js';
import { formAfter, NEWCOMER, type Player, type Side, sideOf, tallied } from './player.js';

/** Someone known only by a strength, in points above the club's centre, give or take `doubt`. */
export interface Stranger {
  readonly strength: number;
  readonly doubt: number;
}

/** A player's number, which may be one never seen, or a stranger. */
export type Contender = number | Stranger;

export interface Forecast {
  readonly odds: Odds;
  /** The standard deviation of the gap in strength, in points. */
  readonly doubt: number;
}

/** In logits: what the first move is taken to be worth until the club's games show otherwise. */
const FIRST_MOVE = 0.15;
const HABIT_KEPT = 0.99;

/** Learns a club's games one at a time, in playing order, and gives the odds of the next. */
export class Forecaster {
  private bank: Bank;
  private corrector = new Corrector();
  private players: Player[] = [];
  /** By unknown: the running total of revisions to a strength, which `hindsightOf` passes on to earlier opponents. */
  private news: number[] = CLUB_PRIORS.map(() => 0);

  constructor(firstMove: 'white' | 'black' = 'white') {
    this.bank = Bank.start(firstMove === 'white' ? FIRST_MOVE : -FIRST_MOVE);
  }

  clone(): Forecaster {
    return Object.assign(new Forecaster(), {
      bank: this.bank.clone(),
      corrector: this.corrector.clone(),
      players: this.players.slice(),
      news: this.news.slice(),
    });
  }

  /** One more than the highest player number. */
  get size(): number {
    return this.players.length;
  }

  player(player: number): Player {
    return this.players[player] ?? NEWCOMER;
  }

  /** In points above the club's centre. */
  strength(player: number, at: number): number {
    return POINTS * this.bank.strength(this.side(player, at, this.news.length));
  }

  forecast(white: Contender, black: Contender, neutral: boolean, at: number): Forecast {
    const pairing = this.pairing(white, black, neutral, at);
    const consensus = this.bank.consensus(pairing);
    const odds = this.corrector.finalOdds(this.corrector.correct(pairing, consensus));
    return { odds, doubt: POINTS * Math.sqrt(consensus.variance) };
  }

  /** Takes a rating from elsewhere, in points above the start rating. */
  seed(number: number, points: number, at: number): void {
    const player = this.player(number);
    if (player.games) this.bank.hearSeed(this.side(number, at, this.news.length), points / POINTS);
    else this.keep(number, { ...player, seed: points / POINTS });
  }

  /** Returns the odds as they were before the game. */
  learn({ white, black, neutral, at, score }: Game): Odds {
    const { bank, corrector, news } = this;
    const pairing = this.pairing(white, black, neutral, at);
    const consensus = bank.consensus(pairing);
    const correction = corrector.correct(pairing, consensus);
    const odds = corrector.finalOdds(correction);

    const before = [bank.belief(pairing.white.unknown), bank.belief(pairing.black.unknown)] as const;
    bank.learn(pairing, consensus, score);
    const whiteVariance = this.spreadNews(pairing.white.unknown, before[0].mean);
    const blackVariance = this.spreadNews(pairing.black.unknown, before[1].mean);

    const expected = expectedScore(consensus.odds);
    const variance = scoreVariance(consensus.odds);
    const played = (side: Side, surprise: number, opponent: Opponent): Player => {
      const { player, unknown } = side;
      const usualDraw = corrector.usualDraw(correction, side);
      const weight = variance / (1 + variance * opponent.variance);
      return {
        unknown,
        games: player.games + 1,
        lastAt: at,
        seed: player.seed,
        form: formAfter(side, surprise, opponent.strength),
        draws: tallied(player.draws, HABIT_KEPT, Number(score === 0.5), usualDraw, usualDraw * (1 - usualDraw)),
        colours: neutral ? player.colours : tallied(player.colours, 1, score, expected, variance),
        acquaintance: acquainted(player.acquaintance, opponent.unknown, weight, news),
      };
    };
    const asWhite = { unknown: pairing.white.unknown, strength: consensus.white, variance: whiteVariance };
    const asBlack = { unknown: pairing.black.unknown, strength: consensus.black, variance: blackVariance };
    this.keep(white, played(pairing.white, score - expected, asBlack));
    this.keep(black, played(pairing.black, expected - score, asWhite));

    bank.judge(pairing, consensus, score);
    corrector.learn(consensus, correction, score);
    return odds;
  }

  /** Notes how far a strength has just moved, and returns its variance. */
  private spreadNews(unknown: number, meanBefore: number): number {
    const { mean, variance } = this.bank.belief(unknown);
    this.news[unknown] = this.bank.isJoint ? 0 : (this.news[unknown] ?? 0) + mean - meanBefore;
    return variance;
  }

  private pairing(white: Contender, black: Contender, neutral: boolean, at: number): Pairing {
    const first = this.side(white, at, this.news.length);
    return pair(first, this.side(black, at, Math.max(this.news.length, first.unknown + 1)), neutral);
  }

  private side(contender: Contender, at: number, unused: number): Side {
    const player = typeof contender === 'number' ? this.player(contender) : NEWCOMER;
    const side = sideOf(player, player.unknown ?? unused, at, hindsightOf(player.acquaintance, this.news));
    if (typeof contender === 'number') return side;
    const given = { mean: contender.strength / POINTS, variance: (contender.doubt / POINTS) ** 2 };
    return { ...side, newness: 0, practice: 0, given };
  }

  private keep(number: number, player: Player): void {
    while (this.players.length < number) this.players.push(NEWCOMER);
    this.players[number] = player;
  }
}

interface Opponent {
  readonly unknown: number;
  readonly strength: number;
  readonly variance: number;
}
