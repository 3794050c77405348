import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import { AdapterState, driverOf, openStoreOn, type AdapterOptions } from '@snowlease/core/adapter/internal';
import { noteColumnsOf } from './internals/columns.js';
import { extendDatabase } from './internals/database.js';
import { dialectOf, extendDialect } from './internals/dialect.js';
import { idColumnsOf, tablesOf } from './internals/tables.js';
import type { Database } from './internals/types.js';

/**
 * The lease options.
 *
 * @example
 * const options: DrizzleSnowflakeOptions = { namespace: 'shop' };
 */
export type DrizzleSnowflakeOptions = AdapterOptions;

// Bundlers must leave this alone: the package is postgres.js, which only some applications have.
const importModule = (name: string) => import(/* webpackIgnore: true */ /* @vite-ignore */ name);

/**
 * Makes inserts fill the columns declared with `snowflake()`, and reads give every ID exactly. Changes this one
 * database and returns it. The lease is taken at the first insert that needs an ID, and closing the pool releases it.
 *
 * @example
 * import { drizzle } from 'drizzle-orm/node-postgres';
 *
 * const db = withSnowflake(drizzle({ client: pool }));
 */
export function withSnowflake<Db extends { insert: unknown }>(
  db: Db,
  options: DrizzleSnowflakeOptions = {},
): Db {
  const given = db as Partial<Database> | undefined;
  if (!given?.session || 'rollback' in given) {
    const message =
      'withSnowflake takes the result of drizzle(). Its transactions need no call of their own.';
    throw new SnowleaseError('INVALID_OPTION', message);
  }
  const primary = given.$primary ?? (given as Database);
  if (AdapterState.isSetUp(primary.session, options)) return db;

  const { client } = primary.session;
  const state = new AdapterState({
    dialect: dialectOf(primary).name,
    options,
    openStore: (storeOptions) => openStoreOn(client, storeOptions, importModule),
  });
  if (driverOf(client)) state.shareOn(client);
  for (const table of tablesOf(primary)) {
    // Only to refuse a wrong schema now, and not at its first insert.
    idColumnsOf(table);
    noteColumnsOf(table);
  }

  for (const each of [primary, ...(given.$replicas ?? [])]) {
    const context = {
      state,
      dialect: each.dialect,
      driver: driverOf(each.session.client),
      isSynchronous: each.resultKind === 'sync',
      hooks: new WeakMap(),
      transactions: new WeakSet(),
    };
    if (AdapterState.of(each.session)) continue;
    extendDatabase(each, context);
    extendDialect(context);
  }
  return db;
}

/**
 * The source that a database, or one of its transactions, takes its IDs from, with the lease taken. If you passed
 * `ids`, it is that source, and the type argument says which kind.
 *
 * @example
 * import { drizzle } from 'drizzle-orm/node-postgres';
 *
 * const ids = await idsOf(withSnowflake(drizzle({ client: pool })));
 */
export function idsOf<Source extends IdSource = Snowflake>(db: { insert: unknown }): Promise<Source> {
  return AdapterState.sourceOf((db as Partial<Database>)?.session, 'the result of withSnowflake()');
}
