import { fillBlanks, NOT_YET_FILLED, shardKeyFor, type IdSupply, type Row } from '@snowlease/core/adapter';
import { isFilled, nameOf, type Column, type FilledColumn } from './model.js';
import { holderOf } from './values.js';

/** The rows of one insert, and which of their IDs were made for it. */
export class Batch {
  readonly rows: Row[];
  /** For each row, the columns that were given a new ID. */
  readonly #made: Column[][] = [];

  constructor(rows: readonly Row[]) {
    this.rows = [...rows];
  }

  /** Writes the missing IDs into the caller's rows, as TypeORM does with any generated value. */
  fill(filled: readonly FilledColumn[], supply: IdSupply): Promise<void> {
    const { rows } = this;
    const blanks: (FilledColumn & { index: number })[] = [];
    rows.forEach((row, index) => {
      for (const { column, shardFrom } of filled)
        if (lacksId(column, row)) blanks.push({ column, shardFrom, index });
    });
    const shardKeyOf = ({ shardFrom, index }: (typeof blanks)[number]) => {
      if (shardFrom && isFilled(shardFrom) && lacksId(shardFrom, rows[index]!)) return NOT_YET_FILLED;
      return shardFrom && shardKeyFor(nameOf(shardFrom), shardFrom.getEntityValue(rows[index]!));
    };
    const isSharded = filled.some(({ shardFrom }) => shardFrom);
    return fillBlanks(
      blanks,
      supply,
      ({ column, index }, id) => this.#write(column, index, id),
      isSharded ? shardKeyOf : undefined,
    );
  }

  isNew(column: Column, index: number): boolean {
    return this.#made[index]?.includes(column) ?? false;
  }

  /** Takes back the IDs made for a row that was not stored under them. */
  withdraw(index: number): void {
    for (const column of this.#made[index] ?? []) {
      Reflect.deleteProperty(holderOf(column, this.rows[index]!) ?? {}, column.propertyName);
    }
  }

  withdrawAll(): void {
    for (const index of this.rows.keys()) this.withdraw(index);
  }

  #write(column: Column, index: number, id: bigint): void {
    let row = this.rows[index]!;
    // One object given twice stands for two rows.
    if (!lacksId(column, row) || Object.isFrozen(holderOf(column, row) ?? row)) {
      row = this.rows[index] = copyOf(row, column);
    }
    column.setEntityValue(row, id.toString());
    (this.#made[index] ??= []).push(column);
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
