import { SnowleaseError } from '../error.js';
import type { LeaseStore } from '../lease/store.js';
import type { LeaseConnection } from '../store/connection.js';
import { sqliteConnection, sqliteStore } from '../store/drivers/better-sqlite3.js';
import { mysqlConnection, mysqlStore } from '../store/drivers/mysql2.js';
import { pgConnection, postgresStore } from '../store/drivers/pg.js';
import { sqlStore } from '../store/sql-store.js';
import type { StoreOptions } from '../store/tables.js';
import { dialects, type AdapterDialect } from './dialect.js';
import type { Row } from './objects.js';
import { exactSqlite } from './repair/better-sqlite3.js';
import { exactMysql2 } from './repair/mysql2.js';
import { exactPg } from './repair/pg.js';
import type { RowRepair } from './repair/rows.js';

/** All that an adapter needs to know of a database driver. */
export interface AdapterDriver {
  readonly dialect: AdapterDialect;
  /** A lease store that logs in with the settings and connect hooks of one of this driver's pools. */
  storeOnPool(this: void, pool: object, options: StoreOptions): LeaseStore;
  /** Takes over one of this driver's connections for a lease store. */
  leaseConnection(connection: object): LeaseConnection;
  /** A stand-in for the driver's module, which leaves it to `intercept` to create each connection. */
  interceptConnections(module: object, intercept: (create: () => object) => object): object;
  /** A stand-in for a connection during one query, which rounds no integer and repairs each row. */
  exact(connection: object, repair: RowRepair, unquoted?: unknown[]): object;
  /** The rows in the reply of the driver's promise API. */
  rowsOf(reply: unknown): Row[];
}

type PgModule = { Client: new (settings: object) => object };
type Mysql2Module = { createConnection(settings: object): object };

const pg: AdapterDriver = {
  dialect: dialects.postgres,
  storeOnPool: postgresStore,
  leaseConnection: pgConnection,
  interceptConnections: (module, intercept) => ({
    Client: function (settings: object) {
      return intercept(() => new (module as PgModule).Client(settings));
    },
  }),
  exact: exactPg,
  rowsOf: (reply) => (reply as { rows: Row[] }).rows,
};

const mysql2: AdapterDriver = {
  dialect: dialects.mysql,
  storeOnPool: mysqlStore,
  leaseConnection: mysqlConnection,
  interceptConnections: (module, intercept) => ({
    createConnection: (settings: object) =>
      intercept(() => (module as Mysql2Module).createConnection(settings)),
  }),
  exact: exactMysql2,
  rowsOf: (reply) => (reply as [Row[]])[0],
};

const betterSqlite3: AdapterDriver = {
  dialect: dialects.sqlite,
  storeOnPool: sqliteStore,
  leaseConnection: sqliteConnection,
  // Opening a file cannot hang, so there is nothing to abort.
  interceptConnections: (module) => module,
  exact: exactSqlite,
  rowsOf: (reply) => reply as Row[],
};

/**
 * The drivers, by the names of their packages.
 *
 * @example
 * const store = drivers.pg.storeOnPool(pool, { leaseSchema: 'snowlease' });
 */
export const drivers = { pg, mysql2, 'better-sqlite3': betterSqlite3 } as const;

/**
 * A lease store for an ORM that makes connections itself, and shows one only once it has logged in. `logIn` runs that
 * code with the given stand-in for the driver's `module`, so that a login which hangs can still be aborted.
 *
 * @example
 * const logIn = async (module: object) => {
 *   const client = new (module as typeof pg).Client(process.env.DATABASE_URL);
 *   await client.connect();
 *   return client;
 * };
 * const store = storeOnLogin(drivers.pg, pg, logIn, {});
 */
export function storeOnLogin(
  driver: AdapterDriver,
  module: object,
  logIn: (module: object) => Promise<object>,
  options: StoreOptions,
): LeaseStore {
  async function connect(signal: AbortSignal): Promise<LeaseConnection> {
    let connection: LeaseConnection | undefined;
    signal.addEventListener('abort', () => connection?.destroy?.());
    const standIn = driver.interceptConnections(module, (create) => {
      signal.throwIfAborted();
      const created = create();
      connection = driver.leaseConnection(created);
      return created;
    });
    const loggedIn = await logIn(standIn);
    // The ORM may have made its connection without the module.
    return connection ?? driver.leaseConnection(loggedIn);
  }
  return sqlStore(driver.dialect.name, { connect }, options);
}

/**
 * The error for a kind of client that an adapter does not support. `choices` says what to use.
 *
 * @example
 * unsupportedDriver('sqlite3', 'better-sqlite3').code; // 'UNSUPPORTED'
 */
export function unsupportedDriver(name: string | undefined, choices: string): SnowleaseError {
  // TypeORM calls that package `sqlite`.
  const rounds = name === 'sqlite3' || name === 'sqlite';
  const problem = rounds
    ? `The driver behind "${name}" reads every integer as a JavaScript number, so it would change IDs`
    : `Snowlease does not support "${name}"`;
  return new SnowleaseError('UNSUPPORTED', `${problem}. Use ${choices}.`);
}

/**
 * The error for a client whose way of connecting has no settings that a lease could use.
 *
 * @example
 * cannotLease('an HTTP proxy').code; // 'UNSUPPORTED'
 */
export function cannotLease(through: string, cause?: unknown): SnowleaseError {
  const message = `The adapter cannot lease through ${through}. Open a source with openSnowflake() and pass it as \`ids\`.`;
  return new SnowleaseError('UNSUPPORTED', message, { cause });
}
