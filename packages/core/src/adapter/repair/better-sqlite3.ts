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
  raw(on?: boolean): Statement;
  all(...values: unknown[]): Row[];
  get(...values: unknown[]): Row | undefined;
  iterate(...values: unknown[]): Iterable<Row>;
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
  function repairerFor(first: Row | undefined): (row: Row) => void {
    const repairRow = first && repair(columnsOf(statement, Array.isArray(first)));
    return (row) => {
      repairRow?.(row);
      if (!keepsBigints) replaceBigints(row);
    };
  }
  return {
    reader: true,
    safeIntegers: (on: boolean) => void (keepsBigints = on),
    raw(on = true) {
      statement.raw(on);
      return this;
    },
    run: (...values: unknown[]) => statement.run(...values),
    all(...values: unknown[]) {
      const rows = statement.safeIntegers(true).all(...values);
      rows.forEach(repairerFor(rows[0]));
      return rows;
    },
    get(...values: unknown[]) {
      const row = statement.safeIntegers(true).get(...values);
      if (row) repairerFor(row)(row);
      return row;
    },
    *iterate(...values: unknown[]) {
      let repairRow: ((row: Row) => void) | undefined;
      for (const row of statement.safeIntegers(true).iterate(...values)) {
        (repairRow ??= repairerFor(row))(row);
        yield row;
      }
    },
  };
}

function columnsOf(statement: Statement, rowsAreArrays: boolean): Parameters<RowRepair>[0] {
  return statement.columns().map(({ name, database, table, column, type }, index) => ({
    name: name!,
    key: rowsAreArrays ? index : name!,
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
