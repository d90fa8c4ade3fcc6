// A PGN file's games, as tags and the little that is needed of their moves.
import type { Progress } from '../file.js';

export const isPgn = (text: string): boolean =>
  /(^|[\r\n\]\ufeff])[ \t]*\[(Event|Site|White|Result|Variant|FEN)[ \t]*"/i.test(text);

export interface PgnGame {
  readonly line: number;
  /** By name in lower case. */
  readonly tags: Map<string, string>;
  /** The last line of its moves, without comments. */
  ending: string;
  hasSecondMove: boolean;
}

// Some programs leave quotes unescaped. Failing a proper string, a value ends where its bracket does.
const TAG = /\[\s*(\w+)\s*"((?:[^"\\]|\\.){0,2000}|.{0,2000}?)"\s*\][\s\ufeff]*/y;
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

export function* scan(text: string, onProgress: Progress): Generator<PgnGame> {
  let game: PgnGame | undefined;
  let inComment = false;

  const lines = text.split(/\r\n|\r|\n/);
  for (const [index, whole] of lines.entries()) {
    if (index % 20_000 === 0) onProgress(index / lines.length);
    // Files joined end to end have the next game's first tag on the last line of moves.
    for (const part of whole.split(/(?<=(?:1-0|0-1|1\/2|\*)\s?)(?=\[Event "(?!\]$))/)) {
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
