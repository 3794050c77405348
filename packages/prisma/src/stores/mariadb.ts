// This uses undocumented properties of the mariadb driver. test/connections notices when one changes.
import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { LeaseConnection, Row } from '@snowlease/core/adapter/internal';

export interface Connector {
  connect(signal: AbortSignal): Promise<LeaseConnection>;
}

interface Pool extends EventEmitter {
  getConnection(): Promise<Connection>;
}

interface Connection {
  query(options: object, values: unknown): Promise<Row[] | { affectedRows: number }>;
  on(event: 'error', listener: () => void): unknown;
  release(): Promise<void>;
  end(): Promise<void>;
}

/** What a `Connection` wraps. */
interface InnerConnection {
  readonly opts: { readonly database?: string };
  readonly socket?: Socket;
  connect(): Promise<unknown>;
}

const PLAIN_ROWS = { rowsAsArray: false, metaAsArray: false, nestTables: false, typeCast: undefined };

/**
 * Logs in as a pool of the `mariadb` driver does, for `sqlStore`. The pool hides its settings but a connection has
 * them, so one is borrowed, once. The pool may be ended after that. `database` is used if the settings name none.
 */
export async function mariadbConnector(mariadbPool: object, database?: string): Promise<Connector> {
  const pool = mariadbPool as Pool;
  const acquired = new Promise<InnerConnection>((resolve) => pool.once('acquire', resolve));
  const borrowed = await pool.getConnection().catch((error: Error) => {
    // The pool reports only that it timed out. The server's refusal is the cause.
    throw error.cause instanceof Error ? error.cause : error;
  });
  await borrowed.release();
  const { opts, constructor } = await acquired;
  const Inner = constructor as new (settings: object) => InnerConnection;
  const Outer = borrowed.constructor as new (inner: InnerConnection) => Connection;
  const settings = {
    // `opts` is an EventEmitter too, and connections that shared its listeners would never be collected.
    ...Object.fromEntries(Object.entries(opts).filter(([name]) => !name.startsWith('_'))),
    database: opts.database || database,
    // The store has its own timeout. The borrowed connection's is only what was left of its pool's.
    connectTimeout: 0,
  };

  return {
    async connect(signal) {
      signal.throwIfAborted();
      const inner = new Inner(settings);
      const connection = new Outer(inner);
      // An idle connection's error would end the process if no one listened. The next statement reports it.
      connection.on('error', () => {});
      signal.addEventListener('abort', () => inner.socket?.destroy());
      await inner.connect();
      inner.socket?.unref();
      pool.emit('connection', connection);
      return leaseConnection(connection, inner);
    },
  };
}

function leaseConnection(connection: Connection, inner: InnerConnection): LeaseConnection {
  return {
    async query(sql, values) {
      const result = await connection.query({ sql, ...PLAIN_ROWS }, values);
      return 'affectedRows' in result
        ? { rows: [], affectedRows: result.affectedRows }
        : { rows: result, affectedRows: 0 };
    },
    close: () => connection.end(),
    // The driver's own destroy() would connect again to kill a statement that hangs.
    destroy: () => void inner.socket?.destroy(),
  };
}
