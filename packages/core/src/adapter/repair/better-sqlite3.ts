import type { Row } from '../objects.js';
import type { RowRepair } from './rows.js';

interface Database {
  prepare(sql: string): Statement;
}

interface Statement {
  readonly database: Database;
  readonly reader: boolean;
  safeIntegers(on: boolean): Statement;
  columns(): Record<'name' | 'column' | 'table' | 'database' | 'type', string | null>[];
  all(...values: unknown[]): Row[];
  run(...values: unknown[]): unknown;
}

const readsBigints = new WeakMap<Database, boolean>();

/** Stands in for a `better-sqlite3` database during one query. No integer is rounded, and listed IDs are strings. */
export function exactSqlite(connection: object, repair: RowRepair): object {
  // Knex streams by running a query, and so comes here again with the stand-in.
  if (!('inTransaction' in connection)) return connection;
  return {
    prepare: (sql: string) => exactSqliteStatement((connection as unknown as Database).prepare(sql), repair),
  };
}

/**
 * Stands in for a prepared statement of `better-sqlite3`, which by default rounds every integer to a number. One that
 * would be rounded becomes a string. The others stay as the application has set the driver to give them.
 *
 * @example
 * declare const database: import('better-sqlite3').Database;
 * const statement = exactSqliteStatement(database.prepare('SELECT id FROM orders'), () => undefined);
 */
export function exactSqliteStatement(prepared: object, repair: RowRepair): object {
  const statement = prepared as Statement;
  if (!statement.reader) return statement;
  let keepsBigints = defaultsToBigints(statement.database);
  return {
    reader: true,
    safeIntegers: (on: boolean) => void (keepsBigints = on),
    run: (...values: unknown[]) => statement.run(...values),
    all(...values: unknown[]) {
      const rows = statement.safeIntegers(true).all(...values);
      const repairRow = rows.length > 0 ? repair(columnsOf(statement)) : undefined;
      for (const row of rows) {
        repairRow?.(row);
        if (!keepsBigints) replaceBigints(row);
      }
      return rows;
    },
  };
}

function columnsOf(statement: Statement): Parameters<RowRepair>[0] {
  return statement.columns().map(({ name, database, table, column, type }) => ({
    name: name!,
    key: name!,
    isBigint: /int/i.test(type ?? ''),
    computedJson: false,
    ...(table !== null && { origin: { schema: database!, table, column: column! } }),
  }));
}

function replaceBigints(row: Row): void {
  for (const key in row) {
    const value = row[key];
    if (typeof value === 'bigint')
      row[key] = Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
}

/** The driver has no way to ask for this setting. */
function defaultsToBigints(database: Database): boolean {
  if (!readsBigints.has(database)) {
    readsBigints.set(database, typeof database.prepare('SELECT 1 AS one').all()[0]!.one === 'bigint');
  }
  return readsBigints.get(database)!;
}
