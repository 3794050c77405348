// For an ORM that shows neither its driver's results nor their columns, but only the rows.
import { unsafeDriver } from '../attachment.js';
import type { AdapterDialect } from '../dialect.js';
import { isRow, type Row } from '../objects.js';
import { isJsonText, isRounded, quoteLongIntegers } from './long-integers.js';

/** Where a result holds IDs. Names are normalised, as in a scope's `idResults`. */
export interface IdShape {
  readonly ids: ReadonlySet<string>;
  /** The columns that hold another result as JSON: one of its rows, or a list of them. */
  readonly nested: ReadonlyMap<string, IdShape>;
  /** The statement casts this JSON to text, so that the driver cannot round it. It is parsed here. */
  isCastToText?: boolean;
}

/**
 * A value that a driver read from an ID column, as a string. One that it has rounded is refused.
 *
 * @example
 * idFromDriver(42); // '42'
 */
export function idFromDriver(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isRounded(value)) return String(value);
  throw unsafeDriver(
    `read an ID as the number ${String(value)}`,
    'Set it to read a BIGINT as a string or a bigint, or select the column as text',
  );
}

/**
 * Makes strings of the IDs in `rows`, in place.
 *
 * @example
 * repairByShape([{ id: 7 }], { ids: new Set(['id']), nested: new Map() }, dialects.mysql);
 */
export function repairByShape(rows: readonly unknown[], shape: IdShape, dialect: AdapterDialect): void {
  repairAllBut(undefined, rows, shape, dialect);
}

/** Asked of a column that the driver has read as digits. True means that it holds IDs, and must be left so. */
export type KeepsDigits = (column: string) => boolean;

/** By a statement's list of values, which is all that some ORMs pass on to the driver beside the SQL. */
export const digitKeepers = new WeakMap<object, KeepsDigits>();

/**
 * `repairByShape` for a statement that is about to run with these values. A driver's `exact` client that is given the
 * same list learns which columns are IDs, and neither it nor the repair need then visit them.
 *
 * @example
 * const values = ['7'];
 * const repair = expectShape(values, { ids: new Set(['id']), nested: new Map() }, dialects.postgres);
 * repair?.((await pool.query('SELECT id FROM orders WHERE id = $1', values)).rows);
 */
export function expectShape(
  values: readonly unknown[],
  shape: IdShape,
  dialect: AdapterDialect,
): ((rows: readonly unknown[]) => void) | undefined {
  if (shape.ids.size === 0 && shape.nested.size === 0) return undefined;
  const kept = new Set<string>();
  digitKeepers.set(values, (column) => shape.ids.has(dialect.foldName(column)) && Boolean(kept.add(column)));
  return (rows) => repairAllBut(kept, rows, shape, dialect);
}

function repairAllBut(
  done: ReadonlySet<string> | undefined,
  rows: readonly unknown[],
  shape: IdShape,
  dialect: AdapterDialect,
): void {
  const [first] = rows;
  if (!isRow(first)) return;
  for (const key in first) {
    if (done?.has(key)) continue;
    const name = dialect.foldName(key);
    const nested = shape.nested.get(name);
    if (nested) for (const row of rows as Row[]) row[key] = repairedJson(row[key], nested, dialect);
    else if (shape.ids.has(name)) {
      for (const row of rows as Row[]) {
        const value = row[key];
        if (typeof value === 'number' || typeof value === 'bigint') row[key] = idFromDriver(value);
      }
    }
  }
}

function repairedJson(json: unknown, shape: IdShape, dialect: AdapterDialect): unknown {
  const value: unknown = isJsonText(json) ? JSON.parse(quoteLongIntegers(json)) : json;
  repairByShape(Array.isArray(value) ? value : [value], shape, dialect);
  // JSON that the driver gives as text stays text.
  return isJsonText(json) && !shape.isCastToText ? JSON.stringify(value) : value;
}
