// This uses undocumented properties of pg. test/core/drivers.test.ts and test/connections notice when one changes.
import type { EventEmitter } from 'node:events';
import { SnowleaseError } from '../../error.js';
import type { LeaseStore } from '../../lease/store.js';
import { invalidOption } from '../../validate.js';
import type { LeaseConnection, SqlResult } from '../../store/connection.js';
import { sqlStore } from '../../store/sql-store.js';
import type { StoreOptions } from '../../store/tables.js';
import { pgliteStore, type Pglite } from '../pglite/login.js';

/** A `pg.Pool`. */
interface PgPool {
  readonly totalCount: number;
  connect(): unknown;
}

interface PoolInternals extends EventEmitter {
  readonly Client: new (options: object) => Client;
  readonly options: {
    onConnect?(client: Client): unknown;
    verify?(client: Client, done: (error?: Error) => void): void;
  };
}

interface Client extends EventEmitter {
  /** pg-native has none, and the stream of a driver that uses WebSockets may lack `unref`. */
  readonly connection?: { readonly stream: { unref?(): void; destroy(): void } };
  readonly connectionParameters?: { application_name?: string | undefined };
  connect(): Promise<unknown>;
  query(...args: unknown[]): Promise<Result | Result[]>;
  end(): Promise<unknown>;
}

interface Result {
  readonly rows: SqlResult['rows'];
  readonly rowCount: number | null;
}

/** In place of the application's type parsers, which could round or reshape a value. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };

/** The routine that warns when a commit stops waiting for its standby. */
export const SKIPPED_STANDBY = 'SyncRepWaitForLSN';

const ignore = () => {};

/**
 * Keeps leases in PostgreSQL. The pool lends its settings and its connect hooks, but none of its connections:
 * the store opens its own.
 *
 * @example
 * const store = postgresStore(pool, { leaseSchema: 'snowlease' });
 */
export function postgresStore(pool: PgPool | Pglite, options?: StoreOptions): LeaseStore {
  const isPglite = pool && typeof pool === 'object' && 'isInTransaction' in pool;
  return isPglite ? pgliteStore(pool, options) : pgStore(pool, options);
}

export function pgStore(pool: object, options?: StoreOptions): LeaseStore {
  const internals = pool as PoolInternals;
  if (!internals?.Client || !internals.options) {
    throw invalidOption('The argument of postgresStore', 'a pg.Pool or a PGlite', pool);
  }
  return sqlStore('postgres', { connect: (signal) => logIn(internals, signal) }, options);
}

async function logIn(pool: PoolInternals, signal: AbortSignal): Promise<LeaseConnection> {
  // The very object, not a copy: its password is not enumerable.
  const client = new pool.Client(pool.options);
  const connection = pgConnection(client);
  signal.addEventListener('abort', () => connection.destroy?.());
  await client.connect();
  await runConnectHooks(pool, client);
  return connection;
}

/** Does for a client what the pool does for each of its own, in the same order. */
async function runConnectHooks(pool: PoolInternals, client: Client): Promise<void> {
  // A listener seldom awaits its query. If the store ends the connection under it, that must not end the process.
  const query = client.query.bind(client);
  client.query = (...args) => {
    const result = query(...args);
    if (result instanceof Promise) result.catch(ignore);
    return result;
  };

  const { options } = pool;
  await options.onConnect?.(client);
  // Listeners that count connections must see this one leave too.
  client.once('end', () => pool.emit?.('remove', client));
  // Not `emit`, which would leave an async listener's failure unhandled.
  const listeners = pool.rawListeners?.('connect') ?? [];
  await Promise.all(listeners.map((listener) => Reflect.apply(listener, pool, [client]) as Promise<unknown>));
  await new Promise<void>((resolve, reject) =>
    options.verify ? options.verify(client, (error) => (error ? reject(error) : resolve())) : resolve(),
  );
}

/** What `pg_stat_activity` shows for a lease's connection, given what it shows for the application's. */
export function leaseNameFor(application: string | undefined): string {
  return application && application !== 'postgres.js' ? `snowlease (${application})` : 'snowlease';
}

/** Takes over a `pg.Client` for `sqlStore`. One that has yet to connect is also named as the lease's. */
export function pgConnection(connected: object): LeaseConnection {
  const client = connected as Client;
  const { connectionParameters: parameters } = client;
  if (parameters) parameters.application_name = leaseNameFor(parameters.application_name);
  // An idle connection's error would end the process if no one listened. The next statement reports it.
  client.on('error', ignore);
  // The client has an `unref` of its own only since pg 8.7.
  client.connection?.stream.unref?.();
  let skippedStandby = false;
  client.on(
    'notice',
    ({ routine }: { routine?: string }) => (skippedStandby ||= routine === SKIPPED_STANDBY),
  );

  async function run(...args: unknown[]): Promise<SqlResult> {
    skippedStandby = false;
    const { rows, rowCount } = [await client.query(...args)].flat().at(-1)!;
    if (skippedStandby) throw unreplicated();
    return { rows, affectedRows: rowCount ?? 0 };
  }
  return {
    query: (sql, values) => run(sql, [...values]),
    // With no values pg uses the simple protocol, whose results are text even under `binary: true`.
    script: (text) => run({ text, types: AS_TEXT }),
    close: () => client.end(),
    destroy: () => (client.connection ? client.connection.stream.destroy() : void client.end().catch(ignore)),
  };
}

export function unreplicated(): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    "A lease write's wait for the synchronous standby was cancelled, so a failover could undo the write. " +
      'Bring the standby back, or take it out of synchronous_standby_names.',
  );
}
