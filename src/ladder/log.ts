import type { LoggedFact } from './fact-kinds.js';
import type { Fact } from './facts.js';
import type { Games, LadderGame } from './games/games.js';

/** Something that moderators may want to look back on. */
export interface LogLine {
  readonly at: number;
  readonly by: number | undefined;
  readonly fact: LoggedFact;
  /** The game that it is about, as it was just before; or as entered, if this entered it. */
  readonly game: LadderGame | undefined;
  readonly reason: string | undefined;
}

/** For showing, and for erasing reasons. A rule that needs to know something asks the part that owns it. */
export class Log {
  readonly #lines: LogLine[] = [];

  constructor(private readonly games: Games) {}

  /** Oldest first. */
  get lines(): readonly LogLine[] {
    return this.#lines;
  }

  /** The one game that a fact is about to change. */
  subjectOf(fact: Fact): LadderGame | undefined {
    if (fact.type === 'correction') return this.games.find(fact.game);
    const isAboutOne = fact.type === 'status' && fact.games.length === 1;
    return isAboutOne ? this.games.find(fact.games[0] ?? 0) : undefined;
  }

  foldLine(line: LogLine): void {
    this.#lines.push(line.fact.type === 'game' ? { ...line, game: this.games.all.at(-1) } : line);
  }
}
