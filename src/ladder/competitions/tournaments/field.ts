// A tournament's players and results as they stand today: after corrections, merges, suspensions and erasures.
import { scoreOf } from '../../../engine/game.js';
import type { Bye, Result, Results, ScoredBoard, ScoredRound } from '../../../engine/pairing/results.js';
import type { Work } from '../../../engine/work.js';
import type { Ladder } from '../../ladder.js';
import type { Board } from '../boards.js';
import { type Attendance, hasDraw, hasSchedule, type TournamentRules } from './rules.js';
import { isNight, type Round, type Tournament } from './tournament.js';

/** A line of the table. */
export interface Entrant {
  /** Their starting number, from 0. The engine knows them by it. */
  readonly index: number;
  /** Their number on the roster today. */
  readonly player: number;
  /** The number to put on a new board. It is `player`, except on a line that a merge has left over. */
  readonly seat: number;
  readonly rating: number;
  /** Whether a published round holds that rating. Until then it follows the ladder's. */
  readonly isSeeded: boolean;
  /** Whether they have not left, and may play. */
  readonly isIn: boolean;
}

/** A board by starting numbers, with the colours that were really played. */
export interface Encounter extends ScoredBoard {
  readonly board: Board;
  /** A result that still waits for confirmation. */
  readonly reported?: Result | undefined;
}

interface Line {
  player: number;
  numbers: number[];
  rating: number;
  isSeeded: boolean;
}

const NEITHER_PLAYED: Result = { white: 0, black: 0, played: false };

export class Field<Rules extends TournamentRules = TournamentRules> {
  /** In starting order. */
  readonly entrants: readonly Entrant[];
  readonly rules: Rules;
  readonly #byNumber = new Map<number, Entrant>();
  /** A copy for work that pauses: a round that is published meanwhile can have players who are not in this field. */
  readonly rounds: readonly Round[];

  /** `order` is the host's, for a draw that is still to be published. */
  constructor(
    readonly ladder: Ladder,
    readonly tournament: Tournament<Rules>,
    readonly now: number,
    order: readonly number[] = [],
  ) {
    this.rules = tournament.rules;
    this.rounds = tournament.rounds.map((round) => ({ ...round, boards: [...round.boards] }));
    const present = new Set([...tournament.present].map((player) => ladder.roster.resolve(player)));
    const lines = this.#lines(order);
    const withOwnLine = new Set(lines.flatMap(({ player, numbers }) => (numbers.includes(player) ? [player] : [])));
    this.entrants = lines.map(({ player, numbers, rating, isSeeded }, index) => {
      const goesOn = withOwnLine.has(player) ? numbers.includes(player) : !this.#byNumber.has(player);
      const seat = goesOn ? player : (numbers[0] ?? player);
      const isIn = goesOn && present.has(player) && this.isAvailable(player);
      const entrant = { index, player, seat, rating, isSeeded, isIn };
      for (const number of [...numbers, seat]) this.#byNumber.set(number, entrant);
      return entrant;
    });
  }

  /** Those who have not left. */
  get active(): Entrant[] {
    return this.entrants.filter(({ isIn }) => isIn);
  }

  /** The same, by their numbers on the roster. */
  get activePlayers(): number[] {
    return this.active.map(({ player }) => player);
  }

  get nextRound(): number {
    return this.tournament.rounds.length + 1;
  }

  /** By a number on the roster, today's or an earlier one. */
  find(player: number | undefined): Entrant | undefined {
    if (player === undefined) return undefined;
    return this.#byNumber.get(player) ?? this.#byNumber.get(this.ladder.roster.resolve(player));
  }

  get(player: number): Entrant {
    const entrant = this.find(player);
    if (!entrant) throw new Error(`player ${player} is not in this tournament`);
    return entrant;
  }

  /** The starting numbers of those among them who take part. */
  indexes(players: readonly number[]): number[] {
    return players.flatMap((player) => this.find(player)?.index ?? []);
  }

  at(index: number): Entrant {
    const entrant = this.entrants[index];
    if (!entrant) throw new Error(`no player has the starting number ${index}`);
    return entrant;
  }

  /** Those with a board or a bye, by today's numbers. Nobody, in a round that is still to be paired. */
  pairedIn(round: number): number[] {
    const published = this.tournament.rounds[round - 1];
    const numbers = published ? numbersIn(published) : [];
    return [...new Set(numbers.map((number) => this.ladder.roster.resolve(number)))];
  }

  /** A line for someone who played without entering. `serial` tells several apart. */
  visitor(player: number, serial: number): Entrant {
    const index = this.entrants.length + serial;
    return { index, player, seat: player, rating: this.#ratingOf(player), isSeeded: false, isIn: false };
  }

  /** What happens to a player after the end changes no result. */
  isAvailable(player: number): boolean {
    const { ends } = this.tournament;
    return !this.ladder.isSuspended(player, ends) && !this.ladder.wasForgotten(player, ends);
  }

  attendance(round: number, { player }: Entrant): Attendance | undefined {
    const said = this.tournament.attendance.get(round);
    if (!said) return undefined;
    return this.ladder.roster
      .numbersOf(player)
      .map((number) => said.get(number))
      .find(Boolean);
  }

  /** Why they miss that round, if they do. */
  absence(round: number, entrant: Entrant): Attendance | undefined {
    const attendance = this.attendance(round, entrant);
    return attendance === 'here' ? undefined : attendance;
  }

  encounter(board: Board): Encounter {
    const white = this.get(board.white);
    const black = this.get(board.black);
    const game = this.ladder.boards.gameOf(board);
    if (!game) {
      const result = this.#withoutGame(board, white, black);
      const isAdjourned = !result && this.tournament.adjourned.has(board.number);
      return { board, white: white.index, black: black.index, result, isAdjourned };
    }
    const played = game.kind !== 'forfeit';
    const isReversed = played && !game.neutral && game.white !== white.player;
    const first = isReversed ? black : white;
    const second = isReversed ? white : black;
    const result = { white: scoreOf(game, first.player), black: scoreOf(game, second.player), played };
    if (game.status === 'counted') return { board, white: first.index, black: second.index, result };
    return { board, white: first.index, black: second.index, reported: result };
  }

  /** Whether its result is still to come, or to be confirmed. */
  isAwaited(board: Board): boolean {
    const game = this.ladder.boards.gameOf(board);
    if (game) return game.status !== 'counted';
    return this.now < board.until && !this.encounter(board).result;
  }

  /**
   * All that the engine needs, as plain data. `byeFor` says what it means to have no board and not the bye.
   * With `trustsReports`, a result counts before it is confirmed.
   */
  *results(
    byeFor?: (attendance: Attendance | undefined) => Bye['kind'] | undefined,
    trustsReports = false,
  ): Work<Results> {
    const rounds: ScoredRound[] = [];
    for (const round of this.rounds) {
      const boards: ScoredBoard[] = [];
      for (const board of round.boards) {
        const { white, black, result, reported, isAdjourned } = this.encounter(board);
        boards.push({ white, black, result: trustsReports ? (result ?? reported) : result, isAdjourned });
        yield;
      }
      const byes = this.indexes(round.byes).map((player): Bye => ({ player, kind: 'allocated' }));
      const paired = new Set(byes.map(({ player }) => player));
      for (const { white, black } of boards) paired.add(white).add(black);
      for (const entrant of this.entrants) {
        const kind = !paired.has(entrant.index) && byeFor?.(this.attendance(round.number, entrant));
        if (kind) byes.push({ player: entrant.index, kind });
      }
      rounds.push({ boards, byes });
      yield;
    }
    return { players: this.entrants.length, rounds };
  }

  #ratingOf(player: number): number {
    return this.ladder.history.at(Math.min(this.now, this.tournament.ends)).rating(player);
  }

  /** Whoever cannot play forfeits. At a night or in a position ladder, the board is merely off. */
  #withoutGame(board: Board, white: Entrant, black: Entrant): Result | undefined {
    if (this.tournament.answers.get(board.number)?.answer === 'unplayed') return NEITHER_PLAYED;
    if (isNight(this.tournament) || this.rules.format === 'ladder') return undefined;
    const canPlay = (entrant: Entrant): boolean =>
      hasSchedule(this.rules) ? entrant.isIn : this.isAvailable(entrant.player);
    if (!canPlay(white) || !canPlay(black)) {
      return { white: Number(canPlay(white)), black: Number(canPlay(black)), played: false };
    }
    return white.player === black.player ? NEITHER_PLAYED : undefined;
  }

  /** Two numbers of one player share a line, unless both were in one round. */
  #lines(order: readonly number[]): Line[] {
    const { ladder, tournament, rules } = this;
    const { rounds } = tournament;
    const seeds = new Map(rounds.flatMap((round) => round.seeds.map(({ player, rating }) => [player, rating])));
    const played = new Set(seeds.keys());
    for (const { boards, byes } of rounds) {
      for (const { white, black } of boards) played.add(white).add(black);
      for (const bye of byes) played.add(bye);
    }
    // Whoever joined after the last round would change what each place of a Keizer was worth.
    const isKeizerOver = rules.format === 'keizer' && tournament.endedBy !== undefined;
    const isClosed = (hasSchedule(rules) || isKeizerOver) && rounds.length > 0;
    const newcomers = isClosed ? [] : [...tournament.present].filter((number) => !played.has(number));
    const lines: Line[] = [];
    const byPlayer = new Map<number, Line>();
    for (const number of [...played, ...newcomers]) {
      const player = ladder.roster.resolve(number);
      if (!played.has(number) && !this.isAvailable(player)) continue;
      const earlier = byPlayer.get(player);
      if (earlier && !this.#clashes(number, earlier.numbers, seeds)) {
        earlier.numbers.push(number);
        continue;
      }
      const rating = seeds.get(number) ?? this.#ratingOf(player);
      const line = { player, numbers: [number], rating, isSeeded: seeds.has(number) };
      lines.push(line);
      byPlayer.set(player, earlier ?? line);
    }
    const byRating = (one: Line, other: Line): number => other.rating - one.rating;
    if (!hasDraw(rules)) return lines.sort(byRating);
    const placeOf = ({ player }: Line): number => (order.includes(player) ? order.indexOf(player) : order.length);
    const undrawn = lines.filter(({ isSeeded }) => !isSeeded);
    undrawn.sort((one, other) => placeOf(one) - placeOf(other) || byRating(one, other));
    return [...lines.filter(({ isSeeded }) => isSeeded), ...undrawn];
  }

  #clashes(number: number, others: number[], seeds: ReadonlyMap<number, number>): boolean {
    if (hasSchedule(this.rules)) return seeds.has(number);
    if (isNight(this.tournament) || this.rules.format === 'ladder') return false;
    return this.tournament.rounds
      .map(numbersIn)
      .some((numbers) => numbers.includes(number) && others.some((other) => numbers.includes(other)));
  }
}

/** Those with a board or a bye, by their numbers at the time. */
const numbersIn = ({ boards, byes }: Round): number[] => [
  ...boards.flatMap(({ white, black }) => [white, black]),
  ...byes,
];
