import { allOf, andMore, code, firstOf, inline, joined, lines, type Text, t, userText } from '../text/text.js';
import type { FileSummary, Unrated } from './file.js';

const LONGEST_QUOTE = 41;
/** A cell may be as long as its file, and a text is stored until its question is answered. */
const MOST_KEPT = 200;
const COLUMNS_SHOWN = 20;

/** A file's own text, short enough for a message. */
export function quoted(written: string, longest = LONGEST_QUOTE): Text {
  const text = userText(written.slice(0, MOST_KEPT).replace(/\p{Cs}/gu, ' '), longest);
  return t('"{text}"', { text }, 'quotation marks');
}

/** A name from the file, short enough that a menu's choice has room for two. */
export const choiceName = (name: string): Text => userText(name.slice(0, MOST_KEPT), 25);

export const withCommas = (items: readonly Text[]): Text => joined(', ', ...items);

export const bothQuoted = (names: readonly string[]): Text => allOf(names.map((name) => quoted(name)));

export const lineNumber = (line: number | string): Text => t('Line {line}', { line });
export const rowNumber = (row: number): Text => t('Row {row}', { row });

/** A sentence, after the place in the file that it is about. */
export const atPlace = (where: Text, sentence: Text): Text => inline`${where}: ${sentence}`;

const UNRATED: Record<Unrated, (count: number) => Text> = {
  unfinished: (count) => t('{count, plural, one {# unfinished game} other {# unfinished games}}', { count }),
  bye: (count) => t('{count, plural, one {# bye} other {# byes}}', { count }),
  forfeit: (count) => t('{count, plural, one {# forfeit} other {# forfeits}}', { count }),
  friendly: (count) => t('{count, plural, one {# game} other {# games}} marked as unrated', { count }),
  unnamed: (count) => t('{count, plural, one {# game} other {# games}} with an unknown player', { count }),
  doubles: (count) => t('{count, plural, one {# game} other {# games}} of doubles', { count }),
  handicap: (count) => t('{count, plural, one {# game} other {# games}} with a handicap', { count }),
  aborted: (count) =>
    t('{count, plural, one {# no-show or aborted game} other {# no-shows or aborted games}}', { count }),
  irregular: (count) =>
    t('{count, plural, one {# game} other {# games}} that the site ended for cheating or the like', { count }),
  computer: (count) => t('{count, plural, one {# game} other {# games}} against a computer', { count }),
  anonymous: (count) => t('{count, plural, one {# game} other {# games}} with an anonymous player', { count }),
  variant: (count) =>
    t('{count, plural, one {# game of another variant} other {# games of other variants}}', { count }),
  speed: (count) => t('{count, plural, one {# game at another speed} other {# games at other speeds}}', { count }),
};

/** Such as "2 byes, 1 forfeit". Empty if every game is rated. */
export function describeUnrated(unrated: FileSummary['unrated']): Text {
  const kinds = (Object.keys(UNRATED) as Unrated[]).filter((kind) => unrated[kind]);
  return withCommas(kinds.map((kind) => UNRATED[kind](unrated[kind] ?? 0)));
}

/** A line for each of the first `most` bad rows, and one for the rest. */
export function describeBadRows({ badRows, badRowCount }: FileSummary, most: number): Text[] {
  const shown = badRows.slice(0, most).map(({ where, cause }) => atPlace(where, cause));
  const count = badRowCount - shown.length;
  return count > 0 ? [...shown, andMore(count)] : shown;
}

function columnReading({ letter, title, meaning }: FileSummary['columns'][number]): Text {
  if (title.toLowerCase() === meaning) return code(meaning);
  if (!title) return t('column {letter} as {meaning}', { letter: userText(letter), meaning: code(meaning) });
  return t('{title} as {meaning}', { title: quoted(title, 17), meaning: code(meaning) });
}

/** How a file was understood. */
export function readingOf(file: FileSummary, mostNotes: number): Text {
  const format = userText(file.format);
  const columns = withCommas(firstOf(file.columns, COLUMNS_SHOWN, columnReading));
  const games = describeUnrated(file.unrated);
  return lines(
    games && t('Not rated: {games}.', { games }),
    file.badRowCount > 0 &&
      t('Skipped: {count, plural, one {# bad row} other {# bad rows}}.', { count: file.badRowCount }),
    columns ? t('<b>Read as {format}</b>: {columns}.', { format, columns }) : t('<b>Read as {format}</b>.', { format }),
    !file.hasColours && file.gameCount > 0 && t('Nothing tells who had White, so the games are neutral.'),
    ...file.notes.slice(0, mostNotes),
  );
}
