// How the lease connects through Knex. This uses Knex's internals; test/knex/internals.test.ts notices a change.
import {
  mysqlStore,
  postgresStore,
  SnowleaseError,
  type LeaseStore,
  type StoreOptions,
} from '@snowlease/core';
import { mysqlConnection, pgConnection, sqlStore } from '@snowlease/core/adapter';
import type { Knex } from 'knex';

interface Client {
  readonly config: Knex.Config & { connectionPool?: object };
  getPoolSettings(pool: unknown): { create(): Promise<{ config: { typeCast?: unknown } }> };
}

/** A store on a connection that is made as the pool makes its own, but stays outside it. */
export function leaseStoreOf(db: Knex, dialect: 'postgres' | 'mysql', options: StoreOptions): LeaseStore {
  const client = db.client as Client;
  const { connectionPool, pool } = client.config;
  if (connectionPool && 'acquire' in connectionPool) {
    throw new SnowleaseError(
      'UNSUPPORTED',
      'A tarn pool in connectionPool has no settings to lease through. Pass `ids`, from openSnowflake().',
    );
  }
  if (connectionPool)
    return (dialect === 'mysql' ? mysqlStore : postgresStore)(connectionPool as never, options);
  const connect = async () => {
    const connection = await client.getPoolSettings(pool).create();
    if (dialect === 'postgres') return pgConnection(connection);
    connection.config.typeCast = true;
    return mysqlConnection(connection);
  };
  return sqlStore(dialect, connect, options);
}
