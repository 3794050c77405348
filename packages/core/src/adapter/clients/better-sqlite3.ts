import { sqliteStore } from '../../store/drivers/better-sqlite3.js';
import { intercept } from '../hooks/intercept.js';
import { overriding } from '../hooks/overriding.js';
import { exactSqliteStatement } from '../repair/better-sqlite3.js';
import { buildsJson, isJsonText, quoteLongIntegers } from '../repair/long-integers.js';
import type { RowRepair } from '../repair/rows.js';
import type { ClientDriver } from './client-driver.js';

interface Database {
  prepare(sql: string): object;
  close(): unknown;
}

/** SQLite gives JSON as text, which the ORM parses. Quotes keep that from rounding. */
const quoteInBuiltJson: RowRepair = (columns) => {
  const computed = columns.filter(({ origin }) => !origin);
  return (row) => {
    for (const { key } of computed) if (isJsonText(row[key])) row[key] = quoteLongIntegers(row[key]);
  };
};

export const betterSqlite3: ClientDriver<Database> = {
  recognises: (client) => typeof client.inTransaction === 'boolean' && Boolean(client.pragma),
  openStore: sqliteStore,
  onClose: (database, release) =>
    intercept(database, 'close', (close) => () => {
      const closed = close();
      // `close` cannot wait. The lease has its own connection, and a node that is not released expires.
      release().catch(() => {});
      return closed;
    }),
  exact: (database) =>
    overriding(database, {
      prepare: (sql: string) =>
        exactSqliteStatement(database.prepare(sql), buildsJson(sql) ? quoteInBuiltJson : () => undefined),
    }),
};
