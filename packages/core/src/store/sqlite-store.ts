import { SnowleaseError } from '../error.js';
import type { LeaseStore } from '../lease/store.js';
import { processWide } from '../source/shared.js';
import type { LeaseConnection } from './connection.js';
import { whenUnlocked } from './dialects/sqlite.js';
import { LONG_TRANSACTION_REMEDY, withOneWriter } from './one-writer.js';
import { leaseTablesSql } from './schema.js';
import { sqlStore } from './sql-store.js';
import { STATEMENT_TIMEOUT_MS, type StoreOptions } from './tables.js';

/** How a lease reaches an application's SQLite database. */
export interface SqliteAccess {
  /** Opens a new connection, as the application opens its own. */
  connect(): Promise<LeaseConnection>;
  /** Whether the application has a transaction open. */
  isInTransaction(): boolean;
  /** That of the application's connection, where a new one would not have the same. */
  readonly lockingMode?: unknown;
}

/**
 * A store on a connection of its own, which it uses only between the application's transactions. A write beside an
 * open one would have to wait for it, or would make its next write fail with SQLITE_BUSY_SNAPSHOT.
 */
export function sqliteStoreOn(access: SqliteAccess, options: StoreOptions): LeaseStore {
  let inMemory: Promise<LeaseConnection> | undefined;
  const betweenTransactions = <Result>(work: () => Promise<Result>) =>
    access.isInTransaction() ? Promise.reject(transactionIsOpen()) : work();

  async function connect(): Promise<LeaseConnection> {
    const connection = await betweenTransactions(() => access.connect());
    try {
      const { rows } = await connection.query('PRAGMA database_list', []);
      if (!rows[0]?.file) return await (inMemory = sharedMemory(connection));
      const mode =
        access.lockingMode ?? (await connection.query('PRAGMA locking_mode', [])).rows[0]?.locking_mode;
      if (mode === 'exclusive') throw lockedForGood();
    } catch (error) {
      connection.close();
      throw error;
    }
    return {
      query: (sql, values) => betweenTransactions(() => connection.query(sql, values)),
      close: () => connection.close(),
    };
  }
  const timeoutMs = options?.statementTimeoutMs ?? STATEMENT_TIMEOUT_MS;
  return withOneWriter(sqlStore('sqlite', () => inMemory ?? whenUnlocked(timeoutMs, connect), options));
}

/**
 * A new connection to a database in memory is a new, empty database. No other process can reach the application's, so
 * the first such connection is kept, and holds the leases for all of this process's databases in memory.
 */
function sharedMemory(connection: LeaseConnection): Promise<LeaseConnection> {
  const kept = processWide<Promise<LeaseConnection>>('sqlite.v1');
  if (kept.has('memory')) connection.close();
  else kept.set('memory', keep(connection));
  return kept.get('memory')!;
}

async function keep(connection: LeaseConnection): Promise<LeaseConnection> {
  for (const sql of leaseTablesSql('sqlite', { segments: true })) await connection.query(sql, []);
  return { query: (sql, values) => connection.query(sql, values), close() {} };
}

function lockedForGood(): SnowleaseError {
  return new SnowleaseError(
    'UNSUPPORTED',
    "With locking_mode = EXCLUSIVE one connection keeps the file locked, so the lease's own cannot use it. Remove " +
      'that pragma, or pass as `ids` a source whose lease is in another file.',
  );
}

function transactionIsOpen(): Error {
  const message = `this process has a transaction open, and SQLite has one writer at a time. ${LONG_TRANSACTION_REMEDY}`;
  return Object.assign(new Error(message), { code: 'SQLITE_BUSY' });
}
