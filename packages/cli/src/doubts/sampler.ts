// Every read here is bounded: it takes a fixed number of rows, or looks a fixed number of values up in a key.
import { LAST_OLD_KEY } from '@snowlease/core/internal';
import { groupBy, type Catalog, type Column, type Table } from '../catalog/model.js';
import { unlessDenied } from '../catalog/read.js';
import type { Database } from '../database/database.js';
import type { Row } from '../database/drivers.js';

const ROWS_AT_EACH_END = 2000;
const VALUES_IN_ONE_LOOKUP = 5000;
const LOCK_WAIT_MS = 5000;

const PRIMARY_KEYS = {
  postgres: `SELECT nspname AS db, relname AS tbl, attname AS col
    FROM pg_constraint JOIN pg_class c ON c.oid = conrelid JOIN pg_namespace n ON n.oid = relnamespace
      JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
    WHERE contype = 'p' AND (relkind = 'p' OR NOT relhassubclass) ORDER BY array_position(conkey, attnum)`,
  mysql: `SELECT table_schema AS db, table_name AS tbl, column_name AS col FROM information_schema.statistics
    WHERE table_schema IN (?) AND index_name = 'PRIMARY' AND sub_part IS NULL ORDER BY seq_in_index`,
};

/** The least and the greatest of a key's values from before the move. */
export interface KeyRange {
  readonly min: number;
  readonly max: number;
}

export class Sampler {
  /** The tables whose rows this user may not see, or not all of them. They count as empty. */
  readonly unread = new Set<Table>();
  readonly #database: Database;
  readonly #primaryKeys: Map<string, Row[]>;

  private constructor(database: Database, primaryKeys: Row[]) {
    this.#database = database;
    this.#primaryKeys = groupBy(primaryKeys, ({ db, tbl }) => JSON.stringify([db, tbl]));
  }

  static async open(database: Database, { tables }: Catalog): Promise<Sampler> {
    const schemas = database.dialect === 'mysql' ? [[...new Set(tables.map(({ schema }) => schema))]] : [];
    return new Sampler(database, await database.select(PRIMARY_KEYS[database.dialect], schemas));
  }

  /** Each column's distinct values, as text, in the table's oldest and newest rows. */
  async values(table: Table, columns: readonly Column[]): Promise<Map<Column, string[]>> {
    const database = this.#database;
    const list = columns.map(({ name }, index) => {
      const column = `t.${database.quote(name)}`;
      const text = database.dialect === 'postgres' ? `${column}::text` : `CONVERT(${column} USING utf8mb4)`;
      return `LEFT(${text}, 200) AS c${index}`;
    });
    const select = `SELECT ${list.join(', ')} FROM ${this.#name(table)} t`;
    const key = this.#primaryKeys.get(JSON.stringify([table.schema, table.name]));
    // Without an index to give that order, the server would sort the whole table.
    const ends = ['ASC', 'DESC'].map((direction) => {
      const order = key?.map(({ col }) => `t.${database.quote(String(col))} ${direction}`).join(', ');
      return `(${select} ORDER BY ${order} LIMIT ${ROWS_AT_EACH_END})`;
    });
    const rows = await this.#read(
      table,
      key ? ends.join(' UNION ALL ') : `${select} LIMIT ${2 * ROWS_AT_EACH_END}`,
    );
    const distinct = (index: number) =>
      [...new Set(rows.map((row) => row[`c${index}`]))].filter((value) => typeof value === 'string');
    return new Map(columns.map((column, index) => [column, distinct(index)]));
  }

  /** Undefined if the key has no old value. */
  async range({ table, name }: Column): Promise<KeyRange | undefined> {
    const key = this.#database.quote(name);
    const [row] = await this.#read(
      table,
      `SELECT MIN(${key}) AS least_value, MAX(${key}) AS greatest_value FROM ${this.#name(table)} WHERE ${key} <= ${LAST_OLD_KEY}`,
    );
    if (row?.least_value == null) return undefined;
    return { min: Number(row.least_value), max: Number(row.greatest_value) };
  }

  /** Those of `values` that the key has. */
  async present({ table, name }: Column, values: readonly number[]): Promise<Set<number>> {
    const key = this.#database.quote(name);
    const found = new Set<number>();
    for (let start = 0; start < values.length; start += VALUES_IN_ONE_LOOKUP) {
      const list = values.slice(start, start + VALUES_IN_ONE_LOOKUP).join();
      const sql = `SELECT DISTINCT ${key} AS found FROM ${this.#name(table)} WHERE ${key} IN (${list})`;
      for (const row of await this.#read(table, sql)) found.add(Number(row.found));
    }
    return found;
  }

  #name({ schema, name }: Table): string {
    return this.#database.quote(schema, name);
  }

  async #read(table: Table, sql: string): Promise<Row[]> {
    const database = this.#database;
    const read = () => database.select(sql);
    // With row_security off, a policy that would hide rows is an error.
    const options = { lockWaitMs: LOCK_WAIT_MS, settings: { row_security: 'off', jit: 'off' } };
    const reading = database.dialect === 'postgres' ? database.transaction(options, read) : read();
    const rows = await reading.catch(unlessDenied(undefined));
    if (!rows) this.unread.add(table);
    return rows ?? [];
  }
}
