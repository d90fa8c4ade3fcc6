import { DAY } from '../../engine/game.js';
import { orderQuestion, type When } from '../calendar.js';
import type { Collector } from '../collector.js';
import { PGN_SOURCE } from '../export.js';
import type { Progress } from '../file.js';
import { isBye, outcomeOf } from '../results.js';
import { dayOf, type Spelled, spellClock, spellDate } from '../sheets/date-spelling.js';
import { quoted } from '../wording.js';
import { type Scanned, scan } from './scan.js';
import { addSelection, type Candidate } from './selection.js';
import { judge, known, linkOf } from './tags.js';

type Tags = Scanned['tags'];

/** An unknown month or day is taken as the first. */
function spellTag(written: string): Spelled | undefined {
  const [, year, month, day] = /^(\d{4})(?:[./-]([\d?]{1,2}))?(?:[./-]([\d?]{1,2}))?\.?$/.exec(written) ?? [];
  return spellDate(year ? `${year}-${Number(month) || 1}-${Number(day) || 1}` : written);
}

const dateTag = (tags: Tags, name: string): string | undefined => {
  const written = known(tags.get(name));
  return written && !/^(\d{0,3}\?|0000)/.test(written) ? written : undefined;
};

/** A study stamps each chapter with the moment when it was made, so a full `Date` far from that is the day of play. */
function isStampedLater(tags: Tags): boolean {
  const date = dateTag(tags, 'date') ?? '';
  const stamp = dateTag(tags, 'utcdate') ?? '';
  if (date === stamp || !/^\d+\D+\d+\D+\d+\.?$/.test(date)) return false;
  const [played, stamped] = [date, stamp].map((text) => spellDate(text));
  if (!played || !stamped) return false;
  const days = (['day-first', 'month-first'] as const).flatMap((order) => dayOf(played, order) ?? []);
  return days.length > 0 && days.every((day) => Math.abs(day - Number(dayOf(stamped, 'year-first'))) > DAY);
}

/** Undefined if the game has no date, and the date's text if that cannot be read. */
function whenOf({ tags, line }: Scanned, games: Collector): When | string | undefined {
  const trustsUtc = !isStampedLater(tags);
  const written = (trustsUtc && dateTag(tags, 'utcdate')) || (dateTag(tags, 'date') ?? dateTag(tags, 'eventdate'));
  const date = written && spellTag(written);
  if (!date) return written;
  const utcClock = trustsUtc ? spellClock(`${tags.get('utctime')} UTC`) : undefined;
  const clock = utcClock ?? spellClock(tags.get('time') ?? tags.get('starttime') ?? '') ?? date.clock;
  const orders = games.options.dates ? [games.options.dates] : (['day-first', 'month-first'] as const);
  const [first, second = first] = orders.flatMap((order) => games.calendar.when({ ...date, clock }, order) ?? []);
  if (first?.at === second?.at) return first ?? written;
  games.offer(orderQuestion(new Map([[written, date]]), () => `Line ${line}`));
  return written;
}

/** The game, unless it was counted as unrated or as a bad row. */
function candidateOf(game: Scanned, games: Collector): Candidate | undefined {
  const { tags, ending } = game;
  const where = `Line ${game.line}`;
  const isOwn = tags.get('source') === PGN_SOURCE;
  const [white = '', black = ''] = ['white', 'black'].map((side) => tags.get(side));
  const result = tags.get('result') ?? /(1-0|0-1|1\/2-1\/2)$/.exec(ending.slice(-7))?.[0] ?? '*';
  const outcome = outcomeOf(result);
  if (outcome === undefined) return void games.bad(where, `${quoted(result)} is not a result.`);
  if (!isOwn && (isBye(white) || isBye(black))) return void games.skip('bye');
  if (typeof outcome === 'string') return void games.skip(outcome);
  if (!tags.has('white') || !tags.has('black')) {
    return void games.bad(where, 'The White or Black tag is missing or broken.');
  }
  const kind = isOwn ? { variant: undefined, speeds: undefined } : judge(game);
  if (typeof kind === 'string') return void games.skip(kind);
  if (!isOwn && !(known(white) && known(black))) return void games.skip('unnamed');
  const when = whenOf(game, games);
  if (typeof when === 'string') return void games.bad(where, `${quoted(when)} is not a date like 2026.03.14.`);
  const turn = Number.parseInt(tags.get('round') ?? '', 10);
  const neutral = tags.get('neutral') === '1';
  const event = known(tags.get('event'));
  return { where, white, black, outcome, neutral, when, turn, event, link: linkOf(tags), isOwn, ...kind };
}

/** Reads the tags of each game. The moves matter only for where they end. */
export function readPgn(text: string, games: Collector, onProgress: Progress): void {
  const candidates: Candidate[] = [];
  for (const game of scan(text, onProgress)) {
    const candidate = candidateOf(game, games);
    if (candidate) candidates.push(candidate);
  }
  addSelection(candidates, games);
}
