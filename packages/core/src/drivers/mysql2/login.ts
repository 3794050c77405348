// This uses undocumented properties of mysql2. test/core/drivers.test.ts and test/connections notice when one changes.
import type { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import type { LeaseStore } from '../../lease/store.js';
import { invalidOption } from '../../validate.js';
import type { Row } from '../../objects.js';
import type { LeaseConnection } from '../../store/connection.js';
import { sqlStore } from '../../store/sql-store.js';
import type { StoreOptions } from '../../store/tables.js';

/** A pool from `mysql2` or from `mysql2/promise`. */
interface MysqlPool {
  getConnection(...args: never[]): unknown;
}

interface PoolInternals extends EventEmitter {
  readonly pool?: PoolInternals;
  readonly config?: { connectionConfig?: object };
  readonly _allConnections: { get(index: number): Connection };
  getConnection(done: (error: Error | null, connection: Connection) => void): void;
}

interface Connection extends EventEmitter {
  config: { queryFormat?: unknown; typeCast?: unknown };
  readonly stream: Duplex & { unref?(): void };
  query(options: object, done: (error: Error | null, result: Row[] | { affectedRows: number }) => void): void;
  end(done: () => void): void;
  /** A pooled connection's `end` only gives it back to its pool. */
  _realEnd?(done: () => void): void;
  destroy(): void;
}

const ignore = () => {};

/**
 * Keeps leases in MySQL or MariaDB. The pool lends its settings and its `connection` listeners, but none of its
 * connections: the store opens its own.
 *
 * @example
 * const store = mysqlStore(mysqlPool);
 */
export function mysqlStore(pool: MysqlPool, options?: StoreOptions): LeaseStore {
  const wrapper = pool as unknown as PoolInternals | undefined;
  const callbackPool = wrapper?.pool ?? wrapper;
  if (!callbackPool?.config?.connectionConfig)
    throw invalidOption('The argument of mysqlStore', 'a mysql2 pool', pool);
  return sqlStore('mysql', { connect: (signal) => logIn(callbackPool, signal) }, options);
}

/** A store that logs in with the settings of one connection, of the callback kind. */
export function mysqlStoreBeside(connected: object, options: StoreOptions): LeaseStore {
  const { config } = connected as Connection;
  // A pooled connection's class takes its pool first.
  const Class = (
    '_pool' in connected ? Object.getPrototypeOf(connected.constructor) : connected.constructor
  ) as new (options: { config: object }) => Connection;
  const connect = (signal: AbortSignal) =>
    new Promise<LeaseConnection>((resolve, reject) => {
      const connection = new Class({ config: copyOf(config) });
      signal.addEventListener('abort', () => destroy(connection));
      connection.on('error', reject).once('connect', () => resolve(mysqlConnection(connection)));
    });
  return sqlStore('mysql', { connect }, options);
}

/** A pool shows its class but not its connections', so each login goes through a new pool of one. */
async function logIn(pool: PoolInternals, signal: AbortSignal): Promise<LeaseConnection> {
  const Pool = pool.constructor as new (options: { config: object }) => PoolInternals;
  const connectionConfig = copyOf(pool.config!.connectionConfig!);
  const own = new Pool({ config: { connectionConfig, connectionLimit: 1, maxIdle: 1 } });
  const connection = await new Promise<Connection>((resolve, reject) => {
    own.getConnection((error, connected) => (error ? reject(error) : resolve(connected)));
    const pending = own._allConnections.get(0).on('error', ignore);
    signal.addEventListener('abort', () => destroy(pending));
  });
  pool.emit('connection', connection);
  return mysqlConnection(connection);
}

/** Takes over a `mysql2` connection, of the callback kind, for a store. */
export function mysqlConnection(connected: object): LeaseConnection {
  const connection = connected as Connection;
  // An idle connection's error would end the process if no one listened. The next statement reports it.
  connection.on('error', ignore);
  connection.stream.unref?.();
  return {
    query: (sql, values) =>
      new Promise((resolve, reject) => {
        // No option of a query can turn these off. Until the first query, connect hooks may use them or set them.
        const { queryFormat, typeCast } = connection.config;
        if (queryFormat || typeCast !== true)
          connection.config = copyOf(connection.config, { queryFormat: undefined, typeCast: true });
        connection.query({ sql, values, rowsAsArray: false, nestTables: false }, (error, result) => {
          if (error) reject(error);
          else if ('affectedRows' in result) resolve({ rows: [], affectedRows: result.affectedRows });
          else resolve({ rows: result, affectedRows: 0 });
        });
      }),
    close: () =>
      new Promise<void>((resolve) => {
        if (connection.stream.destroyed) return resolve();
        connection.stream.once('close', resolve);
        (connection._realEnd ?? connection.end).call(connection, ignore);
      }),
    destroy: () => destroy(connection),
  };
}

function destroy(connection: Connection): void {
  // The driver's own method stops its timers, but leaves the socket open until the server closes its end.
  connection.destroy();
  connection.stream.destroy();
}

/** With the properties that are not enumerable: Knex hides the password that way. */
function copyOf(config: object, changes?: object): object {
  const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(config));
  Reflect.setPrototypeOf(copy, Reflect.getPrototypeOf(config));
  return Object.assign(copy, changes);
}
