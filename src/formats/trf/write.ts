// A tournament as FIDE's Tournament Report File: TRF-16, with the codes that pairing programs have added to it.

import anyAscii from 'any-ascii';
import {
  type CardEntry,
  type Colour,
  cardsOf,
  pointsOn,
  type Results,
  type ScoredBoard,
  type ScoredRound,
} from '../../engine/pairing/results.js';
import { NAME_WIDTH, ROUND_WIDTH, ROUNDS_FROM } from './columns.js';

interface TrfEntrant {
  readonly name: string;
  readonly rating?: number | undefined;
  readonly place: number;
}

export interface TrfTournament extends Results {
  readonly name: string;
  readonly format: keyof typeof FORMATS;
  /** In starting order. */
  readonly entrants: readonly TrfEntrant[];
  readonly totalRounds: number;
  readonly firstColour: Colour;
  /** Such as 2027-01-31. */
  readonly roundDays?: readonly (string | undefined)[] | undefined;
  readonly timeControl?: string | undefined;
}

const FORMATS = { swiss: 'Swiss-System', 'round-robin': 'Round Robin', knockout: 'Knockout', keizer: 'Keizer' };
const UNPAIRED = { allocated: 'U', full: 'F', half: 'H', excused: 'Z', duty: 'Z', absent: 'Z', open: 'Z' };
/** By half points. The format's only draw without a game is `D`, a game of less than one move. */
const UNPLAYED = ['-', 'D', '+'];
/** A round is written with the two spaces before it. */
const ROUNDS_START = ROUNDS_FROM - 2;

/** Checkers count columns, one in UTF-8 and another in Latin-1, so only ASCII suits all. */
const inAscii = (text: string): string =>
  anyAscii(text)
    .replace(/[^!-~]+/g, ' ')
    .trim();

const padded = (value: string | number, width: number): string => String(value).padStart(width);

function cellOf(entry: CardEntry): string {
  if (entry.opponent === undefined) return `  0000 - ${UNPAIRED[entry.kind]}`;
  if (entry.kind === 'open') return `  0000 - ${UNPAIRED.open}`;
  const forfeit = UNPLAYED[2 * entry.points];
  const played = entry.points === 0.5 ? '=' : String(entry.points);
  return `  ${padded(entry.opponent + 1, 4)} ${entry.colour[0]} ${entry.kind === 'game' ? played : forfeit}`;
}

/** A player has one game in a round of the file, so a round of longer ties becomes several. */
function withOneGameEach({ boards, byes }: ScoredRound): ScoredRound[] {
  const parts: ScoredBoard[][] = [[]];
  const taken = new Map<number, number>();
  for (const board of boards) {
    const part = Math.max(taken.get(board.white) ?? 0, taken.get(board.black) ?? 0);
    parts[part] = [...(parts[part] ?? []), board];
    taken.set(board.white, part + 1).set(board.black, part + 1);
  }
  return parts.map((part, index) => ({ boards: part, byes: index === 0 ? byes : [] }));
}

/** The file has no sign for an open board, and a Swiss round that lacks one would be checked as wrongly paired. */
function reportedRounds({ format, rounds }: TrfTournament): readonly ScoredRound[] {
  const firstOpen = rounds.findIndex(({ boards }) => boards.some(({ result }) => !result));
  return format === 'swiss' && firstOpen >= 0 ? rounds.slice(0, firstOpen) : rounds;
}

function playerLine({ name, rating, place }: TrfEntrant, number: number, card: readonly CardEntry[]): string {
  const shownName = (inAscii(name) || `Player ${number}`).slice(0, NAME_WIDTH).padEnd(NAME_WIDTH);
  const shownRating = rating === undefined ? '' : Math.min(9999, Math.max(0, Math.round(rating)));
  const person = `001 ${padded(number, 4)}      ${shownName} ${padded(shownRating, 4)}`;
  const standing = `${padded(pointsOn(card).toFixed(1), 4)} ${padded(place, 4)}`;
  return person.padEnd(ROUNDS_START - standing.length) + standing + card.map(cellOf).join('');
}

export function writeTrf(tournament: TrfTournament): string {
  const { entrants, players, firstColour } = tournament;
  const reported = reportedRounds(tournament);
  const rounds = reported.flatMap((round, index) =>
    withOneGameEach(round).map((part) => ({ ...part, day: tournament.roundDays?.[index]?.replaceAll('-', '/') })),
  );
  const cards = cardsOf({ players, rounds });
  const days = rounds.flatMap(({ day }) => day ?? []).sort();
  const roundDays = rounds.map(({ day = '' }) => padded(day.slice(2), ROUND_WIDTH)).join('');
  const totalRounds = Math.max(1, rounds.length + Math.max(0, tournament.totalRounds - reported.length));
  const fields = [
    ['012', inAscii(tournament.name) || 'Tournament'],
    ['042', days[0]],
    ['052', days.at(-1)],
    ['062', entrants.length],
    ['092', `Individual: ${FORMATS[tournament.format]}`],
    ['122', inAscii(tournament.timeControl ?? '')],
    ['132', days.length > 0 && ' '.repeat(ROUNDS_START - '132 '.length) + roundDays],
    ['XXR', totalRounds],
    ['XXC', `${firstColour}1`],
  ];
  return [
    ...fields.filter(([, value]) => value).map((field) => field.join(' ')),
    ...entrants.map((entrant, player) => playerLine(entrant, player + 1, cards[player] ?? [])),
    '',
  ].join('\r\n');
}
