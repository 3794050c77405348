import type { LeaseStore } from '../../lease/store.js';
import { isRow } from '../../objects.js';
import { invalidOption } from '../../validate.js';
import type { LeaseConnection } from '../../store/connection.js';
import { sqliteStoreOn } from '../../store/sqlite-store.js';
import type { StoreOptions } from '../../store/tables.js';
import { builtInStore, isBuiltIn } from '../built-in/sqlite.js';
import { cannotLease } from '../errors.js';
import type { Database } from './reads.js';

/**
 * A lease store in the file of a database of `better-sqlite3`, `node:sqlite` or `bun:sqlite`. It opens a connection of
 * its own, and leaves yours alone.
 *
 * @example
 * import Database from 'better-sqlite3';
 *
 * const ids = await openSnowflake({ store: sqliteStore(new Database('shop.db')) });
 */
export function sqliteStore(database: object, options: StoreOptions = {}): LeaseStore {
  if (isRow(database) && isBuiltIn(database)) return builtInStore(database, options);
  const given = database as Database;
  if (typeof given?.inTransaction !== 'boolean') {
    throw invalidOption(
      'The database',
      'one of better-sqlite3, bun:sqlite, or node:sqlite from Node 22.16',
      database,
    );
  }
  // The package `libsql` looks the same, and does not show whether its file is an embedded replica.
  if ('sync' in given) throw cannotLease('the package libsql, whose file may be an embedded replica');
  // The name that it was opened with may be relative to a folder that the process has left.
  const file = given.prepare('PRAGMA database_list').all([])[0]?.file as string;
  const Class = given.constructor as new (file: string, options: object) => object;
  const connect = async () =>
    sqliteConnection(new Class(file || ':memory:', { fileMustExist: Boolean(file) }));
  const lockingMode = given.prepare('PRAGMA locking_mode').get()?.locking_mode;
  return sqliteStoreOn({ connect, isInTransaction: () => given.inTransaction, lockingMode }, options);
}

/** Takes over a `better-sqlite3` database for a lease store. */
export function sqliteConnection(database: object): LeaseConnection {
  const own = database as Database;
  return {
    async query(sql, values) {
      const statement = own.prepare(sql);
      return statement.reader
        ? { rows: statement.all(values), affectedRows: 0 }
        : { rows: [], affectedRows: statement.run(values).changes };
    },
    close: () => own.close(),
  };
}
