// A tournament as everyone may see it. A draft is not in the journal, so it cannot get here.

import { mean } from '../engine/lists.js';
import { type CardEntry, cardsOf, entriesIn, type PairingCard } from '../engine/pairing/results.js';
import type { Work } from '../engine/work.js';
import type { Board } from '../ladder/competitions/board-list.js';
import { Field } from '../ladder/competitions/tournaments/field.js';
import { tiesOf } from '../ladder/competitions/tournaments/formats/knockout.js';
import { tournamentName, wasCalledOff } from '../ladder/competitions/tournaments/hosting.js';
import { stageOfPlaceChallenge } from '../ladder/competitions/tournaments/place-challenges.js';
import { awardsOf } from '../ladder/competitions/tournaments/prizes.js';
import { hasFormat, resultsOf, standingsOf } from '../ladder/competitions/tournaments/progress.js';
import type { FormatName } from '../ladder/competitions/tournaments/rules.js';
import type { Round, Tournament } from '../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../ladder/ladder.js';
import { points } from '../text/figures.js';
import { inline, joined, type Text, t } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { showRating } from './rating.js';
import type { WinningChances } from './tournament-chances.js';
import {
  aboutTournament,
  COLUMNS,
  FORMAT_NAMES,
  groupName,
  prizeTitle,
  progressOf,
  roundName,
  type Stage,
  showBoardResult,
  showCellScore,
  showFigure,
  type TableColumn,
  tournamentStage,
} from './tournament-wording.js';

export type { TableColumn };

export interface TournamentSummary {
  /** From 1. */
  number: number;
  name: Text;
  format: FormatName;
  formatName: Text;
  stage: Stage;
  /** Such as `Round 3 of 7`. */
  progress: Text;
  /** When it was created. */
  at: number;
}

export interface TournamentPage extends TournamentSummary {
  /** Its rules, in short phrases. */
  about: Text[];
  /** What each row's `figures` are. The first ranks the table, and the others break ties. A knockout or a position ladder has none. */
  columns: TableColumn[];
  /** One table, or one for each group. */
  groups: TableGroup[];
  rounds: RoundPage[];
  /** A knockout's stages, from the first to the final. Each has half the ties of the one before. */
  bracket: BracketStage[] | undefined;
  /** Once it is finished. */
  prizes: Prize[];
}

export interface TableGroup {
  name: Text | undefined;
  rows: TableRow[];
}

export interface TableRow extends NamedPlayer {
  /** Equal players share one. The suspended have none. */
  place: number | undefined;
  /** The rating that they were seeded by. */
  rating: Text;
  figures: Text[];
  /** Whether they have left, or been knocked out. */
  isOut: boolean;
  /** The crosstable's row: a cell for each round. Empty in a knockout or a position ladder. */
  results: RoundResult[];
  /** Of winning the table, if that was worked out. */
  chance: number | undefined;
}

export interface RoundResult {
  /** As crosstables write it: `12w1` is a win with White against the 12th row, and `+`, `-` are forfeits. */
  text: string;
  /** The same, with each language's own letter for the colour. */
  worded?: Text;
  /** The opponent's index in the group's rows. */
  opponent: number | undefined;
  /** From 0 to 1. Undefined while there is no result. */
  score: number | undefined;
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
  /** Whether its result still waits for confirmation. */
  isWaiting: boolean;
  /** How a challenge for a place ended, if not with a game. */
  ending: Text | undefined;
  game: number | undefined;
}

export interface BracketStage {
  name: Text;
  /** A side is undefined for a bye, or while it is not known. */
  ties: [BracketSide | undefined, BracketSide | undefined][];
}

export interface BracketSide extends NamedPlayer {
  seed: number;
  /** Empty before the tie's first result. */
  score: string;
  won: boolean;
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
    formatName: FORMAT_NAMES[rules.format],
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
  const table = yield* tournamentTable(field, { chances, withResults: true });
  const rounds: RoundPage[] = [];
  for (const round of field.rounds) rounds.push(yield* roundPage(field, round));
  return { ...summary, about: aboutTournament(tournament), ...table, rounds, bracket, prizes: yield* prizesOf(field) };
}

export type TournamentTable = Pick<TournamentPage, 'columns' | 'groups'>;

export function* tournamentTable(
  field: Field,
  { chances, withResults }: { chances?: WinningChances | undefined; withResults?: boolean } = {},
): Work<TournamentTable> {
  const { ladder, tournament, now } = field;
  const { columns, groups } = yield* standingsOf(field);
  const cards = withResults && columns.length ? cardsOf(yield* resultsOf(field)) : [];
  const rule = ladder.history.ruleAt(Math.min(now, tournament.ends));
  const tables: TableGroup[] = [];
  for (const [group, lines] of groups.entries()) {
    const rowOf = new Map(lines.map(({ entrant }, row) => [entrant.index, row]));
    const rows: TableRow[] = [];
    for (const { entrant, place, figures, isBeaten = false } of lines) {
      rows.push({
        ...named(ladder, entrant.player),
        place,
        rating: showRating(rule, entrant.rating),
        figures: columns.map((column, index) => showFigure(column, figures[index] ?? 0)),
        isOut: isBeaten || !entrant.isIn,
        results: crosstableRow(cards[entrant.index] ?? [], rowOf, field.rules.format === 'keizer'),
        chance: chances?.get(entrant.seat),
      });
      yield;
    }
    tables.push({ name: groups.length > 1 ? groupName(group) : undefined, rows });
  }
  return { columns: columns.map((column) => COLUMNS[column]), groups: tables };
}

const COLOUR_LETTERS = {
  white: t('w', {}, 'one small letter for White, in a crosstable'),
  black: t('b', {}, 'one small letter for Black, in a crosstable'),
};

/** A Keizer's absences score a share of a value, which no sign for a result could show. */
function resultOf(entry: CardEntry, rowOf: ReadonlyMap<number, number>, isKeizer: boolean): RoundResult {
  if (entry.opponent === undefined) {
    const score = isKeizer && entry.kind !== 'allocated' ? 0 : entry.points;
    const sign = score === 1 ? '+' : points(score);
    return { text: score ? sign : '·', opponent: undefined, score: score || undefined };
  }
  const opponent = rowOf.get(entry.opponent);
  const score = entry.kind === 'open' ? undefined : entry.points;
  const result = score === undefined ? '' : showCellScore(score, entry.kind === 'game');
  const row = opponent === undefined ? '' : opponent + 1;
  const worded = inline`${row}${COLOUR_LETTERS[entry.colour]}${result}`;
  return { text: `${row}${entry.colour[0]}${result}`, worded, opponent, score };
}

/** A player's games in one round share a cell, which has their mean score. */
function crosstableRow(card: PairingCard, rowOf: ReadonlyMap<number, number>, isKeizer: boolean): RoundResult[] {
  return card.map((entry) => {
    const results = entriesIn(entry).map((each) => resultOf(each, rowOf, isKeizer));
    const [first, second] = results;
    if (first && !second) return first;
    const scores = results.flatMap(({ score }) => score ?? []);
    return {
      text: results.map(({ text }) => text).join(' '),
      worded: joined(' ', ...results.map(({ worded }) => worded)),
      opponent: undefined,
      score: scores.length ? mean(scores) : undefined,
    };
  });
}

/** For the grid of an all-play-all. `opponent` is an index in the group's rows. */
export const scoresAgainst = ({ results }: TableRow, opponent: number): number[] =>
  results.flatMap((result) => (result.opponent === opponent ? (result.score ?? []) : []));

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

/** Undefined until the draw is published. */
export function bracketPage(field: Field): BracketStage[] | undefined {
  if (!hasFormat(field, 'knockout') || !field.tournament.rounds.length) return undefined;
  return tiesOf(field).map((ties, stage) => ({
    name: roundName(field, stage + 1),
    ties: ties.map((tie) => {
      const side = (half: 0 | 1): BracketSide | undefined => {
        const index = tie.players[half];
        if (index === undefined) return undefined;
        const score = tie.points[0] + tie.points[1] > 0 ? points(tie.points[half]) : '';
        return { ...named(field.ladder, field.at(index).player), seed: index + 1, score, won: tie.winner === index };
      };
      return [side(0), side(1)];
    }),
  }));
}

export function* prizesOf(field: Field): Work<Prize[]> {
  const awards = yield* awardsOf(field);
  return awards.map((award) => ({
    title: prizeTitle(award),
    winners: award.players.map((player) => named(field.ladder, player)),
  }));
}
