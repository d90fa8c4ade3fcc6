import { opposite } from '../../engine/game.js';
import { nameKey } from '../../ladder/people/names.js';
import {
  compared,
  isBye,
  isOwnResult,
  isPair,
  namesColour,
  numberIn,
  type Outcome,
  outcomeOf,
  pairIn,
  plain,
} from '../results.js';
import { quoted } from '../wording.js';
import { readResults } from './result-column.js';
import { Fault, type Row, type Sheet, YES } from './sheet.js';

type Column = 'result' | 'winner';

const EXPLAIN = 'the `results` option can say what it means';
const DRAW_REMARK = /^(draw|drawn|tie|remis|remise|unentschieden|gelijkspel|stalemate|(½|1\/2) ?- ?(½|1\/2))$/i;

/** The values that say which colour won, whoever is named first: `Black`, `W` beside `B`, and 1-0 unless among goals. */
function byColour(values: readonly string[]): Set<string> {
  const hasGoals = values.some((value) => pairIn(plain(value))?.some((side) => side > 1));
  const hasLetters = values.some((value) => /^[bzsa]$/i.test(value));
  const isLetter = (value: string): boolean => hasLetters && /^[wbzha]$/i.test(value);
  return new Set(values.filter((value) => namesColour(value) || isLetter(value) || (!hasGoals && isPair(value))));
}

function named(text: string, [first, second]: readonly [string, string]): Outcome | undefined {
  if (text === first || text === second) return text === first ? 1 : 0;
  const key = nameKey(text.replace(/ (wins|won|gewinnt|wint)$/i, ''));
  return key === nameKey(first) ? 1 : key === nameKey(second) ? 0 : undefined;
}

const contradict = (one: unknown, other: unknown): boolean => (one === 1 && other === 0) || (one === 0 && other === 1);

/** How each row's game ended, from whichever of a result, a winner and two scores the sheet has. */
export class SheetResults {
  readonly #results: Map<string, Outcome | undefined>;
  readonly #winners: Map<string, Outcome | undefined>;
  /** Whether a column holds the winner's name, even where that could be read as a result, like `B` or `1`. */
  readonly #holdsNames: Record<Column, boolean>;
  /** Where nothing else marks a draw, an empty winner may be one. */
  readonly #blankMayBeDraw: boolean;
  readonly #byColour: Record<Column, Set<string>>;
  /** Whether 1-0 and 0-1 both occur, so that the result is not simply the winner's. */
  readonly #hasBothWays: boolean;
  /** Where two columns share out one point, 0 and 0 means that neither player came. */
  readonly #sharesPoints: boolean;
  /** Points that often disagree with the result are ratings or standings, and cannot stand in for a missing one. */
  readonly #trustsScores: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly option: string | undefined,
  ) {
    this.#holdsNames = { result: this.#hasNames('result'), winner: this.#hasNames('winner') };
    this.#results = this.#meaningsIn('result');
    this.#winners = this.#meaningsIn('winner');
    this.#byColour = { result: byColour([...this.#results.keys()]), winner: byColour([...this.#winners.keys()]) };
    this.#hasBothWays = [...this.#byColour.result].some((text) => this.#results.get(text) === 0);
    this.#sharesPoints =
      sheet.has('score1') && sheet.paired.some((row) => /^(0?[.,]5|½)$/.test(sheet.cell(row, 'score1')));
    const agreements = sheet.paired.slice(0, 200).flatMap((row) => {
      const [result, scored] = [this.#read(row, 'result'), this.#scored(row)];
      return typeof result === 'number' && typeof scored === 'number' ? [result === scored] : [];
    });
    this.#trustsScores = agreements.filter(Boolean).length >= 0.9 * agreements.length;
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
    const mayBeName = text && (meant === undefined || this.#holdsNames[meaning]);
    const byName = mayBeName ? named(text, this.sheet.players(row)) : undefined;
    const isTurned =
      typeof meant === 'number' && this.sheet.colour(row) === 'black' && this.#byColour[meaning].has(text);
    return byName ?? (isTurned ? opposite(meant) : meant);
  }

  #scored(row: Row): Outcome | Fault | undefined {
    if (!this.sheet.has('score1') || !this.sheet.has('score2')) return undefined;
    const texts = [this.sheet.cell(row, 'score1'), this.sheet.cell(row, 'score2')];
    const [first, second] = texts.map(numberIn);
    if (first === 0 && second === 0 && this.#sharesPoints) return 'forfeit';
    if (first !== undefined && second !== undefined) return compared(first, second);
    const isTicked = /w[io]n/i.test(this.sheet.title('score1')) && texts.includes('');
    // Chess.com writes "win" beside how the other player lost.
    const won = texts.map((text) => (isTicked ? YES.test(text) : text === 'win'));
    if (won[0] !== won[1] && !texts.some((text) => isBye(text) || outcomeOf(text) === 'forfeit')) return won[0] ? 1 : 0;
    const words = [texts.join('-'), ...texts.filter(Boolean)].map(outcomeOf);
    if (words[1] === words[2] && words[1] === 0.5) return 0.5;
    if (typeof words[1] === 'number' && words[2] === opposite(words[1])) return words[1];
    return (
      words.find((word) => typeof word === 'string') ??
      new Fault(`${texts.map(quoted).join(' and ')} are not two scores`)
    );
  }

  /** A sheet of winners and losers has nowhere to put a draw but among its notes. */
  #remarksDraw(row: Row): boolean {
    return row.cells.some((cell) => DRAW_REMARK.test(cell) && !this.sheet.players(row).includes(cell));
  }

  /** By the column that names the winner, or else the loser, of the two players. */
  #decided(row: Row): Outcome | Fault | undefined {
    const players = this.sheet.players(row);
    const stranger = (role: string, name: string, advice = ''): Fault =>
      new Fault(`the ${role} ${quoted(name)} is neither ${players.map(quoted).join(' nor ')}${advice}`);
    const [winner, loser] = [this.textOf(row, 'winner'), this.sheet.cell(row, 'loser')];
    if (winner && winner !== '-') {
      return this.#read(row, 'winner') ?? stranger('winner', winner, winner.length < 4 ? ` (${EXPLAIN})` : '');
    }
    if (!loser || loser === '-') return undefined;
    return named(loser, [players[1], players[0]]) ?? (outcomeOf(loser) === 0.5 ? 0.5 : stranger('loser', loser));
  }

  /** From the first named player's side. */
  outcome(row: Row): Outcome | Fault {
    const { sheet } = this;
    const result = this.#read(row, 'result');
    if (YES.test(sheet.cell(row, 'forfeit'))) return 'forfeit';
    if (result === 'bye' || result === 'forfeit') return result;
    if (YES.test(sheet.cell(row, 'draw'))) return 0.5;
    const scored = this.#scored(row);
    if (sheet.sides[0] === 'winner') return result === 0.5 || scored === 0.5 || this.#remarksDraw(row) ? 0.5 : 1;
    const text = this.textOf(row, 'result');
    const decided = this.#decided(row);
    if (decided !== undefined) {
      const isSure = this.#hasBothWays && this.#byColour.result.has(text);
      return isSure && contradict(decided, result) ? new Fault(`the winner does not fit ${quoted(text)}`) : decided;
    }
    if (contradict(result, scored) && isOwnResult(text)) return new Fault(`the scores do not fit ${quoted(text)}`);
    if (typeof result === 'number') return result;
    if (scored !== undefined && this.#trustsScores) return scored;
    if (this.#blankMayBeDraw)
      return new Fault('it has no winner (set the `results` option to `blank=draw` or `blank=unfinished`)');
    return (
      (sheet.has('result') ? result : this.#read(row, 'winner')) ??
      new Fault(`${quoted(text)} is not a result that I know (${EXPLAIN})`)
    );
  }
}
