// The games in FIDE's Tournament Report File. Unlike a file to be paired, it may have bad rows: they are listed.

import type { Score } from '../../engine/game.js';
import { t } from '../../text/text.js';
import { addRounds, type GameSide, type PairedPlayer, withDistinctNames } from '../crosstables/entrants.js';
import { orderQuestion } from '../dates/date-order.js';
import { parseWrittenDate, type When, type WrittenDate } from '../dates/written-date.js';
import { DATE_ORDERS, type DateOrder } from '../file.js';
import type { GamesBuilder } from '../games-builder.js';
import { ENGLISH_COLOURS } from '../results.js';
import { lineNumber } from '../wording.js';
import { splitLine } from './columns.js';

export const isTrf = (text: string): boolean => /^001 [ \d]{3}\d [^\r\n]{70}/m.test(text);

const POINTS: Record<string, number> = { '1': 1, '=': 0.5, '0': 0 };

/** A round without a rated game: the kinds of bye, a forfeit, and a game without a move from each side. */
const UNPLAYED_POINTS: Record<string, Score> = { F: 1, U: 1, H: 0.5, '+': 1, W: 1, D: 0.5, '1': 1, '=': 0.5 };

function pointsOf(result: string): GameSide['points'] {
  if (/^[*?]?$/.test(result)) return 'unfinished';
  // W, D and L mark a game that ended before it had a move from each side.
  return /^[-+WDL]$/.test(result) ? 'forfeit' : POINTS[result];
}

function entrantOf(line: string, index: number): PairedPlayer & { unplayed: Score[] } {
  const { name, rating, rounds: cells } = splitLine(line);
  const unplayed: Score[] = [];
  const rounds = cells.map((text) => {
    const opponent = Number(text.slice(0, 4));
    const colour = ENGLISH_COLOURS[text.charAt(5).toLowerCase()];
    const result = text.charAt(7).trim().toUpperCase();
    if (opponent === 0 || pointsOf(result) === 'forfeit') unplayed.push(UNPLAYED_POINTS[result] ?? 0);
    if (opponent === 0) return /[HFU+1=]/.test(result) ? 'bye' : undefined;
    return { text: text.trim(), opponent, colour, points: pointsOf(result) };
  });
  return { where: lineNumber(index + 1), number: Number(line.slice(4, 8)), name, rating, rounds, unplayed };
}

interface Schedule {
  readonly rounds: readonly When[];
  /** How far its dates lie from the first of them. */
  readonly spread: number;
  readonly followsFide: boolean;
}

/** Every way to read the tournament's first and last day together with its rounds' dates, the closest first. */
function schedulesOf(days: readonly WrittenDate[], rounds: readonly WrittenDate[], games: GamesBuilder): Schedule[] {
  const read = (dates: readonly WrittenDate[], order: DateOrder): When[] =>
    dates.flatMap((date) => games.when(date, order) ?? []);
  const stated = games.options.dates;
  const schedules = (stated ? [stated] : DATE_ORDERS).flatMap((ofDays) =>
    // Programs differ in line 132, so its order is the one that comes nearest to those days.
    (days.length > 0 ? DATE_ORDERS : [ofDays]).flatMap((ofRounds) => {
      const all = [...read(days, ofDays), ...read(rounds, ofRounds)];
      if (all.length === 0 || all.length < days.length + rounds.length) return [];
      const spread = all.reduce((sum, { at }) => sum + Math.abs(at - (all[0]?.at ?? at)), 0);
      const followsFide = rounds.length > 0 && ofRounds === 'year-first';
      return [{ rounds: rounds.length > 0 ? all.slice(days.length) : all.slice(0, 1), spread, followsFide }];
    }),
  );
  return schedules.sort((a, b) => a.spread - b.spread || Number(b.followsFide) - Number(a.followsFide));
}

/** Each round's date. Without line 132, the first day serves for all. Empty if the dates fit two readings. */
function roundDates(field: (code: string) => string, games: GamesBuilder): readonly When[] {
  const dayTexts = ['042', '052'].map((code) => field(code).slice(4).trim());
  const roundTexts =
    field('132')
      .slice(3, 5000)
      .match(/\d+[./-] ?\d+[./-] ?\d+/g) ?? [];
  const days = dayTexts.flatMap((text) => parseWrittenDate(text) ?? []);
  const rounds = roundTexts.flatMap((text) => parseWrittenDate(text) ?? []);
  const sources = [
    schedulesOf(days, rounds, games),
    schedulesOf([], rounds, games),
    schedulesOf(days.slice(0, 1), [], games),
  ];
  const [best, ...others] = sources.find((schedules) => schedules.length > 0) ?? [];
  if (!best) return [];
  const rivals = others.filter(
    ({ rounds, spread }) => spread <= 4 * best.spread && rounds[0]?.at !== best.rounds[0]?.at,
  );
  if (rivals.length === 0 || best.followsFide) return best.rounds;
  const dates = new Map([...dayTexts, ...roundTexts].map((text) => [text, parseWrittenDate(text)]));
  games.offer(orderQuestion(dates, (text) => lineNumber(dayTexts.includes(text) ? '042' : '132')));
  return [];
}

export function readTrf(text: string, games: GamesBuilder): void {
  const lines = text.split(/\r\n|\r|\n/);
  const field = (code: string): string => lines.find((line) => line.startsWith(code)) ?? '';
  const entrants = new Map<number, ReturnType<typeof entrantOf>>();
  for (const entrant of lines.flatMap((line, index) => (line.startsWith('001 ') ? [entrantOf(line, index)] : []))) {
    if (entrant.number && !entrants.has(entrant.number)) entrants.set(entrant.number, entrant);
    else games.bad(entrant.where, t('The starting number is missing or used twice.'));
  }
  const dates = roundDates(field, games);
  const event = field('012').slice(4).trim();
  const site = /^022 https:\/\/lichess\.org\/swiss\//.test(field('022')) ? 'lichess' : undefined;
  const players = withDistinctNames([...entrants.values()], games);
  for (const { name, unplayed } of players) for (const score of unplayed) games.addUnplayed(name, score, event);
  addRounds(players, (round) => ({ when: dates[round] ?? dates.at(-1), event, site }), games);
}
