import { opposite } from '../../engine/game.js';
import { type Text, t } from '../../text/text.js';
import {
  compared,
  isBye,
  isOwnResult,
  isPair,
  isYes,
  namesColour,
  numberIn,
  type Outcome,
  outcomeOf,
  pairIn,
} from '../results.js';
import { bareKey } from '../spellings.js';
import { bothQuoted, quoted } from '../wording.js';
import { cellWords, wholeMatcher } from '../words/words.js';
import { readResults } from './result-column.js';
import { SAMPLE, type SheetRow } from './rows.js';
import { RowFault, type Sheet } from './sheet.js';
import { titleHas } from './titles.js';

type Column = 'result' | 'winner';

const WINS = new RegExp(`^${cellWords('wins')} | ${cellWords('wins')}$`, 'i');
const isDrawRemark = wholeMatcher(cellWords('draw'), '(?:1⁄2|1/2) ?- ?(?:1⁄2|1/2)');
const LONGEST_CODE = 20;

/** A row whose result the `results` option could explain. An empty code is a missing winner. */
export class UnknownCode extends RowFault {
  constructor(
    cause: Text,
    readonly code: string,
  ) {
    super(cause);
  }
}

const faultWith = (code: string, cause: Text): RowFault =>
  code.length > LONGEST_CODE || /[=;]/.test(code) ? new RowFault(cause) : new UnknownCode(cause, code);

/** The values that say which colour won, whoever is named first: `Black`, `W` beside `B`, and 1-0 unless among goals. */
function byColour(values: readonly string[]): Set<string> {
  const hasGoals = values.some((value) => pairIn(value)?.some((side) => side > 1));
  const hasLetters = values.some((value) => /^[bzsanp]$/i.test(value));
  const isLetter = (value: string): boolean => hasLetters && /^[wbzhanp]$/i.test(value);
  return new Set(values.filter((value) => namesColour(value) || isLetter(value) || (!hasGoals && isPair(value))));
}

/** The first player's score, if the text names one of the two as the winner. */
function named(text: string, [first, second]: readonly [string, string]): Outcome | undefined {
  if (text === first || text === second) return text === first ? 1 : 0;
  if (bareKey(first) === bareKey(second)) return undefined;
  const keys = [text, text.replace(WINS, '')].map(bareKey);
  if (keys.includes(bareKey(first))) return 1;
  return keys.includes(bareKey(second)) ? 0 : undefined;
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
  readonly trustsScores: boolean;
  /** In some games points go below 0. In most, a -1 stands for something else. */
  readonly #allowsNegative: boolean;
  readonly #hasTicks: boolean;
  readonly #sets: Map<string, Outcome | undefined>;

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
    this.#hasTicks = titleHas(sheet.title('score1'), 'won', 'winner');
    const scores = sheet.paired
      .slice(0, SAMPLE)
      .flatMap((row) => [sheet.cell(row, 'score1'), sheet.cell(row, 'score2')]);
    this.#allowsNegative = new Set(scores.filter((score) => Number(numberIn(score)) < 0)).size > 2;
    this.#sets = this.#meaningsOfSets();
    const agreements = sheet.paired.slice(0, SAMPLE).flatMap((row) => {
      const result = this.#read(row, 'result');
      const scored = this.#scored(row);
      return typeof result === 'number' && typeof scored === 'number' ? [result === scored] : [];
    });
    this.trustsScores = agreements.filter(Boolean).length >= 0.9 * agreements.length;
    const marksDraws =
      [...this.#winners.values()].includes(0.5) || sheet.has('draw') || sheet.has('result') || this.#hasSets;
    this.#blankMayBeDraw = sheet.has('winner') && !marksDraws && !/(^|[,;])\s*blank\s*=/i.test(option ?? '');
  }

  get #hasSets(): boolean {
    return this.sheet.has('set') || this.sheet.has('points1');
  }

  textOf(row: SheetRow, meaning: Column): string {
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
    const rows = this.sheet.paired.slice(0, SAMPLE);
    const decided = rows.filter((row) => {
      const outcome = outcomeOf(this.textOf(row, meaning));
      return outcome !== 0.5 && typeof outcome !== 'string';
    });
    const naming = decided.filter((row) => named(this.textOf(row, meaning), this.sheet.players(row)) !== undefined);
    return naming.length > 0.9 * decided.length;
  }

  #meaningsIn(meaning: Column): Map<string, Outcome | undefined> {
    const { sheet } = this;
    const values = new Map<string, Text>();
    // Beside a winner's name, a score that cannot be read must not stop the import.
    const isMinor = meaning === 'result' && sheet.has('winner');
    for (const row of sheet.has(meaning) ? sheet.paired : []) {
      const text = this.textOf(row, meaning);
      if (values.has(text) || (sheet.players(row).includes(text) && this.#holdsNames[meaning])) continue;
      if (!isMinor || outcomeOf(text) !== undefined) values.set(text, sheet.where(row));
    }
    return readResults(values, meaning === 'winner', this.option);
  }

  /** Beside a winner's name, sets that a spreadsheet turned into dates must not stop the import. */
  #meaningsOfSets(): Map<string, Outcome | undefined> {
    const { sheet } = this;
    const values = new Map<string, Text>();
    for (const row of sheet.has('set') && sheet.sides[0] !== 'winner' ? sheet.paired : []) {
      if (this.textOf(row, 'winner') || this.textOf(row, 'result')) continue;
      for (const text of this.setsIn(row)) if (!values.has(text)) values.set(text, sheet.where(row));
    }
    return readResults(values, false, this.option);
  }

  /** Those that were played, each such as `6-3`. */
  setsIn(row: SheetRow): string[] {
    const theirs = this.sheet.cells(row, 'points2');
    const halved = this.sheet.cells(row, 'points1').map((ours, set) => `${ours}-${theirs[set] ?? ''}`);
    return [...this.sheet.cells(row, 'set'), ...halved]
      .map((text) => text.replace(/^[[(](.*)[\])]$/, '$1'))
      .filter((text) => !/^(0? ?[-:–]* ?0?|x)$/i.test(text));
  }

  #bySets(row: SheetRow): Outcome | RowFault | undefined {
    const texts = this.setsIn(row);
    if (texts.length === 0) return undefined;
    const sets = texts.map((text) => named(text, this.sheet.players(row)) ?? this.#sets.get(text) ?? outcomeOf(text));
    const unplayed = sets.find((set) => typeof set === 'string');
    if (unplayed) return unplayed;
    const unread = texts[sets.indexOf(undefined)];
    if (unread) return new RowFault(t('{text} is not the score of a set.', { text: quoted(unread) }));
    const score = compared(sets.filter((set) => set === 1).length, sets.filter((set) => set === 0).length);
    return score === 0.5 ? new RowFault(t('The sets are level, and no winner is named.')) : score;
  }

  #read(row: SheetRow, meaning: Column): Outcome | undefined {
    const text = this.textOf(row, meaning);
    const meant = (meaning === 'result' ? this.#results : this.#winners).get(text);
    const mayBeName = text && (meant === undefined || this.#holdsNames[meaning]);
    const byName = mayBeName ? named(text, this.sheet.players(row)) : undefined;
    const isTurned =
      typeof meant === 'number' && this.sheet.colour(row) === 'black' && this.#byColour[meaning].has(text);
    return byName ?? (isTurned ? opposite(meant) : meant);
  }

  #scored(row: SheetRow): Outcome | RowFault | undefined {
    if (!this.sheet.has('score1') || !this.sheet.has('score2')) return undefined;
    const texts = [this.sheet.cell(row, 'score1'), this.sheet.cell(row, 'score2')];
    const [first, second] = texts.map(numberIn);
    if (first === 0 && second === 0 && this.#sharesPoints) return 'forfeit';
    if (first !== undefined && second !== undefined) return compared(first, second);
    const isTicked = this.#hasTicks && texts.includes('');
    // Chess.com writes "win" beside how the other player lost.
    const [firstWon, secondWon] = texts.map((text) => (isTicked ? isYes(text) : text === 'win'));
    const isUnplayed = texts.some((text) => isBye(text) || outcomeOf(text) === 'forfeit');
    if (firstWon !== secondWon && !isUnplayed) return firstWon ? 1 : 0;
    const [ours, theirs] = texts.filter(Boolean).map(outcomeOf);
    if (typeof ours === 'number' && theirs === opposite(ours)) return ours;
    const unrated = [outcomeOf(texts.join('-')), ours, theirs].find((outcome) => typeof outcome === 'string');
    return unrated ?? new RowFault(t('{texts} are not two scores.', { texts: bothQuoted(texts) }));
  }

  /** Beside a result, the figures may be changes of rating. */
  #negativeScore(row: SheetRow): string | undefined {
    if (this.#allowsNegative || this.sheet.has('result')) return undefined;
    return [this.sheet.cell(row, 'score1'), this.sheet.cell(row, 'score2')].find((text) => Number(numberIn(text)) < 0);
  }

  /** A sheet of winners and losers has nowhere to put a draw but among its notes. */
  #remarksDraw(row: SheetRow): boolean {
    return row.cells.some((cell) => isDrawRemark(cell) && !this.sheet.players(row).includes(cell));
  }

  /** By the column that names the winner, or else the loser, of the two players. */
  #decided(row: SheetRow): Outcome | RowFault | undefined {
    const players = this.sheet.players(row);
    const winner = this.textOf(row, 'winner');
    if (winner && winner !== '-') {
      const outcome = this.#read(row, 'winner');
      if (outcome !== undefined) return outcome;
      const cause = t('The winner {winner} is neither {first} nor {second}.', {
        winner: quoted(winner),
        first: quoted(players[0]),
        second: quoted(players[1]),
      });
      return this.#holdsNames.winner ? new RowFault(cause) : faultWith(winner, cause);
    }
    const loser = this.sheet.cell(row, 'loser');
    if (!loser || loser === '-') return undefined;
    if (outcomeOf(loser) === 0.5 && !players.includes(loser)) return 0.5;
    return (
      named(loser, [players[1], players[0]]) ??
      new RowFault(
        t('The loser {loser} is neither {first} nor {second}.', {
          loser: quoted(loser),
          first: quoted(players[0]),
          second: quoted(players[1]),
        }),
      )
    );
  }

  /** From the first named player's side. */
  outcome(row: SheetRow): Outcome | RowFault {
    const { sheet } = this;
    const result = this.#read(row, 'result');
    if (isYes(sheet.cell(row, 'forfeit'))) return 'forfeit';
    if (result === 'bye' || result === 'forfeit') return result;
    if (isYes(sheet.cell(row, 'draw'))) return 0.5;
    const negative = this.#negativeScore(row);
    if (negative) return new RowFault(t('{text} is not a score.', { text: quoted(negative) }));
    const scored = this.#scored(row);
    if (sheet.sides[0] === 'winner') {
      const isDraw = result === 0.5 || scored === 0.5 || this.#remarksDraw(row);
      return isDraw ? 0.5 : 1;
    }
    const text = this.textOf(row, 'result');
    const decided = this.#decided(row);
    if (decided !== undefined) {
      const isSure = this.#hasBothWays && this.#byColour.result.has(text);
      if (!isSure || !contradict(decided, result)) return decided;
      return new RowFault(t('The winner does not fit {result}.', { result: quoted(text) }));
    }
    if (contradict(result, scored) && isOwnResult(text))
      return new RowFault(t('The scores do not fit {result}.', { result: quoted(text) }));
    if (typeof result === 'number') return result;
    const byScores = this.trustsScores ? scored : undefined;
    const bySets = typeof byScores === 'number' ? undefined : this.#bySets(row);
    const byFigures = bySets ?? byScores;
    if (byFigures !== undefined) return byFigures;
    if (this.#blankMayBeDraw) return faultWith('', t('No winner is named.'));
    if (!sheet.has('result')) return this.#read(row, 'winner') ?? 'unfinished';
    return result ?? faultWith(text, t('{result} is not a result that I know.', { result: quoted(text) }));
  }
}
