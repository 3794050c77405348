import { memoize, type Row } from '../../objects.js';
import { rowConverter, type Converters, type ResultColumn } from '../results.js';

export interface Database {
  readonly inTransaction: boolean;
  prepare(sql: string): Statement;
  close(): unknown;
}

/** As much of a prepared statement as the ORMs use. */
export interface Statement {
  readonly database: Database;
  readonly reader: boolean;
  safeIntegers(on: boolean): Statement;
  columns(): ({ name: string; type: string | null } & (Origin | Record<keyof Origin, null>))[];
  raw(on?: boolean): Statement;
  all(...values: unknown[]): Row[];
  get(...values: unknown[]): Row | undefined;
  iterate(...values: unknown[]): Iterable<Row>;
  run(...values: unknown[]): { changes: number };
}

type Origin = Record<'column' | 'table' | 'database', string>;

/** The driver has no way to ask for this setting. */
const defaultsOf = memoize((database: Database) => ({
  givesBigints: typeof database.prepare('SELECT 1 AS one').get()?.one === 'bigint',
}));

/**
 * Stands in for a prepared statement, which by default rounds every integer to a number. One that would be rounded
 * becomes a string. The others stay as the application has set the driver to give them.
 */
export function losslessStatement(statement: Statement, converters: Converters | undefined): Statement {
  if (!statement.reader) return statement;
  let keepsBigints = defaultsOf(statement.database).givesBigints;
  function converterFor(first: Row | undefined): (rows: Row[]) => void {
    const convert = first && converters && rowConverter(columnsOf(statement, first), converters);
    return (rows) => {
      convert?.(rows);
      if (!keepsBigints) rows.forEach(replaceBigints);
    };
  }
  return {
    database: statement.database,
    reader: true,
    columns: () => statement.columns(),
    safeIntegers(on) {
      keepsBigints = on;
      return this;
    },
    raw(on = true) {
      statement.raw(on);
      return this;
    },
    run: (...values) => statement.run(...values),
    all(...values) {
      const rows = statement.safeIntegers(true).all(...values);
      converterFor(rows[0])(rows);
      return rows;
    },
    get(...values) {
      const row = statement.safeIntegers(true).get(...values);
      if (row) converterFor(row)([row]);
      return row;
    },
    *iterate(...values) {
      let convert: ((rows: Row[]) => void) | undefined;
      for (const row of statement.safeIntegers(true).iterate(...values)) {
        (convert ??= converterFor(row))([row]);
        yield row;
      }
    },
  };
}

function columnsOf(statement: Statement, first: Row): ResultColumn[] {
  return statement.columns().map(({ name, type, database, table, column }, index) => ({
    name,
    key: Array.isArray(first) ? index : name,
    isBigint: /int/i.test(type ?? ''),
    origin: table === null ? undefined : { schema: database, table, column },
  }));
}

export function replaceBigints(row: Row): void {
  for (const key in row) {
    const value = row[key];
    if (typeof value === 'bigint')
      row[key] = Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
}
