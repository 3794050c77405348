import { PendingId } from '../pending-id.js';
import { shardKeyFor } from '../values.js';
import type { QueryScope } from './scope.js';

/**
 * The rows of an insert, as a list of columns and a list of values for each row. Both are changed in place: IDs are
 * checked, and the key is moved into one column however the rows spell it.
 */
export class NewRows {
  readonly columns: string[];
  readonly values: unknown[][];
  readonly #scope: QueryScope;
  /** The key's place in `columns`, or -1. */
  #keyAt: number;

  constructor(scope: QueryScope, columns: string[], values: unknown[][]) {
    this.#scope = scope;
    this.columns = columns;
    this.values = values;
    for (const [at, column] of columns.entries()) {
      const check = scope.checkerFor(column);
      if (check) for (const row of values) row[at] = check(row[at]);
    }
    const key = scope.target?.key;
    this.#keyAt = this.#indexOf(key);
    // Rows may spell the key differently, as `orderId` and `order_id`. Later spellings are folded into the first.
    for (let at; this.#keyAt >= 0 && (at = this.#indexOf(key, this.#keyAt + 1)) >= 0;) {
      columns.splice(at, 1);
      for (const row of values) {
        const [other] = row.splice(at, 1);
        row[this.#keyAt] ??= other;
      }
    }
  }

  /** Gives a `PendingId` to each row that has no key. Returns whether there was any. */
  placePendingIds(): boolean {
    const { columns, values } = this;
    const { target, tables } = this.#scope;
    if (!target?.key) return false;
    const { name, key, shardFrom } = target;
    if (this.#keyAt < 0) {
      // Where a builder that sorts its columns would have put it.
      this.#keyAt = columns.findLastIndex((column) => column < key) + 1;
      insertAt(columns, this.#keyAt, key);
      for (const row of values) insertAt(row, this.#keyAt, undefined);
    }
    const shardAt = this.#indexOf(shardFrom);
    const shardKeyOf = (row: unknown[]) =>
      shardKeyFor(`${name}.${shardFrom}`, tables.isSql(row[shardAt]) ? null : row[shardAt]);
    let placed = false;
    for (const row of values) {
      if (row[this.#keyAt] != null) continue;
      row[this.#keyAt] = new PendingId(shardFrom ? shardKeyOf(row) : undefined);
      placed = true;
    }
    return placed;
  }

  /** Each row's ID as it was sent, or null where it was SQL. */
  sentIds(): (string | null)[] {
    return this.values.map((row) => {
      const id = row[this.#keyAt];
      return id instanceof PendingId || typeof id === 'string' ? id.toString() : null;
    });
  }

  /** By any spelling of the column. */
  valueAt(row: number, column: string): unknown {
    return this.values[row]?.[this.#indexOf(column)];
  }

  #indexOf(column: string | undefined, from = 0): number {
    if (column === undefined) return -1;
    const { tables } = this.#scope;
    const name = tables.normalise(column);
    return this.columns.findIndex((each, at) => at >= from && tables.normalise(each) === name);
  }
}

/** `list.splice(at, 0, item)`, which takes several times as long. */
function insertAt(list: unknown[], at: number, item: unknown): void {
  for (let place = list.length; place > at; place--) list[place] = list[place - 1];
  list[at] = item;
}
