import { CsvError, type Options, parse } from 'csv-parse/sync';
import { MAX_GAMES } from '../../ladder/limits.js';
import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import { alignedRows } from '../crosstables/aligned.js';
import { findCrosstables } from '../crosstables/crosstable.js';
import type { Progress } from '../file.js';
import { atPlace, rowNumber } from '../wording.js';
import { cleanCell } from './cell.js';
import { byFitness, FITNESS } from './likeliest.js';
import { SAMPLE, type SheetRow } from './rows.js';
import { withWholeNames } from './whole-names.js';

// The comma comes late, since it also stands in names and decimals.
const SEPARATORS = ['\t', ';', '|', ','];
const MOST_ROWS = 2 * MAX_GAMES;

function rowsOf(text: string, options: Options, onRow?: (bytes: number) => void): SheetRow[] {
  const rows: SheetRow[] = [];
  parse(text, {
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    ...options,
    on_record: (record: string[], { records, empty_lines, bytes }) => {
      if (records > MOST_ROWS) refuse(t('The file has more than {most, number} rows, the limit.', { most: MOST_ROWS }));
      if (records % 10_000 === 0) onRow?.(bytes);
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) rows.push({ number: records + empty_lines, cells });
      return null;
    },
  });
  return withWholeNames(rows);
}

/** The rows that have anything in them, split at whichever separator makes a table of games. */
export function csvRows(text: string, onProgress: Progress): SheetRow[] {
  const start = text.slice(0, 200_000);
  const samples = SEPARATORS.map((delimiter) => {
    const rows = rowsOf(start, { delimiter, to: SAMPLE, skip_records_with_error: true });
    return { delimiter, rows };
  });
  const [best] = byFitness(samples, undefined);
  const { delimiter = ',', fitness = FITNESS.none } = best ?? {};
  const aligned = fitness < FITNESS.crosstable ? alignedRows(text) : [];
  if (findCrosstables({ rows: aligned }).length > 0) return aligned;
  try {
    return rowsOf(text, { delimiter }, (bytes) => onProgress(Math.min(1, bytes / text.length)));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    return refuse(atPlace(rowNumber(row), t('A quotation mark is opened and never closed.')));
  }
}
