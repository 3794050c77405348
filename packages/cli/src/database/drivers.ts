// Every use of pg and mysql2 is in this file. Each is loaded on demand, so that `decode` starts quickly.
import { mysqlStore, postgresStore, type LeaseStore, type StoreOptions } from '@snowlease/core';
import type { Target } from './target.js';

export type Row = Record<string, unknown>;

export interface Connection {
  /** Placeholders are the dialect's own. */
  query(sql: string, values: unknown[]): Promise<Row[]>;
  /** MySQL alone: has the server check a statement and its grants, without running it. */
  prepare?(sql: string): Promise<unknown>;
  /** Does not wait, since the server may have gone silent. */
  close(): void;
}

const TIMEOUT_MS = 5000;
// An idle connection's error would end the process if no one listened. The next statement reports it.
const ignore = () => {};

export async function connect({ dialect, url }: Target): Promise<Connection> {
  if (dialect === 'postgres') {
    const { default: pg } = await import('pg');
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: TIMEOUT_MS });
    await client.on('error', ignore).connect();
    return {
      query: async (sql, values) => (await bounded(client.query<Row>(sql, values))).rows,
      close: () => void client.end().catch(ignore),
    };
  }
  const { default: mysql } = await import('mysql2/promise');
  const connection = await mysql.createConnection({ ...mysqlSettings(url), connectTimeout: TIMEOUT_MS });
  connection.on('error', ignore);
  return {
    query: async (sql, values) => (await bounded(connection.query(sql, values)))[0] as Row[],
    prepare: (sql) => bounded(connection.prepare(sql)),
    close: () => void bounded(connection.end()).catch(() => connection.destroy()),
  };
}

/** The pool lends its settings and never connects, so it needs no closing. */
export async function openStore(
  { dialect, url, leaseSchema }: Target,
  options: StoreOptions,
): Promise<LeaseStore> {
  if (dialect === 'postgres') {
    const { default: pg } = await import('pg');
    return postgresStore(new pg.Pool({ connectionString: url }), { ...options, leaseSchema });
  }
  const { default: mysql } = await import('mysql2/promise');
  return mysqlStore(mysql.createPool(mysqlSettings(url)), { ...options, leaseSchema });
}

/** mysql2 ignores the parameters `user` and `password`, which pg takes. */
function mysqlSettings(uri: string) {
  const { searchParams } = new URL(uri);
  return {
    uri,
    user: searchParams.get('user') ?? undefined,
    password: searchParams.get('password') ?? undefined,
  };
}

function bounded<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no reply within ${TIMEOUT_MS} ms`)), TIMEOUT_MS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
