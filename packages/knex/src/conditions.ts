// MySQL compares a BIGINT with a string as a double in some conditions, and a double cannot tell two IDs apart.
import type { Scope } from './scope.js';
import { converterFor } from './values.js';

/** Undefined stands for an expression. */
type Column = string | undefined;

const LONG_INTEGER = /^\s*\d{16,19}\s*$/;
const isLongText = (value: unknown) => typeof value === 'string' && LONG_INTEGER.test(value);

/** An ID that mysql2 writes without quotes. Unlike a bigint, it survives a query logger's `JSON.stringify`. */
class IdLiteral {
  readonly #digits: string;

  constructor(digits: string) {
    this.#digits = digits;
  }

  toSqlString(): string {
    return this.#digits;
  }

  /** For Knex's own `toString()`. */
  toSQL(): string {
    return this.#digits;
  }

  toJSON(): string {
    return this.#digits;
  }
}

/** The values that one column is compared with, checked, and in a form that is compared exactly. */
export function exactOperands(scope: Scope, column: Column, values: unknown[]): unknown[] {
  const convert = column === undefined ? undefined : converterFor(scope, column);
  const operands = convert ? values.map(convert) : values;
  if (scope.tables.dialect !== 'mysql') return operands;
  if (column !== undefined && scope.idColumn(column)) {
    return operands.map((value) => (typeof value === 'string' ? new IdLiteral(value) : value));
  }
  // A column that is not listed may be text, so its quotes stay. Strings alone are exact; a mix is not.
  if (!operands.some(isLongText)) return operands;
  return operands.map((value) =>
    typeof value === 'number' || typeof value === 'bigint' ? String(value) : value,
  );
}

/** `column IN (list)`. With no `at`, the columns of the original condition; otherwise the one at that index. */
export interface Membership {
  readonly at?: number;
  readonly list: unknown[];
}

/** An `IN` as alternatives, each of tests that must all hold, and each test exact. Nearly always it is one test. */
export function exactMemberships(scope: Scope, columns: Column[], given: unknown[]): Membership[][] {
  const mysql = scope.tables.dialect === 'mysql';
  if (!given.every((tuple) => Array.isArray(tuple))) {
    const list = columns.length === 1 ? exactOperands(scope, columns[0], given) : given;
    // A NULL among strings makes a mix.
    if (!mysql || !list.includes(null) || !list.some(isLongText)) return [[{ list }]];
    return [[{ list: list.filter((value) => value !== null) }], [{ list: [null] }]];
  }
  const byColumn = columns.map((column, at) => {
    const values = given.map((tuple): unknown => tuple[at]);
    return exactOperands(scope, column, values);
  });
  const tuples = given.map((tuple, row) => tuple.map((value: unknown, at) => byColumn[at]?.[row] ?? value));
  if (!mysql || !byColumn.some((values) => values.some(isLongText))) return [[{ list: tuples }]];
  // Neither MySQL nor MariaDB is always exact with a string inside a tuple.
  return tuples.map((tuple) => tuple.map((value, at) => ({ at, list: [value] })));
}
