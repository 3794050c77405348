import { PendingId } from '../pending-id.js';
import { idTextFor, shardKeyFor } from '../values.js';
import type { QueryScope } from './scope.js';

/**
 * The rows of an insert, as a list of columns and a list of values for each row. Both are changed in place: IDs are
 * checked, and the key is moved into one column however the rows spell it.
 *
 * @example
 * const tables = new ListedTables(['orders'], { dialect: dialects.mysql, storedName: String, isSql: () => false });
 * const rows = new NewRows(new QueryScope(tables, [{ name: 'orders' }]), ['label'], [['tea']]);
 * rows.placePendingIds(); // true, and rows.columns is ['id', 'label']
 */
export class NewRows {
  readonly columns: string[];
  readonly values: unknown[][];
  /** The column that is filled, if the table has one. */
  readonly key: string | undefined;
  readonly #scope: QueryScope;

  constructor(scope: QueryScope, columns: string[], values: unknown[][]) {
    this.#scope = scope;
    this.columns = columns;
    this.values = values;
    this.key = scope.target?.key;
    for (let at = 0; at < columns.length; at++) {
      const check = scope.checkerFor(columns[at]!, idTextFor);
      if (check) for (const row of values) row[at] = check(row[at]);
    }

    // Rows may spell the key differently, as `orderId` and `order_id`. Later spellings are folded into the first.
    const first = this.#indexOf(this.key);
    for (let at; first >= 0 && (at = this.#indexOf(this.key, first + 1)) >= 0;) {
      columns.splice(at, 1);
      for (const row of values) {
        const [other] = row.splice(at, 1);
        row[first] ??= other;
      }
    }
  }

  /** Gives a `PendingId` to each row that has no key. Returns whether there was any. */
  placePendingIds(): boolean {
    const { columns, values, key } = this;
    if (key === undefined) return false;
    let at = this.#indexOf(key);
    if (at < 0) {
      // Where a builder that sorts its columns would have put it.
      for (at = columns.length; at > 0 && columns[at - 1]! >= key;) at--;
      insertAt(columns, at, key);
      for (const row of values) insertAt(row, at, undefined);
    }

    const { target, tables } = this.#scope;
    const shardAt = this.#indexOf(target!.shardFrom);
    const source = target!.shardFrom && `${target!.name}.${target!.shardFrom}`;
    let placed = false;
    for (const row of values) {
      if (row[at] != null) continue;
      const shardKey = source
        ? shardKeyFor(source, tables.isSql(row[shardAt]) ? null : row[shardAt])
        : undefined;
      row[at] = new PendingId(shardKey);
      placed = true;
    }
    return placed;
  }

  /** Each row's ID as it was sent, or null where it was SQL. */
  sentIds(): (string | null)[] {
    const at = this.#indexOf(this.key);
    return this.values.map((row) => {
      const id = row[at];
      return id instanceof PendingId ? id.id! : typeof id === 'string' ? id : null;
    });
  }

  /** By any spelling of the column. */
  valueAt(row: number, column: string): unknown {
    return this.values[row]![this.#indexOf(column)];
  }

  #indexOf(column: string | undefined, from = 0): number {
    if (column === undefined) return -1;
    const { tables } = this.#scope;
    const name = tables.normalise(column);
    for (let at = from; at < this.columns.length; at++)
      if (tables.normalise(this.columns[at]!) === name) return at;
    return -1;
  }
}

/** `list.splice(at, 0, item)`, which takes several times as long. */
function insertAt<Item>(list: Item[], at: number, item: Item): void {
  for (let place = list.length; place > at; place--) list[place] = list[place - 1]!;
  list[at] = item;
}
