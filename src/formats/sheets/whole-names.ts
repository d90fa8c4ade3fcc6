// A first name and a surname in columns of their own are one name.

import { cellWords, folded, titleWords } from '../words/words.js';
import { LOWEST_HEADER, type SheetRow, WIDEST } from './rows.js';

/** In the order in which the parts are joined. Beside either, a plain "Name" is the other part. */
const PARTS = [cellWords('forename'), titleWords('person'), cellWords('surname')].map(
  (words) => new RegExp(`\\b${words}\\b`),
);

interface NamePart {
  readonly place: number;
  /** Such as "white" in "White surname". */
  readonly rest: string;
}

function partOf(title = ''): NamePart | undefined {
  const text = folded(title.slice(0, 60)).replaceAll('_', ' ');
  const place = [0, 2, 1].find((each) => PARTS[each]?.test(text));
  return place === undefined ? undefined : { place, rest: text.replace(PARTS[place] ?? '', '').trim() };
}

function joinsIn({ cells }: SheetRow): { column: number; isTurned: boolean; title: string }[] {
  const parts = cells.slice(0, WIDEST).map(partOf);
  return parts.flatMap((one, column) => {
    const other = parts[column + 1];
    if (!one || !other || one.place === other.place || one.rest !== other.rest) return [];
    parts[column + 1] = undefined;
    return [{ column, isTurned: one.place > other.place, title: `${one.rest} name`.trim() }];
  });
}

/** The whole name takes the left of its two columns, so that all others keep their letters. */
export function withWholeNames(rows: SheetRow[]): SheetRow[] {
  const header = rows.slice(0, LOWEST_HEADER).find((row) => joinsIn(row).length > 0);
  if (!header) return rows;
  const joins = joinsIn(header);
  return rows.map((row) => {
    if (row.number < header.number) return row;
    const cells = [...row.cells];
    for (const { column, isTurned, title } of joins.filter((join) => join.column < row.cells.length)) {
      const parts = row.cells.slice(column, column + 2);
      const whole = (isTurned ? parts.toReversed() : parts).join(' ').trim();
      cells.splice(column, 2, parts[0] === header.cells[column] ? title : whole, '');
    }
    return { ...row, cells };
  });
}
