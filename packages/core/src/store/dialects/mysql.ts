import { fieldOf } from '../../sql/errors.js';
import { mysql as dialect } from '../../sql/mysql.js';
import type { LeaseConnection } from '../connection.js';
import { tagged, type LifeSql, type SqlDialect } from './sql-dialect.js';

/** Each server runs its own comment, and skips the other's. */
const onEach = (onMysql: string, onMariadb: string) => `/*!50700 ${onMysql} */ /*M! ${onMariadb} */`;

const IS_CLUSTER = onEach(
  `(SELECT COUNT(*) FROM performance_schema.global_variables
    WHERE (variable_name, variable_value) IN (('wsrep_on', 'ON'), ('group_replication_single_primary_mode', 'OFF')))`,
  '@@wsrep_on',
);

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

  life: {
    forms: [(schema, table) => ({ ...lifeOf(schema, table), isCluster: IS_CLUSTER }), lifeOf],
    // An unknown column, variable, table or function, a syntax or feature that is not supported, or a denial.
    isUnsupported: (error) =>
      [1054, 1064, 1105, 1142, 1146, 1193, 1235, 1305].includes(Number(fieldOf(error, 'errno'))),
  },
};

function lifeOf(schema: string | undefined, table: string): LifeSql {
  const database = schema === undefined ? dialect.database : dialect.literal(schema);
  const server = `@@server_id, ${onEach('@@server_uuid', '@@hostname, @@port')}`;
  const created = `(SELECT UNIX_TIMESTAMP(create_time) FROM information_schema.tables
    WHERE table_schema = ${database} AND table_name = '${table}')`;
  const isPrimary = "CONCAT(@@read_only) IN ('0', 'OFF') AND NOT @@innodb_read_only";
  // These bits of a short UUID are the second at which the server started.
  const start = 'CONCAT(UUID_SHORT() >> 24)';
  return {
    table: `IF(${isPrimary}, CONCAT_WS(' ', ${server}, ${database}, ${created}), NULL)`,
    start,
    // Nothing tells a crash from a clean restart, but a crash loses no commit that was flushed.
    recovery: `IF(@@innodb_flush_log_at_trx_commit IN (1, 3), '', ${start})`,
  };
}

async function sessionsRunning(connection: LeaseConnection, tag: string): Promise<string[]> {
  const sql =
    'SELECT id AS id FROM information_schema.processlist WHERE id <> CONNECTION_ID() AND info LIKE ?';
  const { rows } = await connection.query(sql, [`%${tag}%`]);
  return rows.map(({ id }) => String(id));
}
