// Every use of pg, PGlite and mysql2 is in this file, their undocumented properties included.
// test/core/drivers.test.ts notices when one of those changes.
import { SnowleaseError } from '../error.js';
import type { LeaseStore } from '../lease/store.js';
import { invalidOption } from '../validate.js';
import type { LeaseConnection, SqlResult } from './connection.js';
import { sqlStore } from './sql-store.js';
import type { StoreOptions } from './tables.js';

type Rows = SqlResult['rows'];

/** A `pg.Pool`. */
interface PgPool {
  readonly totalCount: number;
  connect(): unknown;
}

interface PgPoolInternals {
  readonly options: { onConnect?: (client: PgClient) => unknown };
  readonly Client: new (options: object) => PgClient;
}

interface PgClient {
  connect(): Promise<unknown>;
  query(sql: string, values: unknown[]): Promise<{ rows: Rows; rowCount: number | null }>;
  on(event: 'error', listener: () => void): unknown;
  end(): Promise<unknown>;
  unref?(): void;
}

/** A `PGlite`. */
interface Pglite {
  isInTransaction(): boolean;
  query(sql: string, values: unknown[]): Promise<{ rows: unknown[]; affectedRows?: number }>;
}

/** A pool from `mysql2` or from `mysql2/promise`. */
interface MysqlPool {
  getConnection(...args: never[]): unknown;
}

interface MysqlPoolInternals {
  readonly pool?: MysqlPoolInternals;
  readonly config?: { connectionConfig?: object };
  getConnection(done: (error: Error | null, connection: MysqlConnection) => void): void;
}

interface MysqlConnection {
  readonly stream: { unref?(): void };
  query(options: object, done: (error: Error | null, result: Rows | { affectedRows: number }) => void): void;
  on(event: 'error', listener: () => void): unknown;
  destroy(): void;
}

// An idle connection's error would end the process if no one listened. The next statement reports it.
const ignore = () => {};

/**
 * Keeps leases in PostgreSQL. The pool lends its settings alone: the store opens one connection of its own.
 *
 * @example
 * const store = postgresStore(pool, { leaseSchema: 'snowlease' });
 */
export function postgresStore(pool: PgPool | Pglite, options?: StoreOptions): LeaseStore {
  if (pool && typeof pool === 'object' && 'isInTransaction' in pool) {
    return sqlStore('postgres', () => Promise.resolve(pgliteConnection(pool)), options);
  }
  const { Client, options: settings } = (pool ?? {}) as Partial<PgPoolInternals>;
  if (!Client || !settings)
    throw invalidOption('The argument of postgresStore', 'a pg.Pool or a PGlite', pool);

  const connect = async () => {
    // The very object, not a copy: its password is not enumerable.
    const client = new Client(settings);
    const connection = pgConnection(client);
    try {
      await client.connect();
      client.unref?.();
      await settings.onConnect?.(client);
      return connection;
    } catch (error) {
      client.end().catch(ignore);
      throw error;
    }
  };
  return sqlStore('postgres', connect, options);
}

/** Takes over a `pg.Client` for a store. */
export function pgConnection(connected: object): LeaseConnection {
  const client = connected as PgClient;
  client.on('error', ignore);
  client.unref?.();
  return {
    async query(sql, values) {
      const { rows, rowCount } = await client.query(sql, [...values]);
      return { rows, affectedRows: rowCount ?? 0 };
    },
    close: () => client.end(),
  };
}

function pgliteConnection(database: Pglite): LeaseConnection {
  const refuseTransaction = () => {
    if (!database.isInTransaction()) return;
    throw new SnowleaseError(
      'STORE_UNAVAILABLE',
      'PGlite has one session, and a transaction is open on it. A rollback would undo a lease statement, so ' +
        'the lease is taken and renewed only between transactions.',
    );
  };
  return {
    async query(sql, values) {
      refuseTransaction();
      const { rows, affectedRows = 0 } = await database.query(sql, [...values]);
      // A BEGIN that was queued ahead of this statement has run by now.
      refuseTransaction();
      return { rows: rows as Rows, affectedRows };
    },
    close: ignore,
  };
}

/**
 * Keeps leases in MySQL or MariaDB. The pool lends its settings alone: the store opens one connection of its own.
 *
 * @example
 * const store = mysqlStore(mysqlPool);
 */
export function mysqlStore(pool: MysqlPool, options?: StoreOptions): LeaseStore {
  const wrapper = pool as unknown as MysqlPoolInternals | undefined;
  const callbackPool = wrapper?.pool ?? wrapper;
  const settings = callbackPool?.config?.connectionConfig;
  if (!settings) throw invalidOption('The argument of mysqlStore', 'a mysql2 pool', pool);
  const Pool = callbackPool.constructor as new (options: { config: object }) => MysqlPoolInternals;

  const connect = () =>
    new Promise<LeaseConnection>((resolve, reject) => {
      const connectionConfig = Object.assign(
        Object.create(Object.getPrototypeOf(settings) as object) as object,
        settings,
        {
          queryFormat: undefined,
          typeCast: true,
        },
      );
      new Pool({ config: { connectionConfig, connectionLimit: 1, maxIdle: 1 } }).getConnection(
        (error, connection) => (error ? reject(error) : resolve(mysqlConnection(connection))),
      );
    });
  return sqlStore('mysql', connect, options);
}

/** Takes over a `mysql2` connection, of the callback kind, for a store. */
export function mysqlConnection(connected: object): LeaseConnection {
  const connection = connected as MysqlConnection;
  connection.on('error', ignore);
  connection.stream.unref?.();
  return {
    query: (sql, values) =>
      new Promise((resolve, reject) => {
        connection.query({ sql, values, rowsAsArray: false, nestTables: false }, (error, result) => {
          if (error) reject(error);
          else if ('affectedRows' in result) resolve({ rows: [], affectedRows: result.affectedRows });
          else resolve({ rows: result, affectedRows: 0 });
        });
      }),
    close: () => connection.destroy(),
  };
}
