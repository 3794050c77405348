// How the lease connects through Prisma. This uses its internals; test/prisma/internals.test.ts notices a change.
import type { Socket } from 'node:net';
import { postgresStore, SnowleaseError, type LeaseStore, type StoreOptions } from '@snowlease/core';
import { sqlStore, type LeaseConnection } from '@snowlease/core/adapter';

type PgPool = Parameters<typeof postgresStore>[0];

interface DriverAdapter<Pool = unknown> {
  readonly adapterName: string;
  readonly externalPool?: Pool | null;
  connect(): Promise<{ underlyingDriver(): Pool; dispose(): Promise<void> }>;
}

interface MariadbPool {
  once(event: 'acquire', listener: (connection: MariadbInnerConnection) => void): unknown;
  getConnection(): Promise<MariadbConnection>;
}

interface MariadbConnection {
  query(options: object, values: unknown): Promise<Record<string, unknown>[] | { affectedRows: number }>;
  on(event: 'error', listener: () => void): unknown;
  release(): Promise<void>;
}

/** What a `MariadbConnection` wraps. */
interface MariadbInnerConnection {
  readonly opts: object;
  readonly socket?: Socket;
  connect(): Promise<unknown>;
}

/** Opens stores with the settings of the client's driver adapter. */
export function leaseStoreOpener(client: object): (options: StoreOptions) => Promise<LeaseStore> {
  const { adapter } = (client as { _engineConfig: { adapter?: DriverAdapter } })._engineConfig;
  let connectToMariadb: (() => Promise<LeaseConnection>) | undefined;

  return async (options) => {
    if (adapter?.adapterName === '@prisma/adapter-pg') {
      const pg = adapter as DriverAdapter<PgPool>;
      // A new pool connects on first use. This one only lends its settings, so it needs no closing.
      return postgresStore(pg.externalPool ?? (await pg.connect()).underlyingDriver(), options);
    }
    if (adapter?.adapterName === '@prisma/adapter-mariadb') {
      const connect = async () =>
        (connectToMariadb ??= await mariadbConnector(adapter as DriverAdapter<MariadbPool>))();
      return sqlStore('mysql', connect, options);
    }
    throw cannotLease(adapter?.adapterName ?? 'Prisma Accelerate');
  };
}

function cannotLease(through: string, cause?: unknown): SnowleaseError {
  const message = `snowflake() cannot lease through ${through}. Open a source with openSnowflake() and pass it as \`ids\`.`;
  return new SnowleaseError('UNSUPPORTED', message, { cause });
}

const CONNECT_TIMEOUT_MS = 10_000;

/** The adapter and its pool hide their settings, but a pooled connection has them. One is borrowed, once. */
async function mariadbConnector(
  adapter: DriverAdapter<MariadbPool>,
): Promise<() => Promise<LeaseConnection>> {
  const connected = await adapter.connect().catch((error: unknown) => {
    if (!String(error).includes('disposeExternalPool')) throw error;
    throw cannotLease('a mariadb pool with disposeExternalPool', error);
  });
  try {
    const pool = connected.underlyingDriver();
    const acquired = new Promise<MariadbInnerConnection>((resolve) => pool.once('acquire', resolve));
    const borrowed = await pool.getConnection();
    await borrowed.release();
    const { opts, constructor } = await acquired;
    const Inner = constructor as new (settings: object) => MariadbInnerConnection;
    const Outer = borrowed.constructor as new (inner: MariadbInnerConnection) => MariadbConnection;

    return async () => {
      // The borrowed connection's timeout is only what was left of its pool's.
      const inner = new Inner({ ...opts, connectTimeout: CONNECT_TIMEOUT_MS });
      await inner.connect();
      return mariadbLeaseConnection(new Outer(inner), inner);
    };
  } finally {
    // Ends a pool that the adapter made for this call, and leaves the application's own.
    await connected.dispose();
  }
}

const PLAIN_ROWS = { rowsAsArray: false, metaAsArray: false, nestTables: false };

function mariadbLeaseConnection(
  connection: MariadbConnection,
  inner: MariadbInnerConnection,
): LeaseConnection {
  // The next statement reports an idle connection's error.
  connection.on('error', () => {});
  inner.socket?.unref();
  return {
    async query(sql, values) {
      const result = await connection.query({ sql, ...PLAIN_ROWS }, values);
      if (Array.isArray(result)) return { rows: result, affectedRows: 0 };
      return { rows: [], affectedRows: result.affectedRows };
    },
    // The driver's own destroy() would connect again to kill a statement that hangs.
    close: () => inner.socket?.destroy(),
  };
}
