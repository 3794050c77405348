import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import { AdapterState, cannotLease, driverOf, type AdapterOptions } from '@snowlease/core/adapter/internal';
import { noteColumnsOf } from './internals/columns.js';
import { extendDatabase } from './internals/database.js';
import { dialectOf, extendDialect } from './internals/dialect.js';
import { proxyDriverOf } from './internals/proxy.js';
import { idColumnsOf, tablesOf } from './internals/tables.js';
import type { Database } from './internals/types.js';
import { importPostgresJs } from './postgres-js.js';

/**
 * The lease options.
 *
 * @example
 * const options: DrizzleSnowflakeOptions = { namespace: 'shop' };
 */
export type DrizzleSnowflakeOptions = AdapterOptions;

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
  const dialect = dialectOf(primary).name;
  const driverFor = (each: Database) => proxyDriverOf(each, dialect) ?? driverOf(each.session.client);
  const driver = driverFor(primary);
  const state = new AdapterState({
    dialect,
    options,
    openStore(storeOptions) {
      if (!driver) throw cannotLease('this driver');
      return driver.openStore(client, storeOptions, importPostgresJs);
    },
  });
  if (driver) state.shareOn(client);
  for (const table of tablesOf(primary)) {
    // Only to refuse a wrong schema now, and not at its first insert.
    idColumnsOf(table);
    noteColumnsOf(table);
  }

  for (const each of [primary, ...(given.$replicas ?? [])]) {
    const context = {
      state,
      dialect: each.dialect,
      driver: driverFor(each),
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
