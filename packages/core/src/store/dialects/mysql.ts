import { mysql as dialect } from '../../sql/mysql.js';
import type { LeaseConnection } from '../connection.js';
import { tagged, type SqlDialect } from './sql-dialect.js';

export const mysql: SqlDialect = {
  ...dialect,
  tableOptions: ' ENGINE=InnoDB DEFAULT CHARSET=ascii COLLATE=ascii_bin',
  connectionLimits: "the user's MAX_USER_CONNECTIONS, or max_connections",

  setUp(connection, timeoutMs) {
    // MySQL can limit a wait for a row only for a whole session, and in whole seconds.
    const seconds = Math.max(1, Math.floor(timeoutMs / 2000));
    // A server or a connect hook can turn autocommit off, and then no lease statement would commit.
    const sql = `SET autocommit = 1, lock_wait_timeout = ${seconds}, innodb_lock_wait_timeout = ${seconds}`;
    return connection.query(sql, []);
  },

  run: (connection, { sql, values, tag }) => connection.query(tagged(sql, tag), values),

  isRunning: async (connection, tag) => (await sessionsRunning(connection, tag)).length > 0,

  async terminate(connection, tag) {
    for (const id of await sessionsRunning(connection, tag)) await connection.query(`KILL ${id}`, []);
  },
};

async function sessionsRunning(connection: LeaseConnection, tag: string): Promise<string[]> {
  const sql =
    'SELECT id AS id FROM information_schema.processlist WHERE id <> CONNECTION_ID() AND info LIKE ?';
  const { rows } = await connection.query(sql, [`%${tag}%`]);
  return rows.map(({ id }) => String(id));
}
