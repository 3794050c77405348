import { SnowleaseError } from '@snowlease/core';
import { parseIdFor, type IdSupply } from '@snowlease/core/adapter';
import { nameOf, type Column, type FilledColumn } from './model.js';
import { holderOf, type Row } from './values.js';

/** The rows of one insert, and which of their IDs were made for it. */
export class Batch {
  readonly rows: Row[];
  readonly #made = new Map<Column, boolean[]>();

  constructor(rows: readonly Row[]) {
    this.rows = [...rows];
  }

  /** Writes IDs into the caller's rows, as TypeORM does with any generated value. */
  async fill({ column, shardFrom }: FilledColumn, supply: IdSupply): Promise<void> {
    const { rows } = this;
    const lacking = rows.map((row) => lacksId(column, row));
    const empty = rows.filter((_, index) => lacking[index]);
    const shardKeys = shardFrom && empty.map((row) => shardKey(column, shardFrom, row));
    const ids = await supply.take(empty.length, shardKeys);
    let next = 0;
    rows.forEach((row, index) => {
      if (!lacking[index]) return;
      // One object given twice stands for two rows.
      if (!lacksId(column, row) || Object.isFrozen(holderOf(column, row) ?? row)) {
        row = rows[index] = copyOf(row, column);
      }
      column.setEntityValue(row, ids[next++]!.toString());
    });
    this.#made.set(column, lacking);
  }

  isNew(column: Column, index: number): boolean {
    return this.#made.get(column)?.[index] ?? false;
  }

  /** Takes back the IDs made for a row that was not stored under them. */
  withdraw(index: number): void {
    for (const column of this.#made.keys()) {
      if (this.isNew(column, index)) delete holderOf(column, this.rows[index]!)?.[column.propertyName];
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

function shardKey(column: Column, source: Column, row: Row): bigint {
  const value: unknown = source.getEntityValue(row);
  if (value != null) return parseIdFor(nameOf(source), value);
  throw new SnowleaseError(
    'INVALID_ID',
    `${nameOf(column)} takes its shard from ${nameOf(source)}, but a row has no value there. Give it one.`,
  );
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
