import type { LeaseConnection } from '../connection.js';
import { fieldOf, tagged, type Failure, type ServerDialect } from './sql-dialect.js';

const FAILURES: Record<string, Failure> = {
  1062: 'duplicate',
  1050: 'duplicate',
  1007: 'duplicate',
  // Galera reports a write that lost certification as a deadlock.
  1213: 'conflict',
  // MariaDB under innodb_snapshot_isolation.
  1020: 'conflict',
  1205: 'lock-timeout',
  1146: 'missing-table',
  1049: 'missing-schema',
  1044: 'denied',
  1142: 'denied',
  1143: 'denied',
  1045: 'login',
  1046: 'login',
  1698: 'login',
  // The client's host is blocked, or not allowed.
  1129: 'login',
  1130: 'login',
  // The password has expired.
  1820: 'login',
  1862: 'login',
  // The account is locked: by hand on MySQL, after failed logins, and by hand on MariaDB.
  3118: 'login',
  3955: 'login',
  4151: 'login',
  3159: 'tls',
  1040: 'connection-limit',
  1203: 'connection-limit',
  1226: 'connection-limit',
  1036: 'read-only',
  1290: 'read-only',
  1792: 'read-only',
  1836: 'read-only',
  1874: 'read-only',
};

/** With these the server ends a connection: it is shutting down, or the session was killed or idle for too long. */
const DISCONNECTS = new Set([1053, 1927, 4031]);

const quote = (identifier: string) => `\`${identifier.replaceAll('`', '``')}\``;

export const mysql: ServerDialect = {
  defaultSchema: undefined,
  // UNIX_TIMESTAMP(NOW()) is ambiguous in the hour that daylight saving repeats.
  now: "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6)) DIV 1000",
  database: 'DATABASE()',
  tableOptions: ' ENGINE=InnoDB DEFAULT CHARSET=ascii COLLATE=ascii_bin',
  connectionLimits: "the user's MAX_USER_CONNECTIONS, or max_connections",
  quote,

  partitionSql({ schema, table, column, append, ranges }) {
    if (ranges.length === 0) return [];
    const prefix = schema === undefined ? '' : `${quote(schema)}.`;
    const partitions = [
      ...ranges.map(({ name, next }) => `PARTITION p${name} VALUES LESS THAN (${next})`),
      'PARTITION future VALUES LESS THAN MAXVALUE',
    ];
    const action = append ? 'REORGANIZE PARTITION future INTO' : `PARTITION BY RANGE (${quote(column)})`;
    return [`ALTER TABLE ${prefix}${quote(table)} ${action} (\n  ${partitions.join(',\n  ')}\n)`];
  },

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

  classify(error) {
    const errno = Number(fieldOf(error, 'errno'));
    // The 2000s are a client's errors, which proxies pass on. The drivers' and Node's own are outside the range.
    const isAnswer = (errno >= 1000 && errno < 2000) || (errno >= 3000 && errno < 5000);
    return FAILURES[errno] ?? (isAnswer && !DISCONNECTS.has(errno) ? 'other' : undefined);
  },
};

async function sessionsRunning(connection: LeaseConnection, tag: string): Promise<string[]> {
  const sql =
    'SELECT id AS id FROM information_schema.processlist WHERE id <> CONNECTION_ID() AND info LIKE ?';
  const { rows } = await connection.query(sql, [`%${tag}%`]);
  return rows.map(({ id }) => String(id));
}
