import { pipeline, type Readable } from 'node:stream';
import { SnowleaseError } from '@snowlease/core';
import { CsvError, parse, type Info } from 'csv-parse';
import { usageError } from '../exit.js';
import { MAX_LINE_LENGTH, type Entry } from './id-list.js';

/** A spreadsheet may have a title above its header. */
const HEADER_WITHIN_ROWS = 20;

export interface ColumnChoice {
  /** A heading, or a position from 1. */
  column: string;
  delimiter: string;
}

/** The cells of one column of a CSV, below its header, each with the number of its line. */
export async function* readColumn(
  input: Readable,
  { column, delimiter }: ColumnChoice,
): AsyncIterable<Entry[]> {
  const parser = parse({
    delimiter,
    bom: true,
    info: true,
    trim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    // Spreadsheets keep long numbers as ="123", and may save a title or a total in a shorter row.
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
    max_record_size: MAX_LINE_LENGTH,
  });
  // An error of the input reaches the loop below, since the parser is destroyed with it.
  const rows = pipeline(input, parser, () => {}) as AsyncIterable<{ record: string[]; info: Info }>;

  let index = /^[1-9]\d*$/.test(column.trim()) ? Number(column) - 1 : -1;
  const above: string[][] = [];
  try {
    for await (const { record, info } of rows) {
      if (index === -1) {
        index = findHeading(record, column);
        if (above.push(record) === HEADER_WITHIN_ROWS && index === -1) break;
        continue;
      }
      const cell = record[index];
      // A column that is chosen by its position has a heading if its first cell starts with a letter.
      const isHeading = info.records === 1 && /^\p{L}/u.test(cell ?? '');
      if (cell === undefined && info.records === 1) throw noSuchColumn(column, [record]);
      if (cell && !isHeading) yield [[info.lines, cell]];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new SnowleaseError(
      'INVALID_ID',
      `Reading stopped, since the CSV is malformed (${error.message.slice(0, 200)}).`,
    );
  }
  if (index === -1) throw noSuchColumn(column, above);
}

function findHeading(record: string[], column: string): number {
  const plain = (text: string) =>
    text
      .normalize()
      .replace(/[\s_-]+/g, '')
      .toLowerCase();
  const headings = record.map(plain);
  const index = headings.indexOf(plain(column));
  if (index === headings.lastIndexOf(plain(column))) return index;
  throw usageError(`Two columns are headed "${column}". Give --column the position of one, from 1.`);
}

function noSuchColumn(column: string, rows: string[][]): SnowleaseError {
  const first = JSON.stringify(rows[0] ?? []).slice(0, 200);
  return usageError(
    `There is no column "${column}". The first row reads ${first}. ` +
      "If the cells are not between commas, give --delimiter, as in --delimiter ';' or --delimiter tab.",
  );
}
