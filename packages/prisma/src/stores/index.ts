// How the lease connects through Prisma. This uses its internals; test/prisma/internals.test.ts notices a change.
import type { LeaseStore, StoreOptions } from '@snowlease/core';
import {
  cannotLease,
  drivers,
  sessionlessDrivers,
  sqliteStoreOn,
  sqlStore,
} from '@snowlease/core/adapter/internal';
import type { LeaseConnection } from '@snowlease/core/adapter/internal';
import { watch, type DriverAdapter } from '../driver-adapter.js';
import { libsqlConnection, unlessReplica, type LibsqlClient } from './libsql.js';
import { mariadbConnector, type Connector } from './mariadb.js';
import { sessionlessStore } from './sessionless.js';

/** A store with the settings of the client's driver adapter. */
export async function storeThrough(adapter: DriverAdapter | undefined, options: StoreOptions) {
  if (!adapter) throw cannotLease('Prisma Accelerate');
  const watched = watch(adapter);
  const open = async () => (await watched.connect()).client;
  const onSqlite = (connect: () => Promise<LeaseConnection>) =>
    sqliteStoreOn({ connect, isInTransaction: () => watched.transactions.size > 0 }, options);
  switch (adapter.adapterName) {
    case '@prisma/adapter-pg': {
      // A new pool connects on first use. This one only lends its settings, so it needs no closing.
      const pool = adapter.externalPool ?? (await watched.connect()).underlyingDriver();
      return drivers.pg.openStore(pool, options);
    }
    case '@prisma/adapter-mariadb':
      return mariadbStore(watched, options);
    case '@prisma/adapter-better-sqlite3':
      return onSqlite(async () => drivers['better-sqlite3'].leaseConnection(await open()));
    case '@prisma/adapter-libsql': {
      const client = (await unlessReplica(adapter, open)) as LibsqlClient;
      if (client.protocol !== 'file') return sessionlessDrivers.libsql.openStore(client, options);
      client.close();
      return onSqlite(() => libsqlConnection(open));
    }
    case '@prisma/adapter-neon': {
      const connection = await watched.connect();
      // Over WebSockets it has a pool like that of pg.
      const pool = connection.underlyingDriver?.();
      return pool ? drivers.pg.openStore(pool, options) : sessionlessStore('postgres', connection, options);
    }
    case '@prisma/adapter-planetscale':
      return sessionlessStore('mysql', await watched.connect(), options);
    case '@prisma/adapter-d1':
      return sessionlessStore('sqlite', await watched.connect(), options);
    default:
      throw cannotLease(adapter.adapterName);
  }
}

function mariadbStore(adapter: Pick<DriverAdapter, 'connect'>, options: StoreOptions): LeaseStore {
  let connector: Promise<Connector> | undefined;
  const connect = async (signal: AbortSignal) => {
    // Borrowing opens a pool. Logins share one attempt, so that those which time out leave no pools behind.
    connector ??= borrowSettings(adapter).catch((error: unknown) => {
      connector = undefined;
      throw error;
    });
    return (await connector).connect(signal);
  };
  return sqlStore('mysql', { connect }, options);
}

async function borrowSettings(adapter: Pick<DriverAdapter, 'connect'>): Promise<Connector> {
  const connected = await adapter.connect().catch((error: unknown) => {
    if (!String(error).includes('disposeExternalPool')) throw error;
    throw cannotLease('a mariadb pool with disposeExternalPool', error);
  });
  try {
    // `schemaName` is the `database` of `new PrismaMariaDb(settings, { database })`.
    return await mariadbConnector(connected.underlyingDriver(), connected.getConnectionInfo?.().schemaName);
  } finally {
    // Ends a pool that the adapter made for this call, and leaves the application's own.
    await connected.dispose();
  }
}
