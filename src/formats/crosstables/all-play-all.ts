// The games in an all-play-all crosstable.

import { t } from '../../text/text.js';
import type { When } from '../dates/written-date.js';
import type { GamesBuilder } from '../games-builder.js';
import { ask } from '../question.js';
import { areScores, ENGLISH_COLOURS, isPair, numberIn, type Outcome, pairIn, setsIn } from '../results.js';
import { readResults } from '../sheets/result-column.js';
import { quoted } from '../wording.js';
import {
  addSides,
  type GameSide,
  type ListedPlayer,
  outcomeBetween,
  sharesOnePoint,
  withDistinctNames,
} from './entrants.js';
import { type Grid, isVoid, SERIES, WITH_COLOUR } from './grid.js';

/** Two entrants, and what each one's line says of a game between them. */
interface Meeting {
  readonly one: ListedPlayer;
  readonly other: ListedPlayer;
  readonly own: string;
  readonly theirs: string;
}

const LAYOUTS = ['each-cell', 'both-sides'];

const textsOf = (meetings: readonly Meeting[]): string[] =>
  meetings.flatMap(({ own, theirs }) => [own, theirs]).filter((text) => !isVoid(text));

/** Each two entrants once, in rounds. Taken line by line, the winner's games would all come first and skew the ratings. */
function meetingsOf({ cells }: Grid, entrants: readonly ListedPlayer[]): Meeting[] {
  const meetings = entrants.flatMap((one, a) =>
    entrants.slice(a + 1).map((other) => {
      const b = other.number - 1;
      return { one, other, own: cells[a]?.[b] ?? '', theirs: cells[b]?.[a] ?? '', round: (a + b) % entrants.length };
    }),
  );
  return meetings.filter(({ own, theirs }) => !isVoid(own) || !isVoid(theirs)).sort((a, b) => a.round - b.round);
}

/** A meeting for each game, if the cells hold several. A spreadsheet makes 1 of `01`, so a series gets its zeros back. */
function gameByGame(meetings: readonly Meeting[]): readonly Meeting[] {
  const texts = textsOf(meetings);
  const isScore = (text: string): boolean => /[2-9]|[\d½] ?[-–:] ?[\d½]/.test(text.replace(/0[.,]5|1\/2/g, '½'));
  if (!texts.some((text) => SERIES.test(text)) || texts.some((text) => isScore(text) || WITH_COLOUR.test(text)))
    return meetings;
  const gamesIn = (text: string): string[] => text.match(/0[.,]5|1\/2|[^\s,/]/g) ?? [];
  const games = meetings.flatMap((meeting) => {
    const own = gamesIn(meeting.own);
    const theirs = gamesIn(meeting.theirs);
    const length = Math.max(own.length, theirs.length);
    const gameOf = (series: string[], cycle: number): string =>
      series.length > 0 ? (series.at(cycle - length) ?? '0') : '';
    return Array.from({ length }, (_, cycle) => ({
      ...meeting,
      own: gameOf(own, cycle),
      theirs: gameOf(theirs, cycle),
      cycle,
    }));
  });
  return games.sort((a, b) => a.cycle - b.cycle);
}

/** What the cells of one table mean. */
class Notation {
  readonly isOnePoint: boolean;
  readonly #outcomes: ReadonlyMap<string, Outcome | undefined>;
  /** Beside figures or letters, + and - are forfeits. */
  readonly #hasOnlySigns: boolean;
  readonly #hasScores: boolean;

  constructor(meetings: readonly Meeting[], option: string | undefined) {
    const texts = textsOf(meetings);
    const places = meetings.flatMap(({ one, other, own, theirs }) => [
      [own, one.where] as const,
      [theirs, other.where] as const,
    ]);
    this.#outcomes = readResults(new Map(places.filter(([text]) => !isVoid(text))), false, option);
    this.#hasOnlySigns = texts.every((text) => /^[+=½]$/.test(text));
    this.#hasScores = areScores(texts.flatMap((text) => setsIn(text) ?? []));
    this.isOnePoint = sharesOnePoint(texts.map((text) => this.#sideOf(text)));
  }

  #sideOf(text: string): GameSide {
    const [, before, first, second, after] = WITH_COLOUR.exec(text) ?? [];
    const colour = ENGLISH_COLOURS[(before ?? after ?? '').toLowerCase()];
    if (text === '+' || isVoid(text)) return { text, points: this.#hasOnlySigns ? Number(text === '+') : 'forfeit' };
    const outcome = numberIn((first ?? second ?? text).replace('=', '½')) ?? this.#outcomes.get(text);
    const points = typeof outcome === 'string' && outcome !== 'unfinished' ? 'forfeit' : outcome;
    return { text, colour, points, scoreline: this.#hasScores ? setsIn(text) : undefined };
  }

  /** Undefined for a cell that is left empty. Opposite a +, a dash is a loss. */
  sidesIn({ own, theirs }: Meeting): [GameSide | undefined, GameSide | undefined] {
    const side = (text: string, other: string): GameSide | undefined =>
      isVoid(text) && other !== '+' ? undefined : this.#sideOf(text);
    return [side(own, theirs), side(theirs, own)];
  }

  /** Whether the two cells tell the same game. Undefined if only one tells any. */
  agree(meeting: Meeting): boolean | undefined {
    const [own, theirs] = this.sidesIn(meeting);
    if (!own || !theirs) return undefined;
    const ours = pairIn(own.text);
    const others = pairIn(theirs.text);
    if (ours && others) return ours.join() === others.toReversed().join();
    return outcomeBetween(own, theirs, this.isOnePoint) !== undefined;
  }

  /** The opponent's side, where only one line has the game. */
  counterpartOf({ text, points }: GameSide): GameSide {
    if (typeof points !== 'number') return { text, points };
    return { text, points: this.isOnePoint ? 1 - points : undefined };
  }
}

/** Whether a cell is a game of its own, at home or with White, and not one side of a game that stands twice. */
function isEachCellAGame(meetings: readonly Meeting[], notation: Notation): boolean {
  const agreements = meetings.flatMap((meeting) => notation.agree(meeting) ?? []);
  const agreeing = agreements.filter(Boolean).length;
  if (agreeing >= 0.8 * agreements.length) return false;
  if (agreeing < 0.5 * agreements.length && textsOf(meetings).some(isPair)) return true;
  return ask({
    option: 'results',
    text: t('In this crosstable, the two cells of a pair of players often disagree.'),
    choices: [
      { label: t('Each cell is a game, in which the player on the left had White or was at home'), value: 'each-cell' },
      { label: t('Each game stands twice, and cells that disagree are mistakes'), value: 'both-sides' },
    ],
  });
}

export function addGrid(grid: Grid, when: When | undefined, games: GamesBuilder): void {
  const { results } = games.options;
  const isStated = LAYOUTS.includes(results ?? '');
  const meetings = gameByGame(meetingsOf(grid, withDistinctNames(grid.entrants, games)));
  const notation = new Notation(meetings, isStated ? undefined : results);
  const isHomeAndAway = isStated ? results === 'each-cell' : isEachCellAGame(meetings, notation);
  const add = (one: ListedPlayer, other: ListedPlayer, own: GameSide, theirs = notation.counterpartOf(own)): void => {
    const where = t('{where}, against {opponent}', { where: one.where, opponent: quoted(other.name) });
    const ours = { ...one, ...own, colour: isHomeAndAway ? 'white' : own.colour } as const;
    addSides([ours, { ...other, ...theirs }], notation.isOnePoint, { where, when }, games);
  };
  for (const meeting of meetings) {
    const { one, other } = meeting;
    const [own, theirs] = notation.sidesIn(meeting);
    if (own) add(one, other, own, isHomeAndAway ? undefined : theirs);
    if (theirs && (isHomeAndAway || !own)) add(other, one, theirs);
  }
  if (!notation.isOnePoint) games.note(t('Each pair of players counts as one game, won by whoever has more points.'));
}
