// How the lease connects through Prisma. This uses its internals; test/prisma/internals.test.ts notices a change.
import { postgresStore, SnowleaseError, type LeaseStore, type StoreOptions } from '@snowlease/core';
import { mariadbConnector, sqlStore } from '@snowlease/core/adapter';

type PgPool = Parameters<typeof postgresStore>[0];
type Connector = Awaited<ReturnType<typeof mariadbConnector>>;

interface DriverAdapter<Pool = object> {
  readonly adapterName: string;
  readonly externalPool?: Pool | null;
  connect(): Promise<{
    underlyingDriver(): Pool;
    getConnectionInfo?(): { schemaName?: string };
    dispose(): Promise<void>;
  }>;
}

/** Opens stores with the settings of the client's driver adapter. */
export function leaseStoreOpener(client: object): (options: StoreOptions) => Promise<LeaseStore> {
  const { adapter } = (client as { _engineConfig: { adapter?: DriverAdapter } })._engineConfig;
  let mariadb: Promise<Connector> | undefined;

  return async (options) => {
    if (adapter?.adapterName === '@prisma/adapter-pg') {
      const pg = adapter as DriverAdapter<PgPool>;
      // A new pool connects on first use. This one only lends its settings, so it needs no closing.
      return postgresStore(pg.externalPool ?? (await pg.connect()).underlyingDriver(), options);
    }
    if (adapter?.adapterName === '@prisma/adapter-mariadb') {
      const connect = async (signal: AbortSignal) => {
        // Logins share one try, which outlasts a login that is given up, so that pools do not pile up.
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

function cannotLease(through: string, cause?: unknown): SnowleaseError {
  const message = `snowflake() cannot lease through ${through}. Open a source with openSnowflake() and pass it as \`ids\`.`;
  return new SnowleaseError('UNSUPPORTED', message, { cause });
}
