import type { IdSource } from '@snowlease/core';
import { v7 } from 'uuid';
import { isMysql } from '../adapters/app.ts';

export const KEYS = { snowflake: 'Snowlease', auto: 'Auto-increment', uuid: 'UUIDv7' };
export type KeyKind = keyof typeof KEYS;

export interface Row {
  id?: unknown;
  customer_id?: unknown;
  label: string;
}

export type Table = 'customers' | 'orders';

/** Inserts rows and resolves to their keys, in the fewest statements that the ORM allows. */
export type Insert = (table: Table, rows: Row[]) => Promise<unknown[]>;

export interface KeyedApp {
  /** Keys for rows that are yet to be inserted. Auto-increment has none. */
  newKeys: ((count: number) => Promise<unknown[]>) | undefined;
  /** Whether even one row needs fewer statements when its key is known first. */
  prefersKeysFirst?: boolean;
  insert: Insert;
  transaction<Result>(work: (insert: Insert) => Promise<Result>): Promise<Result>;
  close(): Promise<unknown>;
}

export type OpenKeyedApp = (url: string, kind: KeyKind) => Promise<KeyedApp>;

/** A UUID is stored in 16 bytes on both servers. MySQL has no type for it, so there it is `BINARY(16)`. */
export const prefixOf = (url: string, kind: KeyKind) => (kind === 'uuid' && isMysql(url) ? 'binary' : kind);

export const SNOWFLAKE_TABLES = [
  'snowflake_customers',
  { name: 'snowflake_orders', idColumns: ['customer_id'] },
];

/** `toKey` gives an ID the type that the ORM has for it. */
export async function keyMaker(
  url: string,
  kind: KeyKind,
  openIds: () => Promise<IdSource>,
  toKey: (id: bigint) => unknown = String,
): Promise<KeyedApp['newKeys']> {
  if (kind === 'auto') return undefined;
  if (kind === 'snowflake') {
    const ids = await openIds();
    return async (count) => (await ids.take(count)).map(toKey);
  }
  const uuid: () => unknown = isMysql(url) ? () => v7(undefined, Buffer.allocUnsafe(16)) : () => v7();
  return (count) => Promise.resolve(Array.from({ length: count }, uuid));
}

export const hasKeys = (rows: Row[]) => rows[0]!.id !== undefined;
export const keysOf = (rows: { id?: unknown }[]) => rows.map(({ id }) => id);

/** MySQL reports the first key of an insert, and the rows of one plain insert count up from it. */
export const countingFrom = (first: unknown, rows: Row[]) =>
  rows.length === 1 ? [first] : rows.map((_, index) => Number(first) + index);
