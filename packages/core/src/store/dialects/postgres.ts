import { fieldOf } from '../../sql/errors.js';
import { postgres as dialect } from '../../sql/postgres.js';
import { replacePlaceholders } from '../../sql/text.js';
import type { LeaseConnection } from '../connection.js';
import { tagged, type LifeSql, type SqlDialect } from './sql-dialect.js';

export const postgres: SqlDialect = {
  ...dialect,
  tableOptions: '',
  async isClusterWorker(query) {
    const finds = async (sql: string) => (await query(sql)).rows.length > 0;
    return (
      (await finds("SELECT 1 FROM pg_catalog.pg_class WHERE relname = 'pg_dist_local_group'")) &&
      // The coordinator's group is 0.
      finds('SELECT 1 FROM pg_catalog.pg_dist_local_group WHERE groupid <> 0')
    );
  },
  connectionLimits: "the role's or the database's CONNECTION LIMIT, or max_connections",

  run(connection, { sql, values, tag, timeoutMs }) {
    if (!connection.script) {
      return connection.query(tagged(replacePlaceholders(sql, dialect.placeholder), tag), values);
    }
    // A message with several statements can have no parameters. As text, a value gets its type as a parameter would.
    const inlined = replacePlaceholders(sql, (index) => dialect.literal(values[index]?.toString() ?? null));
    return connection.script(tagged(`${transactionSettings(timeoutMs)}; ${inlined}`, tag));
  },

  isRunning: async (connection, tag) => (await selectRunning(connection, tag, 'pid')).rows.length > 0,
  terminate: (connection, tag) => selectRunning(connection, tag, 'pg_terminate_backend(pid)'),

  life: {
    forms: [lifeOn('left(pg_walfile_name(pg_current_wal_lsn()), 8)'), lifeOn("''")],
    isUnsupported: (error) =>
      ['0A000', '42501', '42703', '42883', '42P01', '55000'].includes(fieldOf(error, 'code')),
  },
};

/** A promotion begins a new timeline. A restore, a drop or a TRUNCATE gives the table a new file or a new database. */
function lifeOn(timeline: string) {
  return (schema: string | undefined, table: string): LifeSql => {
    const database = '(SELECT oid FROM pg_database WHERE datname = current_database())';
    const file = `pg_relation_filenode(to_regclass(${dialect.literal(dialect.quote(schema, table))}))`;
    return {
      table: `CASE WHEN NOT pg_is_in_recovery() THEN concat_ws(' ', ${timeline}, ${database}, ${file}) END`,
      start: 'extract(epoch FROM pg_postmaster_start_time())::text',
      // Statistics outlast a clean restart. They are reset after a crash, and when a base backup is started.
      recovery: '(SELECT extract(epoch FROM stats_reset)::text FROM pg_stat_archiver)',
    };
  };
}

/**
 * These last for one transaction, so they hold behind PgBouncer and reach no other client of it. They need a
 * statement of their own, because a statement waits for its table's lock before it evaluates anything.
 */
function transactionSettings(timeoutMs: number): string {
  const settings = {
    lock_timeout: `'${Math.ceil(timeoutMs / 2)}'`,
    statement_timeout: `'${timeoutMs}'`,
    // A lease write that a crash or a failover undoes lets IDs repeat. Only remote_apply is stronger than on.
    synchronous_commit:
      "CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END",
    // A warning is the only sign that a commit stopped waiting for its standby.
    client_min_messages: "'warning'",
  };
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', ${value}, true)`);
  return `SELECT ${calls.join(', ')}`;
}

function selectRunning(connection: LeaseConnection, tag: string, column: string) {
  const sql = `SELECT ${column} FROM pg_stat_activity
    WHERE state = 'active' AND pid <> pg_backend_pid() AND query LIKE '%${tag}%'`;
  // After a connect hook's SET ROLE, only the role that logged in may see and end its sessions.
  return connection.script?.(`SET LOCAL ROLE NONE; ${sql}`) ?? connection.query(sql, []);
}
