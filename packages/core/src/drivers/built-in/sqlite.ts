// The SQLite that a runtime brings: `node:sqlite`, which Deno has too, and `bun:sqlite`.
import type { LeaseStore } from '../../lease/store.js';
import { intercept, isRow, type Row } from '../../objects.js';
import type { LeaseConnection } from '../../store/connection.js';
import { sqliteStoreOn } from '../../store/sqlite-store.js';
import type { StoreOptions } from '../../store/tables.js';
import { replaceBigints } from '../better-sqlite3/reads.js';
import type { Driver } from '../driver.js';
import { overriding, standIns } from '../stand-in.js';

interface Database {
  /** Node's name, and Bun's. */
  readonly isTransaction?: boolean;
  readonly inTransaction?: boolean;
  prepare(sql: string): Statement;
  close(): unknown;
}

interface Statement {
  /** Node's name, and Bun's. */
  setReadBigInts?(on: boolean): unknown;
  safeIntegers?(on: boolean): unknown;
  all(...values: unknown[]): Row[];
  get(...values: unknown[]): unknown;
  /** Only in Bun. */
  values(...values: unknown[]): Row[];
  run(...values: unknown[]): { changes: number | bigint };
}

export const builtInSqlite: Driver<Database> = {
  dialect: 'sqlite',
  recognises: isBuiltIn,
  openStore: builtInStore,
  withLosslessReads: standIns<Database>((database) => ({
    prepare: (sql) => lossless(database.prepare(sql)),
  })),
  run: async (database, sql, values) => lossless(database.prepare(sql)).all(...values),
  onClose: (database, release) =>
    intercept(database, 'close', (close) => () => {
      // `close` cannot wait. The lease has its own connection, and a node that is not released expires.
      release().catch(() => {});
      return close();
    }),
};

export function isBuiltIn(client: Row): boolean {
  return (
    'prepare' in client && ('createSession' in client ? 'isTransaction' in client : 'fileControl' in client)
  );
}

export function builtInStore(given: object, options: StoreOptions): LeaseStore {
  const database = given as Database;
  const pragma = (name: string) => database.prepare(`PRAGMA ${name}`).all()[0] ?? {};
  // The name that it was opened with may be relative to a folder that the process has left.
  const file = String(pragma('database_list').file) || ':memory:';
  const Class = database.constructor as new (file: string) => Database;
  const access = {
    connect: async () => connectionOn(new Class(file)),
    isInTransaction: () => database.isTransaction ?? database.inTransaction ?? false,
    lockingMode: pragma('locking_mode').locking_mode,
  };
  return sqliteStoreOn(access, options);
}

function connectionOn(database: Database): LeaseConnection {
  let isOpen = true;
  return {
    async query(sql, values) {
      const statement = database.prepare(sql);
      return /^(?:SELECT|PRAGMA)/.test(sql)
        ? { rows: statement.all(...values), affectedRows: 0 }
        : { rows: [], affectedRows: Number(statement.run(...values).changes) };
    },
    close() {
      // Node throws at a second call.
      if (isOpen) database.close();
      isOpen = false;
    },
  };
}

/** An integer that a number would round becomes a string. */
function lossless(statement: Statement): Statement {
  const reading =
    <Result>(method: (...values: unknown[]) => Result, rowsIn: (result: Result) => unknown[]) =>
    (...values: unknown[]) => {
      statement.setReadBigInts?.(true);
      statement.safeIntegers?.(true);
      const result = method(...values);
      rowsIn(result).filter(isRow).forEach(replaceBigints);
      return result;
    };
  return overriding(statement, {
    all: reading(
      (...values) => statement.all(...values),
      (rows) => rows,
    ),
    values: reading(
      (...values) => statement.values(...values),
      (rows) => rows ?? [],
    ),
    get: reading(
      (...values) => statement.get(...values),
      (row) => [row],
    ),
  });
}
