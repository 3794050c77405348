// The rows of an insert and the assignments of an update, before Drizzle makes SQL of them.
import { eachId, idTextFor, PendingId, shardKeyFor, type Row } from '@snowlease/core/adapter/internal';
import { is, isSQLWrapper, Param, Placeholder, sql } from 'drizzle-orm';
import type { IdColumn } from './tables.js';

export const valueOf = (cell: unknown): unknown => (is(cell, Param) ? cell.value : cell);

/** A copy of `row` whose IDs are fit to store. The column itself lets negative values by, for conditions. */
export function checked(row: Row, columns: readonly IdColumn[]): Row {
  // Not a spread, whose result V8 is slow to add a property to.
  const copy = Object.assign({}, row);
  for (const { property, label, column, isArray } of columns) {
    const value = valueOf(row[property]);
    if (value == null) continue;
    if (isArray) {
      // The column itself goes on to give each element its one spelling.
      if (Array.isArray(value)) eachId(value, (id) => idTextFor(label, id));
    } else if (is(value, Placeholder)) {
      const mapToDriverValue = (given: unknown) => (given == null ? null : idTextFor(label, given));
      copy[property] = sql`${new Param(value, { mapToDriverValue })}`;
    } else if (!isSQLWrapper(value)) {
      const text = idTextFor(label, value);
      // Drizzle binds a string much faster than a `Param`, which it needs only for MySQL's `$returningId`.
      if (!column.defaultFn) copy[property] = text;
    }
  }
  return copy;
}

/** `checked`, with a `PendingId` for each key that the row lacks. */
export function withPendingIds(row: Row, columns: readonly IdColumn[]): Row {
  const copy = checked(row, columns);
  for (const { property, label, fills, shardFrom } of columns) {
    if (!fills || valueOf(row[property]) != null) continue;
    copy[property] = shardFrom
      ? onShardOf(label.replace(/\w+$/, shardFrom), valueOf(row[shardFrom]))
      : new PendingId();
  }
  return copy;
}

function onShardOf(label: string, value: unknown): PendingId {
  if (is(value, Placeholder))
    return new PendingId((placeholders) => shardKeyFor(label, placeholders[value.name]));
  return new PendingId(shardKeyFor(label, isSQLWrapper(value) ? null : value));
}
