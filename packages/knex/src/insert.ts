import { SnowleaseError } from '@snowlease/core';
import { parseIdFor, type IdSupply } from '@snowlease/core/adapter';
import type { Knex } from 'knex';
import type { Scope } from './scope.js';
import type { Table } from './tables.js';
import { converterFor, isSql, type Row } from './values.js';

/**
 * Stands in a statement's bindings for an ID that is yet to be taken. Knex compiles synchronously and may meet an
 * insert anywhere, even in a callback or in raw SQL's bindings, so IDs are taken after it has compiled.
 */
export class PendingId {
  id: string | undefined;
  readonly #shardKey: bigint | undefined;

  constructor(shardKey: bigint | undefined) {
    this.#shardKey = shardKey;
  }

  /** Replaces every pending ID in `bindings`, from one batch. */
  static async fill(bindings: unknown[], supply: IdSupply): Promise<void> {
    const pending = bindings.filter((binding) => binding instanceof PendingId);
    const sharded = pending.some((each) => each.#shardKey !== undefined);
    const ids = await supply.take(
      pending.length,
      sharded ? pending.map((each) => each.#shardKey) : undefined,
    );
    let next = 0;
    for (let at = 0; at < bindings.length; at++) {
      const binding = bindings[at];
      if (binding instanceof PendingId) bindings[at] = binding.id = String(ids[next++]);
    }
  }
}

export interface Insert {
  readonly rows: Row[];
  /** For each row, its key: digits, a `PendingId`, or SQL. */
  readonly keys: unknown[];
  /** Every column but the key. */
  readonly columns: string[];
}

/** Copies the rows with their IDs checked. If `fill`, a row with no key gets a `PendingId`. */
export function prepareInsert(scope: Scope, given: readonly (Row | undefined)[], fill: boolean): Insert {
  const { tables, target } = scope;
  const keyName = target?.key && tables.normalise(target.key);
  const shardName = target?.shardFrom && tables.normalise(target.shardFrom);
  const columns = new Map<string, { name: string; convert: ReturnType<typeof converterFor> }>();
  const rows: Row[] = [];
  const keys: unknown[] = [];
  const others: string[] = [];

  for (const source of given) {
    // Knex ends the list there too.
    if (source == null) break;
    const row: Row = {};
    let key: unknown;
    let shardValue: unknown;
    for (const column of Object.keys(source)) {
      let known = columns.get(column);
      if (!known) {
        known = { name: tables.normalise(column), convert: converterFor(scope, column) };
        columns.set(column, known);
        if (known.name !== keyName) others.push(column);
      }
      const value = known.convert ? known.convert(source[column]) : source[column];
      if (known.name === shardName) shardValue = value;
      if (known.name === keyName) key ??= value;
      else row[column] = value;
    }
    if (target?.key) {
      if (key == null && fill) key = new PendingId(shardKeyOf(target, shardValue));
      // One spelling for all rows, or Knex would list the column twice.
      if (key !== undefined) row[target.key] = key;
    }
    rows.push(row);
    keys.push(key);
  }
  return { rows, keys, columns: others };
}

function shardKeyOf({ name, shardFrom }: Table, value: unknown): bigint | undefined {
  if (shardFrom === undefined) return undefined;
  if (value != null && !isSql(value)) return parseIdFor(`${name}.${shardFrom}`, value);
  throw new SnowleaseError(
    'INVALID_ID',
    `A new row of ${name} takes its shard from ${shardFrom} (shardFrom), so it needs a plain value there.`,
  );
}

/** The assignments of `onConflict().merge(updates)`, changed so that the row that is met keeps its ID. */
export function mergeKeepingKey(
  scope: Scope,
  key: string,
  updates: readonly string[] | Row,
  target: string,
  raw: (sql: string, bindings: string[]) => Knex.Raw,
): Row {
  const { tables } = scope;
  const mysql = tables.dialect === 'mysql';
  const bare = (column: string) => column.slice(column.lastIndexOf('.') + 1);
  const assignments = Array.isArray(updates)
    ? updates
        .map(bare)
        .map((column) => [column, raw(mysql ? 'values(??)' : 'excluded.??', [column])] as const)
    : Object.entries(updates);
  const kept = assignments.filter(
    ([column, value]) => value !== undefined && tables.normalise(bare(column)) !== tables.normalise(key),
  );
  // This assignment changes nothing. It makes MySQL report the ID, and gives PostgreSQL something to set.
  if (mysql || kept.length === 0)
    kept.push([key, raw(mysql ? 'last_insert_id(??)' : '??', [`${target}.${key}`])]);
  return Object.fromEntries(kept);
}
