import type { Score } from '../engine/game.js';
import { nameKey } from '../ladder/people/names.js';
import { orderOf, type When } from './calendar.js';
import type { Collector } from './collector.js';
import { DATE_ORDERS } from './file.js';
import { spellDate } from './sheets/date-spelling.js';
import { quoted } from './wording.js';

export const isTrf = (text: string): boolean => /^001 [ \d]{3}\d [^\r\n]{70}/m.test(text);

interface Pairing {
  readonly opponent: number;
  readonly colour: string;
  readonly result: string;
}

interface Entrant {
  readonly where: string;
  readonly number: number;
  name: string;
  readonly rounds: readonly Pairing[];
}

// FIDE's columns, counted from 0.
const FIRST_ROUND = 91;
const ROUND_WIDTH = 10;
const COLOUR = 5;
const SCORES: Record<string, Score> = { '1': 1, '=': 0.5, '0': 0 };

/** Some programs pad names by bytes, not letters, which moves the rounds by a column or two. */
function shiftOf(line: string): number {
  const found = line.slice(FIRST_ROUND - 3).search(/(?<=\d )[wb] \S/i);
  return found < 0 ? 0 : ((found - 3 - COLOUR + 1.5 * ROUND_WIDTH) % ROUND_WIDTH) - ROUND_WIDTH / 2;
}

const roundsOf = (line: string, shift = 0): string[] => line.slice(FIRST_ROUND + shift).match(/.{1,10}/g) ?? [];

function entrantOf(line: string, index: number): Entrant {
  const shift = shiftOf(line);
  const rounds = roundsOf(line, shift).map((round) => ({
    opponent: Number(round.slice(0, 4)),
    colour: round.charAt(COLOUR).toLowerCase(),
    result: round
      .charAt(COLOUR + 2)
      .trim()
      .toUpperCase(),
  }));
  const name = line.slice(14, 47 + Math.min(shift, 0)).trim();
  return { where: `Line ${index + 1}`, number: Number(line.slice(4, 8)), name, rounds };
}

/** Each round's date. A round without one has that of the round before, or the tournament's first day. */
function roundDates(field: (code: string) => string, games: Collector): (round: number) => When | undefined {
  const [startText = '', endText = ''] = ['042', '052'].map((code) => field(code).slice(4).trim());
  const spelled = new Map([startText, endText].map((text) => [text, spellDate(text)]));
  const order = games.options.dates ?? orderOf(spelled);
  const first = spelled.get(startText) ?? spelled.get(endText);
  const start = first && typeof order === 'string' ? games.calendar.when(first, order) : undefined;
  const written = (
    field('132')
      .slice(3, 5000)
      .match(/\d+[./-] ?\d+[./-] ?\d+/g) ?? []
  ).map(spellDate);
  const roughStart =
    first && (start ?? games.calendar.when(first, 'day-first') ?? games.calendar.when(first, 'month-first'));
  // FIDE asks for YY/MM/DD, and programs differ: the reading nearest to the first day is the one meant.
  const [dates = []] = (['year-first', ...DATE_ORDERS] as const)
    .map((each) => written.map((date) => date && games.calendar.when(date, each)))
    .filter((reading) => reading.every(Boolean))
    .sort((a, b) => distance(a, roughStart) - distance(b, roughStart));
  if (dates.length === 0 && !start && first)
    games.notes.add(`In ${quoted(startText)}, day and month cannot be told apart.`);
  return (round) => dates[round] ?? dates.at(-1) ?? start;
}

const distance = (dates: readonly (When | undefined)[], start: When | undefined): number =>
  dates.reduce((sum, date) => sum + (date && start ? Math.abs(date.at - start.at) : 0), 0);

/** Starting numbers show that two entrants of one name are two people. */
function tellNamesakesApart(entrants: Iterable<Entrant>, games: Collector): void {
  const seen = new Set<string>();
  for (const entrant of entrants) {
    const key = nameKey(entrant.name);
    if (key && seen.has(key)) {
      entrant.name += ` (${entrant.number})`;
      games.notes.add('Some players share a name, so the later ones have their starting number after it.');
    }
    seen.add(key);
  }
}

/** Reads FIDE's Tournament Report File, in which each game stands on both of its players' lines. */
export function readTrf(text: string, games: Collector): void {
  const lines = text.split(/\r\n|\r|\n/);
  const field = (code: string): string => lines.find((line) => line.startsWith(code)) ?? '';
  const entrants = new Map<number, Entrant>();
  const rounds: Entrant[][] = [];
  for (const entrant of lines.flatMap((line, index) => (line.startsWith('001 ') ? [entrantOf(line, index)] : []))) {
    if (!entrant.number || entrants.has(entrant.number)) {
      games.bad(entrant.where, 'the starting number is missing or used twice');
      continue;
    }
    entrants.set(entrant.number, entrant);
    for (const round of entrant.rounds.keys()) {
      rounds[round] ??= [];
      rounds[round].push(entrant);
    }
  }
  tellNamesakesApart(entrants.values(), games);
  const dateOf = roundDates(field, games);
  const event = field('012').slice(4).trim();
  for (const [round, paired] of rounds.entries()) {
    for (const entrant of paired) readPairing(entrant, round, entrants, { when: dateOf(round), event }, games);
  }
}

function readPairing(
  entrant: Entrant,
  round: number,
  entrants: ReadonlyMap<number, Entrant>,
  occasion: { when: When | undefined; event: string },
  games: Collector,
): void {
  const own = entrant.rounds[round];
  if (!own || own.opponent === 0) return void (/[HFU+1=]/.test(own?.result ?? '') && games.skip('bye'));
  const where = `${entrant.where}, round ${round + 1}`;
  const opponent = entrants.get(own.opponent);
  const theirs = opponent?.rounds[round];
  if (!opponent || theirs?.opponent !== entrant.number)
    return void games.bad(where, "the opponent's line lacks this game");
  const leads =
    own.colour === theirs.colour ? entrant.number <= opponent.number : own.colour === 'w' || theirs.colour === 'b';
  if (!leads) return;
  const results = own.result + theirs.result;
  if (/^[*?]*$/.test(results)) return void games.skip('unfinished');
  // W, D and L mark a game that ended before it had a move from each side.
  if (/^([-+WDL0]{2}|[-+]|1-|-1)$/.test(results)) return void games.skip('forfeit');
  const outcome = SCORES[own.result];
  if (outcome === undefined || outcome + (SCORES[theirs.result] ?? Number.NaN) !== 1) {
    return void games.bad(
      where,
      `the players' results, ${quoted(own.result)} and ${quoted(theirs.result)}, do not fit`,
    );
  }
  games.add({
    where,
    white: entrant.name,
    black: opponent.name,
    outcome,
    neutral: own.colour === theirs.colour,
    ...occasion,
  });
}
