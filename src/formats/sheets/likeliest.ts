// Which of several tables holds the games: of a workbook's sheets, or of the ways to split a text into cells.
import { Refusal } from '../../ladder/refusal.js';
import { findCrosstables } from '../crosstables/crosstable.js';
import { Unsettled } from '../question.js';
import { knownHeader, layoutOf } from './layout.js';
import { findMemberList } from './member-list.js';
import { filled, SAMPLE, type SheetTable } from './rows.js';
import { Sheet } from './sheet.js';

/** From the least likely up. A crosstable beside a list of games is made from that list. */
export const FITNESS = {
  none: 0,
  numbers: 1,
  doubtful: 2,
  members: 3,
  untitled: 4,
  crosstable: 5,
  unsettled: 6,
  titled: 7,
} as const;

function fitnessOf(table: SheetTable, option: string | undefined): number {
  if (!option && findCrosstables(table).length > 0) return FITNESS.crosstable;
  const rows = table.rows.slice(0, SAMPLE);
  try {
    if (findMemberList(table, option)) return FITNESS.members;
    const sheet = new Sheet({ rows }, layoutOf(rows, option));
    if (sheet.paired.length === 0) return FITNESS.none;
    if (!sheet.paired.some((row) => /\p{L}/u.test(sheet.players(row).join('')))) return FITNESS.numbers;
    return sheet.layout.titled ? FITNESS.titled : FITNESS.untitled;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const hasChoices = error instanceof Unsettled && error.questions.some(({ choices }) => choices.length > 0);
    if (!hasChoices) return FITNESS.none;
    return knownHeader(rows) ? FITNESS.unsettled : FITNESS.doubtful;
  }
}

const sizeOf = ({ rows }: SheetTable): number => rows.slice(0, SAMPLE).reduce((sum, row) => sum + filled(row), 0);

/** Each table with its fitness, the fittest first. Of tables that fit nothing, the fullest will best say what it lacks. */
export function byFitness<T extends SheetTable>(
  tables: readonly T[],
  option: string | undefined,
): (T & { fitness: number })[] {
  return tables
    .map((table) => ({ ...table, fitness: fitnessOf(table, option) }))
    .sort((a, b) => b.fitness - a.fitness || (a.fitness === FITNESS.none ? sizeOf(b) - sizeOf(a) : 0));
}
