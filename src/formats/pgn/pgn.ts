import { DAY } from '../../engine/game.js';
import { readScoreline } from '../../ladder/scorelines/scoreline.js';
import { t } from '../../text/text.js';
import { orderQuestion } from '../dates/date-order.js';
import { dayOf, parseWrittenDate, parseWrittenTime, type When, type WrittenDate } from '../dates/written-date.js';
import { PGN_SOURCE } from '../export.js';
import type { Progress } from '../file.js';
import type { GamesBuilder } from '../games-builder.js';
import { gameRatings } from '../ratings.js';
import { isBye, outcomeOf } from '../results.js';
import { lineNumber, quoted } from '../wording.js';
import { type PgnGame, scan } from './scan.js';
import { addSelection, type Candidate } from './selection.js';
import { kindOrFlawOf, known, linkOf, siteInTags } from './tags.js';

type Tags = PgnGame['tags'];

/** An unknown month or day is taken as the first. */
function parseDateTag(written: string): WrittenDate | undefined {
  const [, year, month, day] = /^(\d{4})(?:[./-]([\d?]{1,2}))?(?:[./-]([\d?]{1,2}))?\.?$/.exec(written) ?? [];
  return parseWrittenDate(year ? `${year}-${Number(month) || 1}-${Number(day) || 1}` : written);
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
  const played = parseWrittenDate(date);
  const stamped = parseWrittenDate(stamp);
  if (!played || !stamped) return false;
  const days = (['day-first', 'month-first'] as const).flatMap((order) => dayOf(played, order) ?? []);
  return days.length > 0 && days.every((day) => Math.abs(day - Number(dayOf(stamped, 'year-first'))) > DAY);
}

/** Undefined if the game has no date, and the date's text if that cannot be read. */
function whenOf({ tags, line }: PgnGame, games: GamesBuilder): When | string | undefined {
  const trustsUtc = !isStampedLater(tags);
  const utcDate = trustsUtc ? dateTag(tags, 'utcdate') : undefined;
  const written = utcDate ?? dateTag(tags, 'date') ?? dateTag(tags, 'eventdate');
  const date = written && parseDateTag(written);
  if (!date) return written;
  const utcClock = trustsUtc ? parseWrittenTime(`${tags.get('utctime')} UTC`) : undefined;
  const clock = utcClock ?? parseWrittenTime(tags.get('time') ?? tags.get('starttime') ?? '') ?? date.clock;
  const orders = games.options.dates ? [games.options.dates] : (['day-first', 'month-first'] as const);
  const [first, second = first] = orders.flatMap((order) => games.when({ ...date, clock }, order) ?? []);
  if (first?.at === second?.at) return first ?? written;
  games.offer(orderQuestion(new Map([[written, date]]), () => lineNumber(line)));
  return written;
}

/** The game, unless it was counted as unrated or as a bad row. */
function candidateOf(game: PgnGame, games: GamesBuilder): Candidate | undefined {
  const { tags, ending } = game;
  const where = lineNumber(game.line);
  const isOwn = tags.get('source') === PGN_SOURCE;
  const white = tags.get('white') ?? '';
  const black = tags.get('black') ?? '';
  const result = tags.get('result') ?? /(1-0|0-1|1\/2-1\/2)$/.exec(ending.slice(-7))?.[0] ?? '*';
  const outcome = outcomeOf(result);
  if (outcome === undefined) return void games.bad(where, t('{result} is not a result.', { result: quoted(result) }));
  if (!isOwn && (isBye(white) || isBye(black))) return void games.skip('bye');
  if (typeof outcome === 'string') return void games.skip(outcome);
  if (!tags.has('white') || !tags.has('black')) {
    return void games.bad(where, t('The White or Black tag is missing or broken.'));
  }
  const kind = isOwn ? { variant: undefined, speeds: undefined } : kindOrFlawOf(game);
  if (typeof kind === 'string') return void games.skip(kind);
  if (!isOwn && !(known(white) && known(black))) return void games.skip('unnamed');
  const when = whenOf(game, games);
  if (typeof when === 'string')
    return void games.bad(where, t('{date} is not a date like 2026.03.14.', { date: quoted(when) }));
  const round = Number.parseInt(tags.get('round') ?? '', 10);
  const neutral = tags.get('neutral') === '1';
  const event = known(tags.get('event'));
  const site = isOwn ? undefined : siteInTags(tags);
  // A site's own name for the speed comes last.
  const ratings = gameRatings(tags.get('whiteelo'), tags.get('blackelo'), { site, speed: kind.speeds?.at(-1) });
  const scoreline = readScoreline(tags.get('score') ?? '');
  const link = linkOf(tags);
  return { where, white, black, outcome, neutral, when, round, event, link, site, ratings, scoreline, isOwn, ...kind };
}

/** Reads the tags of each game. The moves matter only for where they end. */
export function readPgn(text: string, games: GamesBuilder, onProgress: Progress): void {
  const candidates: Candidate[] = [];
  for (const game of scan(text, onProgress)) {
    const candidate = candidateOf(game, games);
    if (candidate) candidates.push(candidate);
  }
  addSelection(candidates, games);
}
