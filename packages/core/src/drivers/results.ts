import type { Row } from '../objects.js';
import { idFromDriver } from './integers.js';

/** How a driver's stand-in is to read. Whatever this says, it gives as a string any BIGINT that a number would round. */
export interface ReadPolicy {
  /** Whether a key in JSON is the name of a declared ID column. */
  readonly isIdName: (name: string) => boolean;
  /** Asked as each statement is sent, by an adapter that converts its ORM's rows itself. */
  readonly convertersFor?: (sql: string) => Converters | undefined;
}

export type Convert = (value: unknown) => unknown;

/** How the values of one of a result's columns must change, if at all. For IDs that is `idFromDriver`. */
export type Converters = (column: ResultColumn, all: readonly ResultColumn[]) => Convert | undefined;

export interface ResultColumn {
  readonly name: string;
  /** Where the value is in a row: `row[key]`, or `row[group][key]`. */
  readonly key: string | number;
  readonly group?: string | undefined;
  readonly isBigint?: boolean;
  /** JSON that the statement computes, as against a stored document. */
  readonly isComputedJson?: boolean;
  /** The stored column behind it, which PostgreSQL does not tell. */
  readonly origin?: { schema: string; table: string; column: string } | undefined;
  /** The driver gives plain digits however small the value is, so an ID needs no conversion. */
  readonly isDigits?: boolean;
  /** Undoes a setting of the stand-in's, to give the value that the application has asked its driver for. */
  readonly restore?: Convert | undefined;
}

/** The function that converts, in place, the rows of a result with these columns. Undefined if they need none. */
export function rowConverter(all: readonly ResultColumn[], converters: Converters | undefined) {
  const steps: [ResultColumn, Convert][] = [];
  for (const column of all) {
    const wanted = converters?.(column, all);
    if (wanted === idFromDriver && column.isDigits) continue;
    if (!wanted && !column.restore) continue;
    // Of two columns with one name, a row holds the last.
    if (column !== all.findLast(({ key, group }) => key === column.key && group === column.group)) continue;
    if (column.restore) steps.push([column, column.restore]);
    if (wanted) steps.push([column, wanted]);
  }
  if (steps.length === 0) return undefined;
  return (rows: readonly Row[]): void => {
    for (const [{ key, group }, convert] of steps) {
      for (const row of rows) {
        const holder = group === undefined ? row : (row[group] as Row);
        const value = holder[key];
        const converted = value === null ? value : convert(value);
        if (converted !== value) holder[key] = converted;
      }
    }
  };
}

/** For a driver's callback or event, in which a throw would end the process. */
export function convertOr<Rows>(convert: (rows: Rows) => void, rows: Rows, fail: (refusal: unknown) => void) {
  try {
    convert(rows);
  } catch (refusal) {
    fail(refusal);
  }
}
