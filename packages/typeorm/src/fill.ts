import { shardKeyFor, type IdSupply } from '@snowlease/core/adapter';
import { nameOf, type Column, type FilledColumn } from './model.js';
import { holderOf, type Row } from './values.js';

/** The rows of one insert, and which of their IDs were made for it. */
export class Batch {
  readonly rows: Row[];
  readonly #made = new Map<Column, boolean[]>();

  constructor(rows: readonly Row[]) {
    this.rows = [...rows];
  }

  /** Takes one batch of IDs, for the rows that lack a value in this column. */
  take({ column, shardFrom }: FilledColumn, supply: IdSupply): Promise<bigint[]> {
    const lacking = this.rows.map((row) => lacksId(column, row));
    this.#made.set(column, lacking);
    const empty = this.rows.filter((_, index) => lacking[index]);
    const shardKeys =
      shardFrom && empty.map((row) => shardKeyFor(nameOf(shardFrom), shardFrom.getEntityValue(row)));
    return supply.take(empty.length, shardKeys);
  }

  /** Writes those IDs into the caller's rows, as TypeORM does with any generated value. */
  fill({ column }: FilledColumn, ids: bigint[]): void {
    const { rows } = this;
    let next = 0;
    this.#made.get(column)!.forEach((isNew, index) => {
      if (!isNew) return;
      let row = rows[index]!;
      // One object given twice stands for two rows.
      if (!lacksId(column, row) || Object.isFrozen(holderOf(column, row) ?? row)) {
        row = rows[index] = copyOf(row, column);
      }
      column.setEntityValue(row, ids[next++]!.toString());
    });
  }

  isNew(column: Column, index: number): boolean {
    return this.#made.get(column)?.[index] ?? false;
  }

  /** Takes back the IDs made for a row that was not stored under them. */
  withdraw(index: number): void {
    for (const column of this.#made.keys()) {
      const holder = this.isNew(column, index) && holderOf(column, this.rows[index]!);
      if (holder) Reflect.deleteProperty(holder, column.propertyName);
    }
  }

  withdrawAll(): void {
    for (const index of this.rows.keys()) this.withdraw(index);
  }
}

function lacksId(column: Column, row: Row): boolean {
  const value: unknown = column.getEntityValue(row);
  return value === undefined || (value === null && !column.isNullable);
}

/** A copy that shares no object on the way to the column. */
function copyOf(row: Row, column: Column): Row {
  const copy = (source: unknown) =>
    Object.assign(Object.create(Object.getPrototypeOf(source ?? {}) as object) as Row, source);
  const top = copy(row);
  let holder: Row = top;
  for (const name of column.embeddedMetadata?.parentPropertyNames ?? []) {
    holder = holder[name] = copy(holder[name]);
  }
  return top;
}
