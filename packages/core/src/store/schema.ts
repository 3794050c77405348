import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { storeDialectNamed, type StoreDialectName } from './dialect.js';
import type { SqlDialect } from './dialects/sql-dialect.js';

// Stored format 1. Columns may be added only through a migration that old tables survive.
const COLUMNS = {
  snowlease_namespace: [
    'namespace VARCHAR(64) NOT NULL',
    'token VARCHAR(64) NOT NULL',
    'layout VARCHAR(255) NOT NULL',
    'epoch BIGINT NOT NULL',
    'tick_ms INTEGER NOT NULL',
    'excluded_nodes TEXT NOT NULL',
    'backfill_nodes TEXT NOT NULL',
    'PRIMARY KEY (namespace)',
  ],
  snowlease_worker: [
    'namespace VARCHAR(64) NOT NULL',
    'node INTEGER NOT NULL',
    'token VARCHAR(64) NOT NULL',
    'reserved_until BIGINT NOT NULL',
    'holder VARCHAR(255)',
    'clock_skew BIGINT NOT NULL',
    'PRIMARY KEY (namespace, node)',
  ],
  snowlease_segment: [
    'name VARCHAR(64) NOT NULL',
    'token VARCHAR(64) NOT NULL',
    'next_id BIGINT NOT NULL',
    'PRIMARY KEY (name)',
  ],
};

export type TableName = keyof typeof COLUMNS;
export const TABLE_NAMES = Object.keys(COLUMNS) as TableName[];

/** Where the lease tables are, and the statements that create them. */
export class Schema {
  readonly name: string | undefined;
  readonly #dialect: SqlDialect;

  constructor(dialect: SqlDialect, name = dialect.defaultSchema) {
    if (name !== undefined && !(typeof name === 'string' && /^[\w-]{1,63}$/.test(name))) {
      throw invalidOption('leaseSchema', '1 to 63 letters, digits, _ and -', name);
    }
    this.name = name;
    this.#dialect = dialect;
  }

  qualify(table: TableName): string {
    return this.name === undefined ? table : `${this.#dialect.quote(this.name)}.${table}`;
  }

  createSchema(): string[] {
    return this.name === undefined ? [] : [`CREATE SCHEMA IF NOT EXISTS ${this.#dialect.quote(this.name)}`];
  }

  createTable(table: TableName): string {
    const columns = COLUMNS[table].map((column) => `  ${column}`).join(',\n');
    return `CREATE TABLE IF NOT EXISTS ${this.qualify(table)} (\n${columns}\n)${this.#dialect.tableOptions}`;
  }
}

/**
 * The statements that create the lease tables, for a migration. Each can be run twice.
 * `segments` adds the table of `openSegments`.
 *
 * @example
 * for (const statement of leaseTablesSql('postgres')) await pool.query(statement);
 */
export function leaseTablesSql(
  dialect: StoreDialectName,
  options: { leaseSchema?: string; segments?: boolean } = {},
): string[] {
  refuseUnknownOptions(options, ['leaseSchema', 'segments']);
  const schema = new Schema(storeDialectNamed(dialect), options.leaseSchema);
  const tables = TABLE_NAMES.filter((table) => options.segments || table !== 'snowlease_segment');
  return [...schema.createSchema(), ...tables.map((table) => schema.createTable(table))];
}
