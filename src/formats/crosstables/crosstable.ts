// Crosstables: a line for each player, with a column for each round (Swiss) or for each opponent (all-play-all).

import { type Text, t } from '../../text/text.js';
import { settleDateOrder } from '../dates/date-order.js';
import { parseWrittenDate, type When } from '../dates/written-date.js';
import type { GamesBuilder } from '../games-builder.js';
import { dateAbove, playedQuestion } from '../sheets/headings.js';
import { placeOf, type SheetRow, type SheetTable } from '../sheets/rows.js';
import { atPlace } from '../wording.js';
import { addGrid } from './all-play-all.js';
import { addRounds } from './entrants.js';
import { findGrid, type Grid } from './grid.js';
import { type CrosstableSection, sectionsOf } from './sections.js';
import { findRounds, type Swiss } from './swiss.js';

export type PrintedCrosstable = CrosstableSection & ({ swiss: Swiss } | { grid: Grid });

/** Empty unless the lines bear each other out, which those of a list of games never do. */
export function findCrosstables(table: SheetTable): PrintedCrosstable[] {
  return sectionsOf(table).flatMap((section): PrintedCrosstable[] => {
    const swiss = findRounds(section);
    if (swiss) return [{ ...section, swiss }];
    const grid = findGrid(section);
    return grid ? [{ ...section, grid }] : [];
  });
}

/** The date of each round: the title of its column if that is one, else the date in a heading above the table. */
function datesOf(
  table: SheetTable,
  header: SheetRow,
  heading: SheetRow | undefined,
  titles: readonly string[],
  games: GamesBuilder,
): (round: number) => When | undefined {
  const opening = heading ? dateAbove(heading) : '';
  const dates = new Map([...titles, opening].map((text) => [text, parseWrittenDate(text)]));
  const where = (text: string): Text => placeOf(table, text === opening && heading ? heading : header);
  const order = settleDateOrder(dates, where, games.options);
  return (round) => {
    const date = dates.get(titles[round] ?? '') ?? dates.get(opening);
    return date && games.when(date, order);
  };
}

export function readCrosstables(
  table: SheetTable,
  crosstables: readonly PrintedCrosstable[],
  games: GamesBuilder,
): void {
  const headings = table.rows.filter(dateAbove);
  games.offer(playedQuestion(table.rows.filter((row) => row.number < (crosstables[0]?.header.number ?? 0))));
  for (const crosstable of crosstables) {
    const heading = headings.findLast((row) => row.number < crosstable.header.number);
    const titles = 'swiss' in crosstable ? crosstable.swiss.titles : [];
    const dateOf = datesOf(table, crosstable.header, heading, titles, games);
    games.startList();
    if ('swiss' in crosstable) addRounds(crosstable.swiss.lines, (round) => ({ when: dateOf(round) }), games);
    else addGrid(crosstable.grid, dateOf(0), games);
  }
  const unread = sectionsOf(table).filter(({ header }) => !crosstables.some((each) => each.header === header));
  for (const { header } of unread) {
    games.note(atPlace(placeOf(table, header), t('The table that starts here has no games that I can read.')));
  }
  games.note(
    crosstables.every((each) => 'swiss' in each)
      ? t('It is a crosstable with a column for each round.')
      : t('It is a crosstable with a column for each opponent, which does not tell the order of the games.'),
  );
}
