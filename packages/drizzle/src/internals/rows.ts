// The rows of an insert and the assignments of an update, before Drizzle makes SQL of them.
import { idTextFor, PendingId, shardKeyFor, type Row } from '@snowlease/core/adapter';
import { is, isSQLWrapper, Param, Placeholder, sql } from 'drizzle-orm';
import type { IdColumn } from './tables.js';

/** A missing key. A prepared statement needs a new ID at every run, and may learn the row's shard only then. */
export class MissingId extends PendingId {
  readonly #shard: { label: string; placeholder: string } | undefined;

  constructor(shardKey?: bigint, shard?: { label: string; placeholder: string }) {
    super(shardKey);
    this.#shard = shard;
  }

  forRun(placeholders: Row | undefined): PendingId {
    const shard = this.#shard;
    return new PendingId(shard ? shardKeyFor(shard.label, placeholders?.[shard.placeholder]) : this.shardKey);
  }
}

// Drizzle asks a dozen times what kind of thing each value is, and each time searches its classes, if it has any.
Reflect.set(MissingId.prototype, 'constructor', undefined);

export const valueOf = (cell: unknown): unknown => (is(cell, Param) ? cell.value : cell);

/** A copy of `row` whose IDs are fit to store. The column itself lets negative values by, for conditions. */
export function checked(row: Row, columns: readonly IdColumn[]): Row {
  // Not a spread, whose result V8 is slow to add a property to.
  const copy = Object.assign({}, row);
  for (const { property, label, column } of columns) {
    const value = valueOf(row[property]);
    if (value == null) continue;
    if (is(value, Placeholder)) {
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

/** `checked`, with a `MissingId` for each key that the row lacks. */
export function withMissingIds(row: Row, columns: readonly IdColumn[]): Row {
  const copy = checked(row, columns);
  for (const { property, label, fills, shardFrom } of columns) {
    if (!fills || valueOf(row[property]) != null) continue;
    copy[property] = shardFrom
      ? onShardOf(label.replace(/\w+$/, shardFrom), valueOf(row[shardFrom]))
      : new MissingId();
  }
  return copy;
}

function onShardOf(label: string, value: unknown): MissingId {
  if (is(value, Placeholder)) return new MissingId(undefined, { label, placeholder: value.name });
  return new MissingId(shardKeyFor(label, isSQLWrapper(value) ? null : value));
}
