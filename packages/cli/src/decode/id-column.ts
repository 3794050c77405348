import { SnowleaseError } from '@snowlease/core';
import Papa from 'papaparse';
import { usageError } from '../exit.js';
import type { Entry } from './id-list.js';

const MAX_MIB = 128;
/** A spreadsheet may have a title above its header. */
const HEADER_WITHIN_ROWS = 20;

export interface ColumnChoice {
  /** A heading, or a position from 1. */
  column: string;
  /** Default: whichever of a comma, a semicolon and a tab divides the first rows evenly. */
  delimiter: string | undefined;
}

export function isPosition(column: string): boolean {
  return /^[1-9]\d*$/.test(column.trim());
}

/**
 * The cells of one column of a CSV, each with the number of the line on which its row ends. A column that is chosen
 * by its heading starts below it, and one that is chosen by its position starts at the first row.
 */
export async function readColumn(
  input: AsyncIterable<Uint8Array>,
  { column, delimiter }: ColumnChoice,
): Promise<Entry[]> {
  const text = await readText(input);
  const cells: Entry[] = [];
  const above: string[][] = [];
  let index = isPosition(column) ? Number(column) - 1 : -1;
  let [rows, line, counted] = [0, 1, 0];

  Papa.parse<string[]>(text, {
    delimiter: delimiter ?? '',
    delimitersToGuess: [',', ';', '\t'],
    skipEmptyLines: 'greedy',
    step({ data: row, errors, meta }) {
      for (; counted < meta.cursor - 1; counted++) if (text[counted] === '\n') line++;
      const fault = errors.find(({ type }) => type === 'Quotes');
      if (fault)
        throw new SnowleaseError('INVALID_ID', `The CSV is malformed by line ${line} (${fault.message}).`);
      const isFirst = ++rows === 1;
      if (index === -1) {
        index = findHeading(row, column);
        if (above.push(row) === HEADER_WITHIN_ROWS && index === -1) throw noSuchColumn(column, above);
        return;
      }
      const cell = row[index]?.trim();
      if (cell === undefined && isFirst) throw noSuchColumn(column, [row]);
      if (cell) cells.push([line, cell]);
    },
  });
  if (rows === 0) throw usageError('The CSV is empty.');
  if (index === -1) throw noSuchColumn(column, above);
  return cells;
}

async function readText(input: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of input) {
    if ((bytes += chunk.length) > MAX_MIB * 2 ** 20) {
      throw usageError(
        `The CSV is over ${MAX_MIB} MiB. Export the IDs alone, one a line: such a list has no limit.`,
      );
    }
    if (chunk.includes(0)) throw usageError('The CSV is UTF-16, or is not text. Save it as UTF-8.');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks)).replace(/\r\n?/g, '\n');
}

function findHeading(record: string[], column: string): number {
  const plain = (text: string) =>
    text
      .normalize()
      .replace(/[\s"_-]+/g, '')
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
      "If its cells were not told apart, give --delimiter, as in --delimiter ';' or --delimiter tab.",
  );
}
