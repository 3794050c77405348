// Every use of what Prisma and the mariadb driver do not document is in this file.
// test/prisma/internals.test.ts notices when one of those changes.
import type { Socket } from 'node:net';
import { postgresStore, SnowleaseError, type LeaseStore, type StoreOptions } from '@snowlease/core';
import { sqlStore, type LeaseConnection } from '@snowlease/core/adapter';
import type { RawClient } from './driver-check.js';

interface ClientInternals {
  readonly _extensions?: { isEmpty?(): boolean; getAllQueryCallbacks(): unknown };
  readonly _originalClient: RawClient;
  readonly _engineConfig: { inlineSchema: string; adapter?: DriverAdapter };
  readonly _engine: {
    stop: () => Promise<void>;
    transaction: (action: string, ...rest: unknown[]) => Promise<unknown>;
  };
}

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

function internalsOf(client: object): ClientInternals {
  const { _originalClient, _engineConfig, _engine } = client as Partial<ClientInternals>;
  if (_originalClient && _engineConfig?.inlineSchema && _engine?.stop) return client as ClientInternals;
  throw new SnowleaseError('UNSUPPORTED', 'snowflake() needs a client of Prisma 7, and this is not one.');
}

/** The whole schema, comments included. */
export const schemaText = (client: object): string => internalsOf(client)._engineConfig.inlineSchema;

/** The client without its extensions, which might reroute or refuse a statement. */
export const baseClient = (client: object): RawClient => internalsOf(client)._originalClient;

/** `undefined` or `Prisma.skip`. */
export function isOmitted(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && value !== null && 'ifUndefined' in value);
}

/** Such as `prisma.order.fields.id`. */
export function isFieldReference(value: unknown): boolean {
  return typeof value === 'object' && value !== null && '_toGraphQLInputType' in value;
}

/** The base client and every extended one share an engine, so this sees the calls of them all. */
export function watchEngine(
  client: object,
  hooks: { beforeTransaction(): Promise<void>; afterDisconnect(): Promise<void> },
): void {
  const engine = internalsOf(client)._engine;
  const { stop, transaction } = engine;
  engine.stop = () => stop.call(engine).finally(() => hooks.afterDisconnect());
  engine.transaction = async (action, ...rest) => {
    if (action === 'start') await hooks.beforeTransaction();
    return transaction.call(engine, action, ...rest);
  };
}

/**
 * After any extension has run, Prisma visits every row of the result to look for computed fields, which makes a
 * large read half as slow again. It leaves out a request with no model. So where `hook` is the only extension of
 * `extended`, it takes the model off each finished request. A later `$extends` makes a list of its own, without this.
 */
export function skipResultWalk<Call>(
  base: object,
  extended: object,
  hook: (call: Call) => Promise<unknown>,
): void {
  if (!internalsOf(base)._extensions?.isEmpty?.()) return;
  const callbacks = [
    async (call: Call & { __internalParams?: { model: unknown } }) => {
      const result = await hook(call);
      if (call.__internalParams) call.__internalParams.model = undefined;
      return result;
    },
  ];
  internalsOf(extended)._extensions!.getAllQueryCallbacks = () => callbacks;
}

/** Opens stores with the settings of the client's driver adapter. */
export function leaseStoreOpener(client: object): (options: StoreOptions) => Promise<LeaseStore> {
  const { adapter } = internalsOf(client)._engineConfig;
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
