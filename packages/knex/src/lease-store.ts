// How the lease connects through Knex. This uses Knex's internals; test/knex/internals.test.ts notices a change.
import {
  mysqlStore,
  postgresStore,
  SnowleaseError,
  type LeaseStore,
  type StoreOptions,
} from '@snowlease/core';
import { mysqlConnection, pgConnection, sqlStore, type LeaseConnection } from '@snowlease/core/adapter';
import type { Knex } from 'knex';

interface Client {
  readonly driverName: string;
  readonly config: Knex.Config & { connectionPool?: object };
  /** The module `pg`, which has `Client`, or `mysql2`, which has `createConnection`. */
  readonly driver: { Client: new (settings: object) => object; createConnection(settings: object): object };
  getPoolSettings(pool: unknown): { create(): Promise<unknown> };
}

/** A store on a connection that is made as the pool makes its own, but stays outside it. */
export function leaseStoreOf(db: Knex, dialect: 'postgres' | 'mysql', options: StoreOptions): LeaseStore {
  const client = db.client as Client;
  const { connectionPool } = client.config;
  if (connectionPool && 'acquire' in connectionPool) {
    throw new SnowleaseError(
      'UNSUPPORTED',
      'A tarn pool in connectionPool has no settings to lease through. Pass `ids`, from openSnowflake().',
    );
  }
  if (connectionPool)
    return (dialect === 'mysql' ? mysqlStore : postgresStore)(connectionPool as never, options);
  return sqlStore(dialect, { connect: (signal) => logIn(client, signal) }, options);
}

/**
 * Runs the pool's own `create`, and so a `connection` function, `searchPath` and `afterCreate`. Knex shows a
 * connection only once all that is done, so a stand-in for the driver catches it early, in case it must be aborted.
 */
async function logIn(client: Client, signal: AbortSignal): Promise<LeaseConnection> {
  let connection: LeaseConnection | undefined;
  signal.addEventListener('abort', () => connection?.destroy?.());
  const driver = {
    Client: function (settings: object) {
      signal.throwIfAborted();
      const created = new client.driver.Client(settings);
      connection = pgConnection(created);
      return created;
    },
    createConnection(settings: object) {
      signal.throwIfAborted();
      const created = client.driver.createConnection(settings);
      connection = mysqlConnection(created);
      return created;
    },
  };
  const watched = new Proxy(client, {
    get: (target, name, receiver): unknown =>
      name === 'driver' ? driver : Reflect.get(target, name, receiver),
  });
  const created = await watched.getPoolSettings(client.config.pool).create();
  // A subclass of the client may make its connections without `driver`.
  return connection ?? (client.driverName === 'pg' ? pgConnection : mysqlConnection)(created as object);
}
