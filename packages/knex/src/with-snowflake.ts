import { IdSupply, type AdapterOptions } from '@snowlease/core/adapter';
import type { Knex } from 'knex';
import { dialectOf, extendClient, storedNames } from './internals.js';
import { leaseStoreOf } from './lease-store.js';
import { exactMysql } from './read-mysql.js';
import { exactPg } from './read-pg.js';
import { Tables, type TableOptions } from './tables.js';

/**
 * The tables that hold IDs, and the lease options.
 *
 * @example
 * const options: KnexSnowflakeOptions = { tables: ['orders'], namespace: 'shop' };
 */
export interface KnexSnowflakeOptions extends AdapterOptions {
  /** A name alone stands for a table whose one ID column is its key, `id`. */
  tables: readonly (string | TableOptions)[];
}

/**
 * Makes inserts into `tables` take Snowflake IDs, and reads give them as exact strings. Changes this one instance
 * and returns it. The lease is taken at the first insert that needs an ID, and `destroy()` releases it.
 *
 * @example
 * const db = withSnowflake(knex({ client: 'pg', connection: process.env.DATABASE_URL }), { tables: ['orders'] });
 * const [order] = await db('orders').insert({ label: 'Tea' }).returning('id');
 */
export function withSnowflake<Db extends Knex>(db: Db, options: KnexSnowflakeOptions): Db {
  const dialect = dialectOf(db);
  const { tables: listed, ...leaseOptions } = { ...options };
  const tables = new Tables(listed, dialect, storedNames(db));
  const supply = new IdSupply(leaseOptions, (storeOptions) => leaseStoreOf(db, dialect, storeOptions));
  extendClient(db, tables, supply, dialect === 'mysql' ? exactMysql : exactPg);
  return db;
}
