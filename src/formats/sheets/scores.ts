import type { Score } from '../../engine/game.js';
import { fitsResult, mirrored, readScoreline, type Scoreline } from '../../ladder/scorelines/scoreline.js';
import { areScores, numberIn, setsIn } from '../results.js';
import { turnsDatesBack, typedAs } from './result-column.js';
import type { SheetResults } from './row-result.js';
import type { SheetRow } from './rows.js';
import type { Sheet } from './sheet.js';

/** One place where a sheet may have its scores. */
interface Source {
  read(row: SheetRow): Scoreline | undefined;
  /** Each player has columns of their own. In one cell, many write the winner's points first. */
  readonly isBySide: boolean;
}

/** Each row's score, such as 3-1 or 11-7 9-11 11-5. */
export class SheetScores {
  /** The most detailed first. */
  readonly #sources: Source[];
  readonly #byText = new Map<string, Scoreline | undefined>();

  constructor(
    sheet: Sheet,
    results: SheetResults,
    /** The `results` option. */
    private readonly option: string | undefined,
  ) {
    const sets = { read: (row: SheetRow) => this.#bySet(results.setsIn(row)), isBySide: sheet.has('points1') };
    const score = { read: (row: SheetRow) => this.#inCell(sheet.cell(row, 'score')), isBySide: false };
    const result = { read: (row: SheetRow) => this.#inCell(results.textOf(row, 'result')), isBySide: false };
    const halves = { read: (row: SheetRow) => inColumns(sheet, row), isBySide: true };
    const holdsScores = ({ read }: Source): boolean => areScores(sheet.paired.flatMap((row) => read(row) ?? []));
    this.#sources = [
      (sheet.has('set') || sheet.has('points1')) && sets,
      sheet.has('score') && score,
      sheet.has('result') && holdsScores(result) && result,
      sheet.has('score1') && results.trustsScores && holdsScores(halves) && halves,
    ].filter((source) => source !== false);
  }

  /** From the first named player's side, as `result` is. A score that contradicts the result is not kept. */
  of(row: SheetRow, result: Score): Scoreline | undefined {
    for (const { read, isBySide } of this.#sources) {
      const scoreline = read(row);
      if (!scoreline) continue;
      if (fitsResult(scoreline, result)) return scoreline;
      if (!isBySide && fitsResult(mirrored(scoreline), result)) return mirrored(scoreline);
    }
    return undefined;
  }

  #bySet(texts: readonly string[]): Scoreline | undefined {
    const sets = texts.map((text) => this.#inCell(text));
    return sets.length > 0 && sets.every((set) => set !== undefined) ? sets.flat() : undefined;
  }

  #inCell(text: string): Scoreline | undefined {
    if (!this.#byText.has(text)) this.#byText.set(text, this.#parse(text));
    return this.#byText.get(text);
  }

  #parse(text: string): Scoreline | undefined {
    const scoreline = setsIn(text) ?? readScoreline(text);
    if (scoreline || !turnsDatesBack(this.option)) return scoreline;
    return readScoreline(typedAs(text, this.option === 'day-first') ?? '');
  }
}

function inColumns(sheet: Sheet, row: SheetRow): Scoreline | undefined {
  const first = numberIn(sheet.cell(row, 'score1'));
  const second = numberIn(sheet.cell(row, 'score2'));
  return first === undefined || second === undefined ? undefined : [[first, second]];
}
