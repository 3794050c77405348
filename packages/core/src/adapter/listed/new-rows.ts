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
  readonly #checks: (((value: unknown) => unknown) | undefined)[];
  /** Rows may spell the key differently, as `orderId` and `order_id`. Later spellings are folded into the first. */
  readonly #respellings: number[] = [];
  #keyAt: number;
  #addsKey = false;
  #shard: { at: number; source: string } | undefined;

  constructor(scope: QueryScope, columns: string[], values: unknown[][]) {
    this.#scope = scope;
    this.columns = columns;
    this.values = values;
    this.key = scope.target?.key;
    this.#checks = columns.map((column) => scope.checkerFor(column, idTextFor));
    this.#keyAt = this.#indexOf(this.key);
    for (let at; this.#keyAt >= 0 && (at = this.#indexOf(this.key, this.#keyAt + 1)) >= 0;) {
      columns.splice(at, 1);
      this.#respellings.push(at);
    }
    for (const row of values) this.#check(row);
  }

  /** The key's place in `columns`, or -1. */
  get keyAt(): number {
    return this.#keyAt;
  }

  /** Gives a `PendingId` to each row that has no key. Returns whether there was any. */
  placePendingIds(): boolean {
    const { columns, key } = this;
    if (key === undefined) return false;
    if (this.#keyAt < 0) {
      // Where a builder that sorts its columns would have put it.
      this.#keyAt = columns.findLastIndex((column) => column < key) + 1;
      this.#addsKey = true;
      insertAt(columns, this.#keyAt, key);
    }
    const { name, shardFrom } = this.#scope.target!;
    if (shardFrom) this.#shard = { at: this.#indexOf(shardFrom), source: `${name}.${shardFrom}` };
    let placed = false;
    for (const row of this.values) if (this.#place(row)) placed = true;
    return placed;
  }

  /**
   * After `placePendingIds`: a copy of another statement's row, which has the columns that these were given with. It
   * is checked, and has its pending ID.
   */
  another(given: readonly unknown[]): unknown[] {
    const row = [...given];
    this.#check(row);
    if (this.key !== undefined) this.#place(row);
    return row;
  }

  /** Each row's ID as it was sent, or null where it was SQL. */
  sentIds(): (string | null)[] {
    return this.values.map((row) => {
      const id = row[this.#keyAt];
      return id instanceof PendingId ? id.id! : typeof id === 'string' ? id : null;
    });
  }

  /** By any spelling of the column. */
  valueAt(row: number, column: string): unknown {
    return this.values[row]![this.#indexOf(column)];
  }

  #check(row: unknown[]): void {
    for (let at = 0; at < this.#checks.length; at++) {
      const check = this.#checks[at];
      if (check) row[at] = check(row[at]);
    }
    for (const at of this.#respellings) {
      const [other] = row.splice(at, 1);
      row[this.#keyAt] ??= other;
    }
  }

  #place(row: unknown[]): boolean {
    if (this.#addsKey && row.length < this.columns.length) insertAt(row, this.#keyAt, undefined);
    if (row[this.#keyAt] != null) return false;
    const shard = this.#shard;
    const from = shard && row[shard.at];
    row[this.#keyAt] = new PendingId(
      shard && shardKeyFor(shard.source, this.#scope.tables.isSql(from) ? null : from),
    );
    return true;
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
