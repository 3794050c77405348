// Only types come from core's main entry, which would load every other scheme at each start.
import type { IdSource, Snowflake } from '@snowlease/core';
import { AdapterState, ListedTables, memoize, SnowleaseError } from '@snowlease/core/adapter/internal';
import type { AdapterOptions, TableEntry, TableList } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import { driverOf, extendClient } from './internals/client.js';
import { leaseStoreOf } from './internals/lease-store.js';
import { isSql } from './internals/scopes.js';
import type { Client } from './internals/types.js';

type WrapIdentifier = NonNullable<Knex.Config['wrapIdentifier']>;
type Entries = readonly TableEntry[];

/**
 * The tables that hold IDs, and the lease options.
 *
 * @example
 * const options: KnexSnowflakeOptions = { tables: ['orders'], namespace: 'shop' };
 */
export interface KnexSnowflakeOptions<List extends Entries = Entries> extends AdapterOptions {
  /** A name alone stands for a table whose one ID column is its key, `id`. */
  tables: TableList<List, Knex.TableNames>;
}

/**
 * Makes inserts into `tables` take Snowflake IDs, and reads give them as exact strings. Changes this one instance
 * and returns it. The lease is taken at the first insert that needs an ID, and `destroy()` releases it.
 *
 * @example
 * const db = withSnowflake(knex({ client: 'pg', connection: process.env.DATABASE_URL }), { tables: ['orders'] });
 * const [order] = await db('orders').insert({ label: 'Tea' }).returning('id');
 */
export function withSnowflake<Db extends Knex, const List extends Entries = Entries>(
  db: Db,
  options: KnexSnowflakeOptions<List>,
): Db {
  const client = typeof db === 'function' ? (db.client as Client | undefined) : undefined;
  if (!client || client.transacting) {
    const message =
      'withSnowflake takes the result of knex(config). Its transactions need no call of their own.';
    throw new SnowleaseError('INVALID_OPTION', message);
  }
  if (AdapterState.isSetUp(client, options)) return db;

  const driver = driverOf(client);
  const state = new AdapterState({
    dialect: driver.dialect,
    options: options ?? {},
    ownOptions: ['tables'],
    openStore: (storeOptions) => leaseStoreOf(client, driver, storeOptions),
  });
  const tablesUnder = (wrap: WrapIdentifier | undefined) =>
    new ListedTables(options?.tables, { dialect: state.dialect, storedName: storedNameBy(wrap), isSql });
  const first = tablesUnder(client.config.wrapIdentifier);
  const byWrapper = memoize<WrapIdentifier, ListedTables>(tablesUnder);
  extendClient(db, {
    state,
    driver,
    scopes: new WeakMap(),
    // A program may set `wrapIdentifier` at any time, and the migrator unsets it for a while.
    tablesOf: ({ config: { wrapIdentifier: wrap } }) => (wrap ? byWrapper(wrap) : first),
  });
  if (client.config.connectionPool) state.shareOn(client.config.connectionPool);
  return db;
}

/** The application's `wrapIdentifier`, without the quoting. */
function storedNameBy(wrapIdentifier: WrapIdentifier | undefined): (name: string) => string {
  return (name) => {
    try {
      return wrapIdentifier ? wrapIdentifier(name, (mapped) => mapped, undefined) : name;
    } catch {
      // It insists on a query's context. Names then match as they are written.
      return name;
    }
  };
}

/**
 * The source that an instance, or one of its transactions, takes its IDs from, with the lease taken. If you passed
 * `ids`, it is that source, and the type argument says which kind.
 *
 * @example
 * const id = (await idsOf(db)).next();
 */
export function idsOf<Source extends IdSource = Snowflake>(db: Knex): Promise<Source> {
  return AdapterState.sourceOf(db?.client, 'an instance that was passed to withSnowflake()');
}
