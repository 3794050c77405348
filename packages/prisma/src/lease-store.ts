// How the lease connects through Prisma. This uses its internals; test/prisma/internals.test.ts notices a change.
import type { LeaseStore, StoreOptions } from '@snowlease/core';
import { cannotLease, drivers, mariadbConnector, sqlStore } from '@snowlease/core/adapter';
import { sqliteStoreOpener, type SqliteAdapter } from './sqlite-store.js';

type Connector = Awaited<ReturnType<typeof mariadbConnector>>;

interface DriverAdapter {
  readonly adapterName: string;
  readonly externalPool?: object | null;
  connect(): Promise<{
    underlyingDriver(): object;
    getConnectionInfo?(): { schemaName?: string };
    dispose(): Promise<void>;
  }>;
}

/** Opens stores with the settings of the client's driver adapter. */
export function leaseStoreOpener(
  client: object,
): (options: StoreOptions) => LeaseStore | Promise<LeaseStore> {
  const { adapter } = (client as { _engineConfig: { adapter?: DriverAdapter } })._engineConfig;
  const onSqlite = adapter && sqliteStoreOpener(adapter as unknown as SqliteAdapter);
  if (onSqlite) return onSqlite;
  let mariadb: Promise<Connector> | undefined;

  return async (options) => {
    if (adapter?.adapterName === '@prisma/adapter-pg') {
      // A new pool connects on first use. This one only lends its settings, so it needs no closing.
      return drivers.pg.storeOnPool(
        adapter.externalPool ?? (await adapter.connect()).underlyingDriver(),
        options,
      );
    }
    if (adapter?.adapterName === '@prisma/adapter-mariadb') {
      const connect = async (signal: AbortSignal) => {
        // Borrowing opens a pool. Logins share one attempt, so that those which time out leave no pools behind.
        mariadb ??= borrowSettings(adapter).catch((error: unknown) => {
          mariadb = undefined;
          throw error;
        });
        return (await mariadb).connect(signal);
      };
      return sqlStore('mysql', { connect }, options);
    }
    throw cannotLease(adapter?.adapterName ?? 'Prisma Accelerate');
  };
}

async function borrowSettings(adapter: DriverAdapter): Promise<Connector> {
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
