import { fillIds, NOT_YET_FILLED, shardKeyFor } from '@snowlease/core/adapter/internal';
import type { AdapterState, Row } from '@snowlease/core/adapter/internal';
import { isFilled, nameOf, type Column, type FilledColumn } from './model.js';
import { holderOf } from './values.js';

/** A column of one row that needs an ID. */
interface Place {
  readonly filled: FilledColumn;
  readonly index: number;
  row: Row;
}

/** The rows of one insert, and which of their IDs were made for it. */
export class Batch {
  readonly rows: Row[];
  /** By row. */
  readonly #made: Place[][] = [];

  constructor(rows: readonly Row[]) {
    this.rows = [...rows];
  }

  /**
   * Writes the missing IDs into the caller's rows, as TypeORM does with any generated value. An ID that an earlier
   * insert left there counts as missing, as a serial key's would, unless this insert `looksUp` rows by that column.
   */
  fill(columns: readonly FilledColumn[], { supply }: AdapterState, looksUp: (column: Column) => boolean) {
    const places: Place[] = [];
    for (const [index, row] of this.rows.entries()) {
      for (const filled of columns) {
        const { column, writtenBack } = filled;
        const earlier = writtenBack.get(row);
        if (earlier !== undefined && earlier === column.getEntityValue(row) && !looksUp(column))
          removeId(column, row);
        if (lacksId(column, row)) places.push({ filled, index, row });
      }
    }
    const shardKeyOf = ({ filled: { shardFrom }, index, row }: Place) => {
      const current = this.rows[index] ?? row;
      if (shardFrom && isFilled(shardFrom) && lacksId(shardFrom, current)) return NOT_YET_FILLED;
      return shardFrom && shardKeyFor(nameOf(shardFrom), shardFrom.getEntityValue(current));
    };
    const isSharded = columns.some(({ shardFrom }) => shardFrom);
    return fillIds(places, supply, (place, id) => this.#write(place, id), isSharded ? shardKeyOf : undefined);
  }

  isNew(column: Column, index: number): boolean {
    return this.#made[index]?.some(({ filled }) => filled.column === column) ?? false;
  }

  /** Takes back the IDs made for a row that was not stored under them. */
  withdraw(index: number): void {
    for (const { filled, row } of this.#made[index] ?? []) removeId(filled.column, row);
  }

  withdrawAll(): void {
    for (const index of this.rows.keys()) this.withdraw(index);
  }

  /** Call once the rows have their stored IDs. */
  noteWrittenBack(): void {
    for (const places of this.#made) {
      for (const { filled, row } of places ?? [])
        filled.writtenBack.set(row, filled.column.getEntityValue(row));
    }
  }

  #write(place: Place, id: bigint): void {
    const {
      filled: { column },
      index,
    } = place;
    let row = this.rows[index] ?? place.row;
    // One object given twice stands for two rows.
    if (!lacksId(column, row) || Object.isFrozen(holderOf(column, row) ?? row)) {
      row = this.rows[index] = copyOf(row, column);
    }
    column.setEntityValue((place.row = row), id.toString());
    (this.#made[index] ??= []).push(place);
  }
}

function removeId(column: Column, row: Row): void {
  Reflect.deleteProperty(holderOf(column, row) ?? {}, column.propertyName);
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
