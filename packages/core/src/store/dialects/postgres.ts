import { invalidOption } from '../../validate.js';
import type { LeaseConnection, SqlValue } from '../connection.js';
import { fieldOf, tagged, type Failure, type ServerDialect } from './sql-dialect.js';

const FAILURES: Record<string, Failure> = {
  '23505': 'duplicate',
  // Two sessions that pass IF NOT EXISTS together can collide on the schema, the table or its row type.
  '42P06': 'duplicate',
  '42P07': 'duplicate',
  '42710': 'duplicate',
  '40001': 'conflict',
  '40P01': 'conflict',
  '55P03': 'lock-timeout',
  '42P01': 'missing-table',
  '3F000': 'missing-schema',
  '42501': 'denied',
  '28000': 'login',
  '28P01': 'login',
  '3D000': 'login',
  '53300': 'connection-limit',
  '25006': 'read-only',
};

/** A SQLSTATE, but not Node's EPIPE, nor of the classes with which the server ends a connection. */
const ANSWER = /^(?!E|08|57P)[0-9A-Z]{5}$/;

// PostgreSQL cuts a name at 63 bytes without a word, and a partition's `_2026_01` takes 8.
const MAX_TABLE_BYTES = 55;

const quote = (identifier: string) => `"${identifier.replaceAll('"', '""')}"`;

export const postgres: ServerDialect = {
  // Out of reach of search_path, and of the ORM's migrations.
  defaultSchema: 'snowlease',
  now: 'floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint',
  database: 'current_database()',
  tableOptions: '',
  connectionLimits: "the role's or the database's CONNECTION LIMIT, or max_connections",
  quote,

  partitionSql({ schema, table, ranges }) {
    if (new TextEncoder().encode(table).length > MAX_TABLE_BYTES) {
      throw invalidOption('table', `at most ${MAX_TABLE_BYTES} bytes long`, table);
    }
    const prefix = schema === undefined ? '' : `${quote(schema)}.`;
    return ranges.map(
      ({ name, first, next }) =>
        `CREATE TABLE IF NOT EXISTS ${prefix}${quote(`${table}_${name}`)} ` +
        `PARTITION OF ${prefix}${quote(table)} FOR VALUES FROM (${first}) TO (${next})`,
    );
  },

  run(connection, { sql, values, tag, timeoutMs }) {
    let index = 0;
    if (!connection.script) {
      const numbered = sql.replaceAll('?', () => `$${++index}`);
      return connection.query(tagged(numbered, tag), values);
    }
    // A message with several statements can have no parameters.
    const inlined = sql.replaceAll('?', () => literal(values[index++]!));
    return connection.script(tagged(`${transactionSettings(timeoutMs)}; ${inlined}`, tag));
  },

  isRunning: async (connection, tag) => (await selectRunning(connection, tag, 'pid')).rows.length > 0,
  terminate: (connection, tag) => selectRunning(connection, tag, 'pg_terminate_backend(pid)'),

  classify(error) {
    const code = fieldOf(error, 'code');
    if (code === '08P01') return classifyPgBouncer(fieldOf(error, 'message'));
    return FAILURES[code] ?? (ANSWER.test(code) ? 'other' : undefined);
  },
};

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

/** An E'' string means the same whatever `standard_conforming_strings` is. The server infers its type. */
function literal(value: SqlValue): string {
  return value === null ? 'NULL' : `E'${String(value).replaceAll(/['\\]/g, '$&$&')}'`;
}

function selectRunning(connection: LeaseConnection, tag: string, column: string) {
  const sql = `SELECT ${column} FROM pg_stat_activity
    WHERE state = 'active' AND pid <> pg_backend_pid() AND query LIKE '%${tag}%'`;
  // After a connect hook's SET ROLE, only the role that logged in may see and end its sessions.
  return connection.script?.(`SET LOCAL ROLE NONE; ${sql}`) ?? connection.query(sql, []);
}

/** PgBouncer gives all of its own errors one SQLSTATE. */
function classifyPgBouncer(message: string): Failure | undefined {
  if (/authentication failed|no such (user|database)/.test(message)) return 'login';
  if (/no more connections|connections exceeded/.test(message)) return 'connection-limit';
  return message.includes('SSL required') ? 'tls' : undefined;
}
