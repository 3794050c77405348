import { SnowleaseError, type SnowleaseErrorCode } from '@snowlease/core';
import { describeError } from '../exit.js';
import { connect, type Connection, type Row } from './drivers.js';
import type { Dialect, Target } from './target.js';

export const LEASE_TABLES = ['snowlease_namespace', 'snowlease_worker'] as const;
export type LeaseTable = (typeof LEASE_TABLES)[number];

// PostgreSQL's SQLSTATEs, and then MySQL's error numbers.
const MISSING = ['42P01', '3F000', '1146', '1049'];
const DENIED = ['42501', '28000', '28P01', '3D000', '1044', '1045', '1142', '1143', '1698'];

const NOW = {
  postgres: 'floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint',
  mysql: "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6)) DIV 1000",
};

export async function withDatabase<Result>(
  target: Target,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const connection = await connect(target).catch((error: unknown) => {
    // While connecting, what is missing is the database itself.
    const code = codeOf(error) === 'STORE_UNAVAILABLE' ? 'STORE_UNAVAILABLE' : 'STORE_DENIED';
    const advice = 'Check that it is running, and the host, user, password and name in its URL.';
    throw new SnowleaseError(code, `Could not connect to the database (${describeError(error)}). ${advice}`);
  });
  try {
    return await work(new Database(target, connection));
  } finally {
    connection.close();
  }
}

/** A connection for reading. Unlike core's store, it never creates a table or a row. */
export class Database {
  readonly dialect: Dialect;
  readonly leaseSchema: string | undefined;
  readonly #connection: Connection;

  constructor({ dialect, leaseSchema }: Target, connection: Connection) {
    this.dialect = dialect;
    this.leaseSchema = leaseSchema;
    this.#connection = connection;
  }

  /** A name, or a qualified one. Parts that are undefined are left out. */
  quote(...parts: (string | undefined)[]): string {
    const mark = this.dialect === 'postgres' ? '"' : '`';
    return parts.flatMap((part) => (part ? mark + part.replaceAll(mark, mark + mark) + mark : [])).join('.');
  }

  table(name: LeaseTable): string {
    return this.quote(this.leaseSchema, name);
  }

  /** Placeholders are `?`. */
  select(sql: string, values: unknown[] = []): Promise<Row[]> {
    let index = 0;
    const text = this.dialect === 'postgres' ? sql.replaceAll('?', () => `$${++index}`) : sql;
    return this.#connection.query(text, values).catch(explain);
  }

  /** A lease table that does not exist yet has no rows. */
  selectIfExists(sql: string, values: unknown[]): Promise<Row[]> {
    return this.select(sql, values).catch((error: unknown) => {
      if (error instanceof SnowleaseError && error.code === 'TABLE_MISSING') return [];
      throw error;
    });
  }

  /** What MySQL would say to a statement, which is not run. It counts roles and wildcards, as no grant table does. */
  async rehearse(sql: string): Promise<'allowed' | 'denied' | 'missing'> {
    try {
      await this.#connection.prepare!(sql);
      return 'allowed';
    } catch (error) {
      const code = codeOf(error);
      if (code === 'STORE_UNAVAILABLE') explain(error);
      return code === 'TABLE_MISSING' ? 'missing' : 'denied';
    }
  }

  /** Unix milliseconds, by the database's clock. */
  async now(): Promise<number> {
    const [row] = await this.select(`SELECT ${NOW[this.dialect]} AS now_ms`);
    return Number(row?.now_ms);
  }
}

function codeOf(error: unknown): SnowleaseErrorCode {
  const { errno, code } = error as NodeJS.ErrnoException;
  const key = String(errno ?? code);
  if (MISSING.includes(key)) return 'TABLE_MISSING';
  return DENIED.includes(key) ? 'STORE_DENIED' : 'STORE_UNAVAILABLE';
}

function explain(error: unknown): never {
  const message = `Could not read from the database (${describeError(error)}). "snowlease doctor" checks the grants.`;
  throw new SnowleaseError(codeOf(error), message);
}
