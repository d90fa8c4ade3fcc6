import type { FileSummary, Unrated } from './file.js';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

/** A file's own text, short enough for a message. */
export const quoted = (text: string): string =>
  `"${text
    .slice(0, 40)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .replaceAll('"', "'")}${text.length > 40 ? '…' : ''}"`;

const UNRATED: Record<Unrated, [string, string]> = {
  unfinished: ['unfinished game', 'unfinished games'],
  bye: ['bye', 'byes'],
  forfeit: ['forfeit', 'forfeits'],
  friendly: ['game marked as unrated', 'games marked as unrated'],
  unnamed: ['game with an unknown player', 'games with an unknown player'],
  doubles: ['game of doubles', 'games of doubles'],
  handicap: ['game with a handicap', 'games with a handicap'],
  aborted: ['no-show or aborted game', 'no-shows or aborted games'],
  irregular: [
    'game that the site ended for cheating or the like',
    'games that the site ended for cheating or the like',
  ],
  computer: ['game against a computer', 'games against a computer'],
  anonymous: ['game with an anonymous player', 'games with an anonymous player'],
  variant: ['game of another variant', 'games of other variants'],
  speed: ['game at another speed', 'games at other speeds'],
};

/** Such as "2 byes, 1 forfeit". Empty if every game is rated. */
export const describeUnrated = ({ unrated }: Pick<FileSummary, 'unrated'>): string =>
  (Object.keys(UNRATED) as Unrated[])
    .filter((kind) => unrated[kind])
    .map((kind) => counted(unrated[kind] ?? 0, ...UNRATED[kind]))
    .join(', ');

/** A line for each of the first `most` bad rows, and one for the rest. */
export function describeBadRows({ badRows, badRowCount }: FileSummary, most: number): string[] {
  const lines = badRows.slice(0, most).map(({ where, cause }) => `${where}: ${cause}`);
  return badRowCount > lines.length ? [...lines, `And ${counted(badRowCount - lines.length, 'more', 'more')}.`] : lines;
}
