import type { When } from './calendar.js';
import type { Collector } from './collector.js';
import type { Progress } from './file.js';
import { isBye, type Outcome, outcomeOf } from './results.js';
import { spellClock, spellDate } from './sheets/date-spelling.js';
import { quoted } from './wording.js';

export const isPgn = (text: string): boolean =>
  /(^|[\r\n\]\ufeff])[ \t]*\[(Event|Site|White|Result|Variant|FEN)[ \t]*"/i.test(text);

interface Scanned {
  readonly line: number;
  /** By name in lower case. */
  readonly tags: Map<string, string>;
  /** The last line of its moves, without comments. */
  ending: string;
  hasSecondMove: boolean;
}

// Programs leave quotes unescaped, so a value ends only where its bracket does.
const TAG = /\[\s*(\w+)\s*"(.{0,2000}?)"\s*\][\s\ufeff]*/y;
// A second one of these begins the next game, even if no moves came between.
const ONCE_A_GAME = new Set(['event', 'white', 'black']);

/** A line's moves without its comments, and whether a comment is still open at its end. */
function withoutComments(line: string, inComment: boolean): [string, boolean] {
  let open = false;
  const moves = (inComment ? `{${line}` : line).replace(/\{[^}]*\}?|;.*/g, (comment) => {
    open = comment.startsWith('{') && !comment.endsWith('}');
    return ' ';
  });
  return [moves.trim(), open];
}

function* scan(text: string, onProgress: Progress): Generator<Scanned> {
  let game: Scanned | undefined;
  let inComment = false;

  const lines = text.split(/\r\n|\r|\n/);
  for (const [index, whole] of lines.entries()) {
    if (index % 20_000 === 0) onProgress(index / lines.length);
    // Files joined end to end have the next game's first tag on the last line of moves.
    for (const part of whole.split(/(?<=(?:1-0|0-1|1\/2|\*)\s?)(?=\[Event ")/)) {
      const line = part.trim();
      // A comment that was never closed must not swallow the games after it.
      if (line.startsWith('[Event "') && !lines[index - 1]?.trim()) inComment = false;
      let read = 0;
      while (!inComment && line[read] === '[') {
        TAG.lastIndex = read;
        const [tag, written = '', value = ''] = TAG.exec(line) ?? [];
        read += tag?.length ?? line.length;
        if (!tag) break;
        const name = written.toLowerCase();
        if (!game || game.ending || (ONCE_A_GAME.has(name) && game.tags.has(name))) {
          if (game) yield game;
          game = { line: index + 1, tags: new Map(), ending: '', hasSecondMove: false };
        }
        game.tags.set(name, value.replace(/\\(["\\])/g, '$1').trim());
      }
      if (!game || read >= line.length || (!inComment && line.startsWith('%'))) continue;
      const [moves, open] = withoutComments(line.slice(read), inComment);
      inComment = open;
      game.ending = moves || game.ending;
      game.hasSecondMove ||= /\b2\./.test(moves);
    }
  }
  if (game) yield game;
}

const known = (value: string | undefined): string | undefined =>
  value && !/^[-?.:/ ]*$/.test(value) ? value : undefined;

/** An unknown month or day is taken as the first. Null stands for a date that cannot be read. */
function whenOf({ tags }: Scanned, games: Collector): When | undefined | null {
  const utc = known(tags.get('utcdate'));
  const written = utc ?? known(tags.get('date')) ?? known(tags.get('eventdate'));
  if (!written || /^(\d{0,3}\?|0000)/.test(written)) return undefined;
  const [, year, month, day] = /^(\d{4})(?:[./-]([\d?]{1,2}))?(?:[./-]([\d?]{1,2}))?\.?$/.exec(written) ?? [];
  const date = spellDate(year ? `${year}-${Number(month) || 1}-${Number(day) || 1}` : written);
  if (!date) return null;
  const utcClock = spellClock(`${tags.get('utctime')} UTC`);
  const clock = utcClock ?? spellClock(tags.get('time') ?? tags.get('starttime') ?? '') ?? date.clock;
  const readings = (games.options.dates ? [games.options.dates] : (['day-first', 'month-first'] as const)).flatMap(
    (order) => games.calendar.when({ ...date, clock }, order) ?? [],
  );
  return readings.every(({ at }) => at === readings[0]?.at) ? (readings[0] ?? null) : null;
}

function outcomeIn({ tags, ending, hasSecondMove }: Scanned): Outcome | undefined {
  const outcome = outcomeOf(tags.get('result') ?? /(1-0|0-1|1\/2-1\/2)$/.exec(ending.slice(-7))?.[0] ?? '*');
  const unplayed = /^(unplayed|forfeit(ed)?|default|walkover|no.?show)$/i.test(tags.get('termination') ?? '');
  return typeof outcome === 'number' && unplayed && !hasSecondMove ? 'forfeit' : outcome;
}

/** Reads the tags of each game. The moves matter only for where they end. */
export function readPgn(text: string, games: Collector, onProgress: Progress): void {
  for (const game of scan(text, onProgress)) {
    const { tags } = game;
    const where = `Line ${game.line}`;
    const [white, black] = [known(tags.get('white')), known(tags.get('black'))];
    const outcome = outcomeIn(game);
    const when = whenOf(game, games);
    if (outcome === undefined) games.bad(where, `${quoted(tags.get('result') ?? '')} is not a result`);
    else if (isBye(white ?? '') || isBye(black ?? '')) games.skip('bye');
    else if (typeof outcome === 'string') games.skip(outcome);
    else if (!tags.has('white') || !tags.has('black')) games.bad(where, 'the White or Black tag is missing or broken');
    else if (!white || !black) games.skip('unnamed');
    else if (when === null) {
      const date = quoted(known(tags.get('utcdate')) ?? known(tags.get('date')) ?? tags.get('eventdate') ?? '');
      games.bad(where, `${date} is not a date like 2026.03.14 (the \`dates\` option settles day and month)`);
    } else {
      const turn = Number.parseInt(tags.get('round') ?? '', 10);
      const link = tags.get('link') ?? tags.get('gameurl') ?? tags.get('site');
      const neutral = tags.get('neutral') === '1';
      games.add({ where, white, black, outcome, neutral, when, turn, event: known(tags.get('event')), link });
    }
  }
}
