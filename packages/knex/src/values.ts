import { parseIdFor } from '@snowlease/core/adapter';
import type { Scope } from './scope.js';

export type Row = Record<string, unknown>;
type Convert = (value: unknown) => unknown;

const ID_LIKE_NAME = /(?:^|[._])(?:id|ID)$|[a-z\d]I[dD]$/;
const LONG_INTEGER = /^\s*\d{16,19}\s*$/;
// Needs no parsing: in canonical form, and too short to pass 2^63.
const PLAIN_ID = /^[1-9]\d{0,17}$/;

/** SQL that mysql2 writes as it is. Unlike a bigint, it survives a query logger's `JSON.stringify`. */
class Literal {
  readonly #sql: string;
  readonly #value: string | null;

  constructor(sql: string, value: string | null = sql) {
    this.#sql = sql;
    this.#value = value;
  }

  toSqlString(): string {
    return this.#sql;
  }

  /** For Knex's own `toString()`. */
  toSQL(): string {
    return this.#sql;
  }

  toJSON(): string | null {
    return this.#value;
  }
}

/** Raw SQL, a subquery, or a callback that builds one. */
export function isSql(value: unknown): boolean {
  return typeof value === 'function' || (typeof value === 'object' && value !== null && 'toSQL' in value);
}

/** What checks a value for `column`, and turns an ID into its digits. Undefined where any value will do. */
export function converterFor(scope: Scope, column: string): Convert | undefined {
  const id = scope.idColumn(column);
  if (id) {
    return (value) => {
      if (typeof value === 'string' && PLAIN_ID.test(value)) return value;
      return value == null || isSql(value) ? value : String(parseIdFor(id, value));
    };
  }
  if (!ID_LIKE_NAME.test(column)) return undefined;
  // Perhaps a foreign key that is not listed. It may hold anything but a number that has lost digits.
  return (value) =>
    typeof value === 'number' && value > Number.MAX_SAFE_INTEGER ? parseIdFor(column, value) : value;
}

/** A copy of the values of an update. */
export function exactUpdate(scope: Scope, values: Row): Row {
  const exact = { ...values };
  for (const column of Object.keys(exact)) {
    const convert = converterFor(scope, column);
    if (convert) exact[column] = convert(exact[column]);
  }
  return exact;
}

/** The values that one column is compared with, in a form that the database compares as integers. */
export function exactOperands(scope: Scope, column: string | undefined, values: unknown[]): unknown[] {
  const convert = column === undefined ? undefined : converterFor(scope, column);
  const operands = convert ? values.map(convert) : values;
  if (scope.tables.dialect !== 'mysql') return operands;
  if (column !== undefined && scope.idColumn(column)) {
    return operands.map((value) => (typeof value === 'string' ? new Literal(value) : value));
  }
  // The column may be text, so the quotes stay. MySQL is exact with a list of strings alone, but compares a mixed
  // list as doubles.
  if (!operands.some((value) => typeof value === 'string' && LONG_INTEGER.test(value))) return operands;
  return operands.map((value) => {
    if (value === null) return new Literal('cast(null as char)', null);
    return typeof value === 'number' || typeof value === 'bigint' ? String(value) : value;
  });
}

/** The same for `(a, b) IN ((1, 2), (3, 4))`. */
export function exactTuples(scope: Scope, columns: (string | undefined)[], tuples: unknown[]): unknown[] {
  if (!tuples.every((tuple) => Array.isArray(tuple))) {
    return columns.length === 1 ? exactOperands(scope, columns[0], tuples) : tuples;
  }
  const byColumn = columns.map((column, at) =>
    exactOperands(
      scope,
      column,
      tuples.map((tuple): unknown => tuple[at]),
    ),
  );
  return tuples.map((tuple, row) => tuple.map((value: unknown, at) => byColumn[at]?.[row] ?? value));
}
