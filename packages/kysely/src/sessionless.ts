// Dialects that send each statement by itself. test/deploy/http.test.ts notices when one is no longer recognised.
import { queryStore, type StoreOptions } from '@snowlease/core';
import { driverOf, sessionlessDrivers, type RunSql } from '@snowlease/core/adapter/internal';
import type { DatabaseConnection, Driver } from 'kysely';
import type { Sessionless } from './context.js';

const { neon, planetscale, d1, libsql } = sessionlessDrivers;

/**
 * These dialects keep their clients private, and a minifier renames their classes. What tells them apart is the error
 * with which their connections refuse to stream.
 */
const BY_REFUSAL = [
  [/NeonDialect doesn/, neon],
  [/PlanetScale Serverless Driver does/, planetscale],
  [/D1 Driver does/, d1],
] as const;

/** Undefined for any other dialect: its connections may share one session, and so a transaction. */
export function sessionlessOf(
  driver: Driver,
  connection: DatabaseConnection,
  runOn: (connection: DatabaseConnection) => RunSql,
): Sessionless | undefined {
  const { client } = driver as { client?: object };
  if (client && driverOf(client) === libsql) {
    return { driver: libsql, openStore: (options) => libsql.openStore(client, options) };
  }
  const refusal = String(Reflect.get(Object.getPrototypeOf(connection) as object, 'streamQuery'));
  const [, known] = BY_REFUSAL.find(([pattern]) => pattern.test(refusal)) ?? [];
  // A new connection of these is in no transaction, and needs no release.
  const query: RunSql = async (sql, values) => runOn(await driver.acquireConnection())(sql, values);
  return (
    known && {
      driver: known,
      openStore: (options: StoreOptions) => queryStore(known.dialect, query, options),
    }
  );
}
