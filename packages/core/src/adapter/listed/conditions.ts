// MySQL compares a BIGINT with a quoted integer as a double in some conditions, and a double cannot tell two IDs
// apart. An unquoted integer is exact in all of them. Quoted ones are exact against a plain column, as long as the list
// or range holds nothing else and they are not in a tuple.
import type { StatementNotes } from '../send-queue.js';
import { operandTextFor, parseOperandFor } from '../values.js';
import type { QueryScope } from './scope.js';

/** Undefined stands for an expression. */
type Column = string | undefined;

const LONG_INTEGER = /^\s*\d{16,19}\s*$/;
const isLongText = (value: unknown) => typeof value === 'string' && LONG_INTEGER.test(value);

/** `column IN (list)`. With no `at`, the columns of the original condition; otherwise the one at that index. */
export interface Membership {
  readonly at?: number;
  readonly list: unknown[];
}

/**
 * Checks the operands of a query's conditions, and puts them in a form that is compared exactly.
 *
 * @example
 * const tables = new ListedTables(['orders'], { dialect: dialects.mysql, storedName: String, isSql: () => false });
 * new Conditions(new QueryScope(tables, [{ name: 'orders' }])).operands('id', [7, ' 8']); // ['7', '8']
 */
export class Conditions {
  readonly #scope: QueryScope;
  readonly #asDouble: boolean;
  readonly #check: (column: string, value: unknown) => unknown;

  /**
   * Give `notes` for a statement that the adapter will send itself: IDs then become bigints where quotes would matter.
   * One that is only built may go to any driver, so its IDs stay strings.
   */
  constructor(scope: QueryScope, notes?: StatementNotes) {
    this.#scope = scope;
    this.#asDouble = scope.tables.dialect.comparesAsDouble;
    this.#check = (column, value) => {
      if (!notes || !this.#asDouble) return operandTextFor(column, value);
      notes.hasBigints = true;
      return parseOperandFor(column, value);
    };
  }

  /** For the values that one column is compared with. */
  operands(column: Column, values: unknown[]): unknown[] {
    const check = column === undefined ? undefined : this.#scope.checkerFor(column, this.#check);
    const operands = check ? values.map(check) : values;
    if (!this.#asDouble || !operands.some(isLongText)) return operands;
    // A column that is not listed may be text, so its quotes stay, and the numbers beside them get quotes too.
    return operands.map((value) =>
      typeof value === 'number' || typeof value === 'bigint' ? String(value) : value,
    );
  }

  /** An `IN` as alternatives, each a list of tests that must all hold. Nearly always it is one test. */
  memberships(columns: Column[], given: unknown[]): Membership[][] {
    if (!given.every((tuple) => Array.isArray(tuple))) {
      const list = columns.length === 1 ? this.operands(columns[0], given) : given;
      const isApart = (value: unknown) => value === null || this.#scope.tables.isSql(value);
      if (!this.#asDouble || !list.some(isLongText) || !list.some(isApart)) return [[{ list }]];
      return [[{ list: list.filter((value) => !isApart(value)) }], [{ list: list.filter(isApart) }]];
    }
    const byColumn = columns.map((column, at) => {
      const values = given.map((tuple): unknown => tuple[at]);
      return this.operands(column, values);
    });
    const tuples = given.map((tuple, row) => tuple.map((value: unknown, at) => byColumn[at]?.[row] ?? value));
    if (!this.#asDouble || !byColumn.some((values) => values.some(isLongText))) return [[{ list: tuples }]];
    return tuples.map((tuple) => tuple.map((value, at) => ({ at, list: [value] })));
  }
}
