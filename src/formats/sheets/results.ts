import { opposite } from '../../engine/game.js';
import { nameKey } from '../../ladder/people/names.js';
import { compared, isPair, numberIn, type Outcome, outcomeOf } from '../results.js';
import { quoted } from '../wording.js';
import { readResults } from './result-column.js';
import { BLACK, Fault, type Row, type Sheet, YES } from './sheet.js';

type Column = 'result' | 'winner';

const EXPLAIN = 'the `results` option can say what it means';

function named(text: string, [first, second]: readonly [string, string]): Outcome | undefined {
  if (text === first || text === second) return text === first ? 1 : 0;
  const key = nameKey(text.replace(/ (wins|won|gewinnt|wint)$/i, ''));
  return key === nameKey(first) ? 1 : key === nameKey(second) ? 0 : undefined;
}

/** How each row's game ended, from whichever of a result, a winner and two scores the sheet has. */
export class SheetResults {
  readonly #results: Map<string, Outcome | undefined>;
  readonly #winners: Map<string, Outcome | undefined>;
  /** Whether a column holds the winner's name, even where that could be read as a result, like `B` or `1`. */
  readonly #holdsNames: Record<Column, boolean>;
  /** Where nothing else marks a draw, an empty winner may be one. */
  readonly #blankMayBeDraw: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly option: string | undefined,
  ) {
    this.#holdsNames = { result: this.#hasNames('result'), winner: this.#hasNames('winner') };
    this.#results = this.#meaningsIn('result');
    this.#winners = this.#meaningsIn('winner');
    const marksDraws = [...this.#winners.values()].includes(0.5) || sheet.has('draw') || sheet.has('result');
    this.#blankMayBeDraw = sheet.has('winner') && !marksDraws && !/(^|[,;])\s*blank\s*=/i.test(option ?? '');
  }

  textOf(row: Row, meaning: Column): string {
    const { sheet } = this;
    const column = sheet.layout.columns[meaning];
    if (column === undefined) return '';
    if (column === sheet.width - 1 && sheet.spills(row)) return row.cells.slice(column).join(',');
    // Pairing programs spread 1 - 0 over three cells.
    const [text = '', dash = '', rest = ''] = row.cells.slice(column, column + 3);
    return /^[-:–]$/.test(dash) && isPair(text + dash + rest) ? text + dash + rest : text;
  }

  #hasNames(meaning: Column): boolean {
    if (!this.sheet.has(meaning)) return false;
    const rows = this.sheet.paired.slice(0, 200);
    const decided = rows.filter((row) => {
      const outcome = outcomeOf(this.textOf(row, meaning));
      return outcome !== 0.5 && typeof outcome !== 'string';
    });
    const naming = decided.filter((row) => named(this.textOf(row, meaning), this.sheet.players(row)) !== undefined);
    return naming.length > 0.9 * decided.length;
  }

  #meaningsIn(meaning: Column): Map<string, Outcome | undefined> {
    const { sheet } = this;
    const values = new Map<string, string>();
    // Beside a winner's name, a score that cannot be read must not stop the import.
    const isMinor = meaning === 'result' && sheet.has('winner');
    for (const row of sheet.has(meaning) ? sheet.paired : []) {
      const text = this.textOf(row, meaning);
      if (values.has(text) || (sheet.players(row).includes(text) && this.#holdsNames[meaning])) continue;
      if (!isMinor || outcomeOf(text) !== undefined) values.set(text, sheet.where(row));
    }
    return readResults(values, meaning === 'winner', this.option);
  }

  #read(row: Row, meaning: Column): Outcome | undefined {
    const text = this.textOf(row, meaning);
    const meant = (meaning === 'result' ? this.#results : this.#winners).get(text);
    if (!text || (meant !== undefined && !this.#holdsNames[meaning])) return meant;
    return named(text, this.sheet.players(row)) ?? meant;
  }

  #scored(row: Row): Outcome | Fault | undefined {
    if (!this.sheet.has('score1') || !this.sheet.has('score2')) return undefined;
    const texts = [this.sheet.cell(row, 'score1'), this.sheet.cell(row, 'score2')];
    const [first, second] = texts.map(numberIn);
    if (first !== undefined && second !== undefined) return compared(first, second);
    const words = [texts.join('-'), ...texts.filter(Boolean)].map(outcomeOf);
    if (words[1] === words[2] && words[1] === 0.5) return 0.5;
    if (typeof words[1] === 'number' && words[2] === opposite(words[1])) return words[1];
    return (
      words.find((word) => typeof word === 'string') ??
      new Fault(`${texts.map(quoted).join(' and ')} are not two scores`)
    );
  }

  /** From the first named player's side. */
  outcome(row: Row): Outcome | Fault {
    const { sheet } = this;
    const result = this.#read(row, 'result');
    if (YES.test(sheet.cell(row, 'forfeit'))) return 'forfeit';
    if (result === 'bye' || result === 'forfeit') return result;
    if (YES.test(sheet.cell(row, 'draw'))) return 0.5;
    if (sheet.sides[0] === 'winner') return result === 0.5 || this.#scored(row) === 0.5 ? 0.5 : 1;
    const [winner, text] = [this.textOf(row, 'winner'), this.textOf(row, 'result')];
    if (winner && winner !== '-') {
      return (
        this.#read(row, 'winner') ??
        new Fault(
          `the winner ${quoted(winner)} is neither ${sheet.players(row).map(quoted).join(' nor ')}${winner.length < 4 ? ` (${EXPLAIN})` : ''}`,
        )
      );
    }
    // 1-0 is a win for White, whoever is named first.
    if (typeof result === 'number')
      return BLACK.test(sheet.cell(row, 'colour')) && /^[01] ?- ?[01]$/.test(text) ? opposite(result) : result;
    const scored = this.#scored(row);
    if (scored !== undefined) return scored;
    if (this.#blankMayBeDraw)
      return new Fault('it has no winner (set the `results` option to `blank=draw` or `blank=unfinished`)');
    return (
      (sheet.has('result') ? result : this.#read(row, 'winner')) ??
      new Fault(`${quoted(text)} is not a result that I know (${EXPLAIN})`)
    );
  }
}
