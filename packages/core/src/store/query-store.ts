import type { LeaseStore } from '../lease/store.js';
import { isRow, type Row } from '../objects.js';
import { replacePlaceholders } from '../sql/text.js';
import { invalidOption } from '../validate.js';
import type { SqlResult, SqlValue } from './connection.js';
import { storeDialectNamed, type StoreDialectName } from './dialect.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { whenUnlocked } from './dialects/sqlite.js';
import { asServerError, missingTable } from './server-errors.js';
import { writerByToken } from './row-writer.js';
import { SqlStore } from './sql-store.js';
import { LeaseTables, type StoreOptions } from './tables.js';
import { within } from './timeout.js';

/**
 * Runs one statement, with the dialect's placeholders, and resolves to its rows: objects, or arrays of values. For a
 * statement that gives none, it may resolve to anything.
 */
export type QueryFunction = (sql: string, values: SqlValue[]) => unknown;

/** Prisma cannot read PostgreSQL's type `name`, and D1 refuses the pragma that names a file. */
const DATABASE_NAME = { postgres: 'current_database()::text', mysql: 'DATABASE()', sqlite: "''" };

/**
 * Keeps leases through a function, for a driver with no connection to lend. **Each statement must commit by itself, on
 * the primary**: inside a transaction, a rollback would let IDs repeat. A source on this store does nothing in the
 * background. `take` leases or renews when it must, and `next` works while a reservation lasts.
 *
 * @example
 * declare const sql: { query(text: string, values: unknown[]): Promise<object[]> }; // From neon(url)
 *
 * const ids = await openSnowflake({ store: queryStore('postgres', (text, values) => sql.query(text, values)) });
 */
export function queryStore(
  dialectName: StoreDialectName,
  query: QueryFunction,
  options: StoreOptions = {},
): LeaseStore {
  const base = storeDialectNamed(dialectName);
  const dialect = { ...base, database: DATABASE_NAME[base.name] };
  if (typeof query !== 'function')
    throw invalidOption('The second argument of queryStore', 'a function', query);
  const tables = new LeaseTables(dialect, options, (timeoutMs) => ({
    isOnDemand: true,
    query(sql, values) {
      const send = () => run(dialect, query, sql, values);
      return within(timeoutMs, dialect.name === 'sqlite' ? whenUnlocked(timeoutMs, send) : send());
    },
  }));
  return new SqlStore(tables, writerByToken);
}

async function run(
  dialect: SqlDialect,
  query: QueryFunction,
  sql: string,
  values: readonly SqlValue[],
): Promise<SqlResult> {
  let reply: unknown;
  try {
    reply = await query(replacePlaceholders(sql, dialect.placeholder), [...values]);
  } catch (error) {
    throw asServerError(dialect, error);
  }
  const isRead = sql.startsWith('SELECT');
  if (!isRead && !sql.includes(' RETURNING ')) return { rows: [], affectedRows: 0 };
  if (!Array.isArray(reply) || !reply.every(isRow)) {
    throw invalidOption("The result of queryStore's function", 'an array of rows', reply);
  }
  // Every read of a lease table gives a row. Some proxies answer any error with none.
  if (isRead && reply.length === 0 && sql.includes('snowlease_')) {
    throw missingTable(dialect, 'the query function gave no rows, and may be hiding an error');
  }
  const names = columnNamesOf(sql);
  const rows = reply.map((row): Row => (Array.isArray(row) ? named(names, row) : row));
  const [first] = names;
  if (first && rows.some((row) => !(first in row))) {
    throw invalidOption(
      `The column ${first} in the rows of queryStore's function`,
      'there by that name',
      undefined,
    );
  }
  return { rows, affectedRows: rows.length };
}

/** Each column of the store's statements ends in its name, and only parentheses hold other commas. */
function columnNamesOf(sql: string): string[] {
  let flat = sql;
  while (/\([^()]*\)/.test(flat)) flat = flat.replaceAll(/\([^()]*\)/g, '');
  const [, list = ''] = /(?:^SELECT| RETURNING) ([^]*?)(?:\sFROM\s|$)/.exec(flat) ?? [];
  return list.split(',').map((column) => /([a-z_]*)\s*$/.exec(column)?.[1] ?? '');
}

function named(names: string[], values: unknown[]): Row {
  return Object.fromEntries(names.map((name, at) => [name, values[at]]));
}
