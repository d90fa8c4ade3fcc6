// A tournament as everyone may see it. A draft is not in the journal, so it cannot get here.

import type { Work } from '../engine/work.js';
import type { Board } from '../ladder/competitions/boards.js';
import { Field } from '../ladder/competitions/tournaments/field.js';
import { tournamentName, wasCalledOff } from '../ladder/competitions/tournaments/hosting.js';
import { stageOfPlaceChallenge } from '../ladder/competitions/tournaments/place-challenges.js';
import { awardsOf } from '../ladder/competitions/tournaments/prizes.js';
import { currentRound } from '../ladder/competitions/tournaments/progress.js';
import type { FormatName } from '../ladder/competitions/tournaments/rules.js';
import type { Round, Tournament } from '../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Text, t } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { type BracketStage, bracketPage } from './tournament-bracket.js';
import type { WinningChances } from './tournament-chances.js';
import { type TournamentTable, tournamentTable } from './tournament-table.js';
import {
  aboutTournament,
  prizeTitle,
  progressOf,
  roundName,
  type Stage,
  showBoardResult,
  tournamentStage,
} from './wording/tournament.js';

export interface TournamentSummary {
  /** From 1. */
  number: number;
  name: Text;
  format: FormatName;
  stage: Stage;
  /** Such as `Round 3 of 7`. */
  progress: Text;
  /** When it was created. */
  at: number;
}

export interface TournamentPage extends TournamentSummary, TournamentTable {
  /** Its format and rules, in short phrases. */
  about: Text;
  rounds: RoundPage[];
  /** The one of them that is in play. */
  current: RoundPage | undefined;
  /** A knockout's stages, from the first to the final. Each has half the ties of the one before. */
  bracket: BracketStage[] | undefined;
  /** Once it is finished. */
  prizes: Prize[];
}

export interface RoundPage {
  number: number;
  /** Such as `Round 3` or `Semi-finals`. */
  name: Text;
  deadline: number | undefined;
  boards: BoardRow[];
  byes: NamedPlayer[];
}

export interface BoardRow {
  white: NamedPlayer;
  black: NamedPlayer;
  /** Such as `1-0`, or `+/-` for a forfeit. Undefined while it is open. */
  result: string | undefined;
  /** White's, if one of the two has won. */
  score: number | undefined;
  /** Whether its result still waits for confirmation. */
  isWaiting: boolean;
  /** How a challenge for a place ended, if not with a game. */
  ending: Text | undefined;
  game: number | undefined;
}

export interface Prize {
  /** Such as `1st` or `Best under 1400`. */
  title: Text;
  winners: NamedPlayer[];
}

function summaryOf(ladder: Ladder, tournament: Tournament, now: number): TournamentSummary {
  const { number, rules, at } = tournament;
  return {
    number,
    name: tournamentName(ladder, tournament),
    format: rules.format,
    stage: tournamentStage(tournament, now),
    progress: progressOf(tournament, now),
    at,
  };
}

/** The latest first, with the club nights. Those that were called off are left out. */
export const tournamentList = (ladder: Ladder, now: number): TournamentSummary[] =>
  ladder.tournaments.all
    .filter((tournament) => !wasCalledOff(tournament, now))
    .map((tournament) => summaryOf(ladder, tournament, now))
    .reverse();

export function* readTournament(
  ladder: Ladder,
  number: number,
  now: number,
  chances?: WinningChances,
): Work<TournamentPage | undefined> {
  const tournament = ladder.tournaments.all[number - 1];
  if (!tournament) return undefined;
  const field = new Field(ladder, tournament, now);
  const summary = summaryOf(ladder, tournament, now);
  const bracket = bracketPage(field);
  const inPlay = currentRound(field);
  const table = yield* tournamentTable(field, { chances, withResults: true });
  const rounds: RoundPage[] = [];
  for (const round of field.rounds) rounds.push(yield* roundPage(field, round));
  const current = rounds.find((round) => round.number === inPlay?.number);
  const prizes = yield* prizesOf(field);
  return { ...summary, about: aboutTournament(tournament), ...table, rounds, current, bracket, prizes };
}

const CHALLENGE_ENDS: Partial<Record<ReturnType<typeof stageOfPlaceChallenge>, Text>> = {
  declined: t('declined', {}, 'state of a challenge'),
  unanswered: t('unanswered', {}, 'state of a challenge'),
  withdrawn: t('withdrawn', {}, 'state of a challenge'),
  lapsed: t('not played', {}, 'state of a challenge'),
};

export function boardRow(field: Field, board: Board): BoardRow {
  const { ladder } = field;
  const { white, black, result, reported } = field.encounter(board);
  const known = result ?? reported;
  const challenge = field.tournament.challenges.get(board.number);
  return {
    white: named(ladder, field.at(white).player),
    black: named(ladder, field.at(black).player),
    result: known && showBoardResult(known),
    score: known?.white === known?.black ? undefined : known?.white,
    isWaiting: reported !== undefined,
    ending: challenge && CHALLENGE_ENDS[stageOfPlaceChallenge(field, challenge)],
    game: ladder.boards.gameOf(board)?.number,
  };
}

function* roundPage(field: Field, round: Round): Work<RoundPage> {
  const boards: BoardRow[] = [];
  for (const board of round.boards) {
    boards.push(boardRow(field, board));
    yield;
  }
  return {
    number: round.number,
    name: roundName(field, round.number),
    deadline: round.deadline?.at,
    boards,
    byes: round.byes.map((bye) => named(field.ladder, field.get(bye).player)),
  };
}

export function* prizesOf(field: Field): Work<Prize[]> {
  const awards = yield* awardsOf(field);
  return awards.map((award) => ({
    title: prizeTitle(award),
    winners: award.players.map((player) => named(field.ladder, player)),
  }));
}
