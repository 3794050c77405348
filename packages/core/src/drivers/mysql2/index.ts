import type { Row } from '../../objects.js';
import { releaseAfterEnd, type ConnectingDriver } from '../driver.js';
import { mysqlConnection, mysqlStore, mysqlStoreBeside } from './login.js';
import { settingsOf, unwrap, withLosslessReads, type Mysql2 } from './reads.js';

export const mysql2: ConnectingDriver<Mysql2> = {
  dialect: 'mysql',
  recognises(client: Row & Mysql2) {
    // The older package `mysql` has the same settings, but no `promise`.
    const inner = unwrap(client);
    return typeof inner.promise === 'function' && settingsOf(inner)?.supportBigNumbers !== undefined;
  },
  openStore: (client, options) =>
    'getConnection' in client ? mysqlStore(client, options) : mysqlStoreBeside(unwrap(client), options),
  leaseConnection: mysqlConnection,
  withLosslessReads,
  run: (client, sql, values) =>
    new Promise((resolve, reject) => {
      const done = (error: Error | null, rows: Row[]) => (error ? reject(error) : resolve(rows));
      unwrap(client).query({ sql, rowsAsArray: false, nestTables: false }, values, done);
    }),
  unwrap,
  onClose: releaseAfterEnd,
};
