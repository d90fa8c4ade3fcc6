import { stringify } from 'csv-stringify/sync';
import { BEGINNING } from '../engine/game.js';
import { chunks } from '../engine/lists.js';
import type { LadderGame } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Scoreline, writeScoreline } from '../ladder/scorelines/scoreline.js';
import { shownRating, standings } from '../ladder/standings.js';
import { isNoon, WallClock } from '../ladder/wall-clock.js';
import { guarded } from './sheets/cell.js';

type Cell = string | number;

const PIECE = 100;
// Without a byte-order mark, Excel garbles accents.
const BOM = '\ufeff';
const RESULTS = { 1: '1-0', 0.5: '1/2-1/2', 0: '0-1' };

const GAMES_HEADER = ['game', 'date', 'white', 'black', 'result', 'neutral', 'time', 'event', 'link', 'score'];
/** The first release had no scores. */
const OLDEST_HEADER = GAMES_HEADER.slice(0, GAMES_HEADER.indexOf('score')).join();

/** By these two, an import knows our own files, and takes every name in them as it stands. */
export const isGamesExport = (text: string): boolean => text.startsWith(OLDEST_HEADER);
export const PGN_SOURCE = 'club-ladder';

const csv = (rows: Cell[][]): string => stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\r\n]/ });

/** The space keeps a spreadsheet from making January 2000 of 1-0. */
const resultCell = (score: LadderGame['score']): string => (score === 1 ? ` ${RESULTS[1]}` : RESULTS[score]);

/** It has a space in front too, or 3-1 would become a date. */
const scoreCell = (scoreline: Scoreline | undefined): string => (scoreline ? ` ${writeScoreline(scoreline)}` : '');

/** Names that tell namesakes apart, and that an import finds again. */
function exactNames({ roster }: Ladder): (player: number) => string {
  const names: string[] = [];
  return (player) => {
    names[player] ??= roster.exactName(player);
    return names[player];
  };
}

const isoOf = (time: number): string => new Date(time).toISOString();
const isoDay = (time: number): string => isoOf(time).slice(0, 10);

/** Such as `19:30:05+01:00`, or nothing for a game that has only its day. */
function timeOf(at: number, clock: WallClock): string {
  const shown = clock.shows(at);
  const offset = clock.offsetAt(at);
  if (isNoon(shown)) return '';
  return isoOf(shown).slice(11, 19) + (offset < 0 ? '-' : '+') + isoOf(Math.abs(offset)).slice(11, 16);
}

/** The rated games of all seasons, in rating order. */
export function* gamesCsv(ladder: Ladder): Generator<string> {
  const games = ladder.history.games.slice();
  const nameOf = exactNames(ladder);
  const clock = new WallClock(ladder.settings.timeZone);
  const row = ({ number, at, white, black, score, neutral, event }: LadderGame): Cell[] => [
    number,
    isoDay(clock.shows(at)),
    guarded(nameOf(white)),
    guarded(nameOf(black)),
    resultCell(score),
    Number(neutral),
    timeOf(at, clock),
    guarded(ladder.events.nameOf(event) ?? ''),
    ladder.links.of(number) ?? '',
    scoreCell(ladder.scorelines.of(number)),
  ];
  yield BOM + csv([GAMES_HEADER]);
  for (const piece of chunks(games, PIECE)) yield csv(piece.map(row));
}

/** Everyone who has played, active or not, with their record in the current season. */
export function* standingsCsv(ladder: Ladder, now: number): Generator<string> {
  const ratings = ladder.history.at(now);
  const clock = new WallClock(ladder.settings.timeZone);
  const rows = standings(ladder, now, 'all', ratings);
  const cellsOf = ({ rank, player, provisional, standing }: (typeof rows)[number]): Cell[] => [
    rank ?? '',
    guarded(ladder.roster.nameOf(player)),
    shownRating(ratings.rule, standing.rating),
    standing.games,
    standing.wins,
    standing.draws,
    standing.losses,
    Number(provisional),
    standing.lastPlayedAt > BEGINNING ? isoDay(clock.shows(standing.lastPlayedAt)) : '',
  ];
  yield `${BOM}rank,name,rating,games,wins,draws,losses,provisional,last played\r\n`;
  for (const piece of chunks(rows, PIECE)) yield csv(piece.map(cellsOf));
}

/** The same games as `gamesCsv`, as tags without moves. */
export function* gamesPgn(ladder: Ladder): Generator<string> {
  const games = ladder.history.games.slice();
  const nameOf = exactNames(ladder);
  const clock = new WallClock(ladder.settings.timeZone);
  const dotted = (time: number): string => isoDay(time).replaceAll('-', '.');
  const write = ({ number, at, white, black, score, neutral, event }: LadderGame): string => {
    const scoreline = ladder.scorelines.of(number);
    const tags = {
      Event: ladder.events.nameOf(event) ?? '?',
      Site: ladder.links.of(number) ?? '?',
      Date: dotted(clock.shows(at)),
      Round: '-',
      White: nameOf(white),
      Black: nameOf(black),
      Result: RESULTS[score],
      ...(isNoon(clock.shows(at)) ? {} : { UTCDate: dotted(at), UTCTime: isoOf(at).slice(11, 19) }),
      ...(neutral ? { Neutral: '1' } : {}),
      ...(scoreline ? { Score: writeScoreline(scoreline) } : {}),
      Source: PGN_SOURCE,
    };
    const lines = Object.entries(tags).map(
      ([tag, text]) => `[${tag} "${text.replace(/["\\]/g, '\\$&').replace(/\s/g, ' ')}"]\n`,
    );
    return `${lines.join('')}\n${RESULTS[score]}\n\n`;
  };
  for (const piece of chunks(games, PIECE)) yield piece.map(write).join('');
}

/** A sheet to fill in, whose rows are examples. */
export const TEMPLATE =
  BOM +
  csv([
    ['date', 'white', 'black', 'result', 'event'],
    ['2025-01-14', 'Example One', 'Example Two', resultCell(1), 'Club night'],
    ['2025-01-21', 'Example Two', 'Example Three', resultCell(0.5), ''],
    ['2025-01-28', 'Example Three', 'Example One', resultCell(0), ''],
  ]);
