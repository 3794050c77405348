import { intercept } from '../../objects.js';
import type { ConnectingDriver } from '../driver.js';
import { standIns } from '../stand-in.js';
import { sqliteConnection, sqliteStore } from './login.js';
import { losslessStatement, type Database } from './reads.js';

export const betterSqlite3: ConnectingDriver<Database> = {
  dialect: 'sqlite',
  recognises: (client) => typeof client.inTransaction === 'boolean' && Boolean(client.pragma),
  openStore: (database, options) => sqliteStore(database, options),
  leaseConnection: sqliteConnection,
  withLosslessReads: standIns<Database>((database, policy) => ({
    prepare: (sql) => losslessStatement(database.prepare(sql), policy.convertersFor?.(sql)),
  })),
  run: async (database, sql, values) => database.prepare(sql).all(values),
  onClose: (database, release) =>
    intercept(database, 'close', (close) => () => {
      const closed = close();
      // `close` cannot wait. The lease has its own connection, and a node that is not released expires.
      release().catch(() => {});
      return closed;
    }),
};
