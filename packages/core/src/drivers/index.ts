import type { Row } from '../objects.js';
import type { StoreOptions } from '../store/tables.js';
import { betterSqlite3 } from './better-sqlite3/index.js';
import { bunMysql, bunPostgres } from './built-in/bun-sql.js';
import { builtInSqlite } from './built-in/sqlite.js';
import type { ConnectingDriver, Driver, ImportModule } from './driver.js';
import { cannotLease } from './errors.js';
import { mysql2 } from './mysql2/index.js';
import { pg } from './pg/index.js';
import { pglite } from './pglite/index.js';
import { postgresJs } from './postgres-js/index.js';
import type { ReadPolicy } from './results.js';
import { d1 } from './sessionless/d1.js';
import { libsql } from './sessionless/libsql.js';
import { neon } from './sessionless/neon.js';
import { planetscale } from './sessionless/planetscale.js';

/**
 * The drivers, by the names of their packages.
 *
 * @example
 * const store = await drivers.pg.openStore(pool, { leaseSchema: 'snowlease' });
 */
export const drivers: Record<'pg' | 'mysql2' | 'better-sqlite3', ConnectingDriver> &
  Record<'postgres' | 'pglite', Driver> = {
  pg,
  mysql2,
  'better-sqlite3': betterSqlite3,
  postgres: postgresJs,
  pglite,
};

/** The drivers through which a lease goes by `queryStore`. */
export const sessionlessDrivers: Record<'neon' | 'planetscale' | 'libsql' | 'd1', Driver> = {
  neon,
  planetscale,
  libsql,
  d1,
};

const ALL: Driver[] = [
  ...Object.values(drivers),
  builtInSqlite,
  bunPostgres,
  bunMysql,
  ...Object.values(sessionlessDrivers),
];

/** Undefined for a client of any other driver. */
export function driverOf(client: unknown): Driver | undefined {
  return client ? ALL.find((driver) => driver.recognises(client as Row)) : undefined;
}

/**
 * A stand-in for a pool, connection or database of one of `drivers`, which rounds no integer. Any other client is
 * returned as it is.
 *
 * @example
 * const lossless = withLosslessReads(pool, { isIdName: (name) => name === 'id' });
 */
export function withLosslessReads<Client extends object>(client: Client, policy: ReadPolicy): Client {
  return (driverOf(client)?.withLosslessReads(client, policy) ?? client) as Client;
}

/** A lease store with the settings of whichever client the application handed to its ORM. */
export function openStoreOn(client: object | undefined, options: StoreOptions, importModule: ImportModule) {
  const driver = driverOf(client);
  if (client && driver) return driver.openStore(client, options, importModule);
  throw cannotLease('this driver');
}
