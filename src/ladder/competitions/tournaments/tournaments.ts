import { BEGINNING, DAY, HOUR } from '../../../engine/game.js';
import type { Seats } from '../../../engine/pairing/results.js';
import type { Entry, FactOf } from '../../facts.js';
import { MAX_ROUNDS } from '../../limits.js';
import { numbered } from '../../numbered.js';
import type { Parts } from '../../parts.js';
import type { Board } from '../boards.js';
import type { EntrantSeed } from './facts.js';
import {
  type Attendance,
  MAX_ENTRANTS,
  MAX_ENTRIES,
  MAX_RUNNING,
  MAX_TOURNAMENT_BOARDS,
  type Terms,
  type TournamentRules,
} from './rules.js';
import {
  type BoardAnswer,
  boardsOf,
  isNight,
  type PlaceChallenge,
  type Round,
  type Tournament,
  type TournamentEntry,
} from './tournament.js';

/** Short of a week, so that a night's sign-up that came to nothing is gone by next week's night. */
const SIGN_UP_LASTS = 5 * DAY;
/** From its latest round. Short of a day, so that tomorrow's night starts afresh even if nobody ended this one. */
const NIGHT_LASTS = 16 * HOUR;
/** Reinstating a player brings them back into a tournament that may have filled up since. */
const MOST_STORED_PLAYERS = 3 * MAX_ENTRANTS;

interface RoundState extends Round {
  readonly boards: Board[];
  byes: Round['byes'];
  readonly seeds: EntrantSeed[];
  deadline: Round['deadline'];
}

interface TournamentState extends Tournament {
  channel: string;
  rules: TournamentRules;
  /** Changed in place, since its boards share it. */
  readonly terms: Terms;
  ends: number;
  endedBy: Tournament['endedBy'];
  readonly present: Set<number>;
  readonly entries: TournamentEntry[];
  readonly attendance: Map<number, Map<number, Attendance>>;
  apart: [number, number][];
  readonly rounds: RoundState[];
  published: number;
  readonly adjourned: Set<number>;
  readonly deciders: Set<number>;
  readonly challenges: Map<number, PlaceChallenge>;
  readonly answers: Map<number, BoardAnswer>;
  readonly notices: Set<string>;
}

/** The tournaments and club nights, running and finished. */
export class Tournaments {
  readonly #all: TournamentState[] = [];
  readonly #byEvent = new Map<number, Tournament>();
  readonly #everEntered = new Set<number>();

  constructor(private readonly parts: Pick<Parts, 'boards' | 'games' | 'events' | 'roster'>) {}

  /** By number. */
  get all(): readonly Tournament[] {
    return this.#all;
  }

  /** Those that have not ended, oldest first. Club nights are left out. */
  get running(): Tournament[] {
    return this.#all.filter((tournament) => tournament.ends === Infinity);
  }

  withEvent(event: number | undefined): Tournament | undefined {
    return event === undefined ? undefined : this.#byEvent.get(event);
  }

  /** By the number that they had then. */
  hasEverEntered(player: number): boolean {
    return this.#everEntered.has(player);
  }

  /** For the check of a file: whether they hold more than commands could have written. */
  get isOversized(): boolean {
    return this.running.length > MAX_RUNNING || this.#all.some(isOversized);
  }

  foldTournament(fact: FactOf<'tournament'>, at: number): void {
    const { host, byModerator, channel, rules } = fact;
    const tournament: TournamentState = {
      number: this.#all.length + 1,
      event: this.parts.events.resolve(fact.event),
      host,
      byModerator,
      at,
      channel,
      rules,
      terms: { ...fact.terms },
      gamesBefore: this.parts.games.all.length,
      ends: rules.format === 'night' ? at + SIGN_UP_LASTS : Infinity,
      endedBy: undefined,
      present: new Set(),
      entries: [],
      attendance: new Map(),
      apart: [],
      rounds: [],
      published: 0,
      adjourned: new Set(),
      deciders: new Set(),
      challenges: new Map(),
      answers: new Map(),
      notices: new Set(),
    };
    this.#all.push(tournament);
    this.#byEvent.set(tournament.event, tournament);
  }

  foldRules(fact: FactOf<'tournament-rules'>): void {
    const tournament = this.#get(fact.tournament);
    if (fact.rules.format !== tournament.rules.format) throw new Error('a tournament keeps its format');
    tournament.rules = fact.rules;
    Object.assign(tournament.terms, fact.terms);
  }

  foldChannel({ tournament, channel }: FactOf<'tournament-channel'>): void {
    this.#get(tournament).channel = channel;
  }

  foldEntry({ tournament: number, players, present }: FactOf<'tournament-entry'>, at: number): void {
    const tournament = this.#get(number);
    for (const player of players) {
      if (present) tournament.present.add(player);
      else tournament.present.delete(player);
      tournament.entries.push({ player, present, at });
      this.#everEntered.add(player);
    }
  }

  foldAttendance({ tournament, round, players, attendance }: FactOf<'tournament-attendance'>): void {
    const byRound = this.#get(tournament).attendance;
    const byPlayer = byRound.get(round) ?? new Map<number, Attendance>();
    byRound.set(round, byPlayer);
    for (const player of players) {
      if (attendance) byPlayer.set(player, attendance);
      else byPlayer.delete(player);
    }
  }

  foldApart({ tournament, pairs }: FactOf<'tournament-apart'>): void {
    this.#get(tournament).apart = pairs;
  }

  foldRound(fact: FactOf<'tournament-round'>, { at, by }: Entry): void {
    const tournament = this.#get(fact.tournament);
    if (isNight(tournament)) tournament.ends = at + NIGHT_LASTS;
    // The games that a decided tie did not need would otherwise claim the pair's next friendly.
    if (tournament.rules.format === 'knockout') this.#close(tournament.rounds.at(-1)?.boards ?? [], at);
    tournament.published++;
    tournament.rounds.push({
      number: tournament.rounds.length + 1,
      id: tournament.published,
      at,
      isAutomatic: by === undefined,
      boards: fact.boards.map(([white, black]) => this.#open(tournament, { white, black }, at, tournament.ends)),
      byes: fact.byes,
      seeds: [...fact.seeds],
      deadline: fact.deadline === undefined ? undefined : { at: fact.deadline, setAt: at },
    });
  }

  foldRoundUndo(fact: FactOf<'tournament-round-undo'>): void {
    const tournament = this.#get(fact.tournament);
    const round = tournament.rounds.pop();
    if (round?.number !== fact.round) throw new Error('only the latest round can be taken back');
    // Not even a game that is dated back settles them.
    this.#close(round.boards, BEGINNING);
    if (tournament.rules.format !== 'knockout') return;
    for (const board of tournament.rounds.at(-1)?.boards ?? []) this.parts.boards.foldClosing(board.number, Infinity);
  }

  foldDeadline({ tournament, round, deadline }: FactOf<'tournament-deadline'>, at: number): void {
    const { rounds } = this.#get(tournament);
    numbered(rounds, round, 'round').deadline = deadline === null ? undefined : { at: deadline, setAt: at };
  }

  foldDecider(fact: FactOf<'tournament-decider'>, at: number): void {
    const tournament = this.#get(fact.tournament);
    const board = this.#addBoard(tournament, fact, at, Infinity);
    tournament.deciders.add(board.number);
  }

  foldBoard(fact: FactOf<'tournament-board'>, at: number): void {
    const { roster } = this.parts;
    const tournament = this.#get(fact.tournament);
    const round = numbered(tournament.rounds, tournament.rounds.length, 'round');
    const players = [roster.resolve(fact.white), roster.resolve(fact.black)];
    round.byes = round.byes.filter((bye) => !players.includes(roster.resolve(bye)));
    round.seeds.push(...fact.seeds);
    this.#addBoard(tournament, fact, at, Infinity);
  }

  foldAdjournment(fact: FactOf<'tournament-adjournment'>): void {
    const { adjourned } = this.#get(fact.tournament);
    if (fact.adjourned) adjourned.add(fact.board);
    else adjourned.delete(fact.board);
  }

  foldChallenge(fact: FactOf<'tournament-challenge'>, at: number): void {
    const { challenger, white, black } = fact;
    const tournament = this.#get(fact.tournament);
    const { rules } = tournament;
    if (rules.format !== 'ladder') throw new Error('only a position ladder has challenges');
    const period = rules.answerDays * DAY;
    const board = this.#addBoard(tournament, fact, at, at + period);
    const defender = challenger === white ? black : white;
    tournament.challenges.set(board.number, { board, white, black, challenger, defender, move: rules.move, period });
  }

  foldAnswer({ tournament: number, board, answer }: FactOf<'tournament-answer'>, at: number): void {
    const tournament = this.#get(number);
    tournament.answers.set(board, { answer, at });
    const timeToPlay = answer === 'accepted' ? (tournament.challenges.get(board)?.period ?? 0) : 0;
    this.parts.boards.foldClosing(board, at + timeToPlay);
  }

  foldEnd(number: number, { at, by }: Entry): void {
    const tournament = this.#get(number);
    if (tournament.endedBy) return;
    tournament.ends = at;
    tournament.endedBy = by === undefined ? 'bot' : 'host';
    // A night's boards stay open, for the games that are still being played.
    if (!isNight(tournament)) this.#close(boardsOf(tournament), at);
  }

  foldNotice({ tournament, key }: FactOf<'tournament-notice'>): void {
    this.#get(tournament).notices.add(key);
  }

  #open(tournament: Tournament, seats: Seats, from: number, until: number): Board {
    const terms = isNight(tournament) ? undefined : tournament.terms;
    return this.parts.boards.foldBoard(seats, from, until, tournament.event, terms);
  }

  #addBoard(tournament: TournamentState, seats: Seats, from: number, until: number): Board {
    const round = numbered(tournament.rounds, tournament.rounds.length, 'round');
    const board = this.#open(tournament, seats, from, until);
    round.boards.push(board);
    return board;
  }

  #close(boards: readonly Board[], at: number): void {
    for (const board of boards) this.parts.boards.foldClosing(board.number, Math.min(at, board.until));
  }

  #get(number: number): TournamentState {
    return numbered(this.#all, number, 'tournament');
  }
}

function isOversized(tournament: Tournament): boolean {
  const { rounds, entries, rules, present } = tournament;
  const boards = boardsOf(tournament);
  const players = new Set([
    ...present,
    ...boards.flatMap(({ white, black }) => [white, black]),
    ...rounds.flatMap(({ byes, seeds }) => [...byes, ...seeds.map(({ player }) => player)]),
  ]);
  return (
    rounds.length > MAX_ROUNDS ||
    boards.length > MAX_TOURNAMENT_BOARDS ||
    entries.length > 2 * MAX_ENTRIES ||
    // A position ladder lasts for years, and forgets those who have left.
    (rules.format === 'ladder' ? present : players).size > MOST_STORED_PLAYERS
  );
}
