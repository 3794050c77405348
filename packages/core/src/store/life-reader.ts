import { SnowleaseError } from '../error.js';
import { ONLY_LIFE, type TableLife } from '../lease/life.js';
import type { Row } from '../objects.js';
import type { SqlResult, SqlValue } from './connection.js';
import type { LifeSql } from './dialects/sql-dialect.js';
import { reasonOf } from './explain.js';
import type { TableName } from './schema.js';
import type { LeaseTables } from './tables.js';

/** A `SELECT` that gives a row even where its tables have none, since they are joined to a row of facts. */
export interface Reading {
  /** The table whose life is read. */
  readonly table: TableName;
  /** Expressions by the names of their columns. */
  readonly facts: Record<string, string>;
  readonly columns: string;
  /** Outer joins. */
  readonly joins: string;
  readonly values: SqlValue[];
}

interface Result {
  readonly rows: SqlResult['rows'];
  readonly life: TableLife | undefined;
}

/** Reads a table's life in the same statement as its rows, in the fullest form that the server understands. */
export class LifeReader {
  readonly #tables: LeaseTables;
  /** An index into the dialect's forms, once one has worked. Past their end, the table has only one life. */
  #form: number | undefined;
  #writesShowLife: boolean;

  constructor(tables: LeaseTables) {
    this.#tables = tables;
    this.#writesShowLife = tables.dialect.name === 'postgres';
  }

  /** `named` is the table that an error names, if that is not the one whose life is read. */
  async select(reading: Reading, named = reading.table): Promise<Result> {
    const forms = this.#tables.dialect.life?.forms.length ?? 0;
    for (let form = this.#form ?? 0; ; form++) {
      try {
        return await this.#run(form, reading, named);
      } catch (error) {
        if (this.#form !== undefined || form === forms || !this.#isAboutTheForm(error)) throw error;
      }
    }
  }

  /**
   * Runs a write with the columns that its `RETURNING` needs in order to show the life, which saves a further read.
   * `write` gives the returned row if it won. The life is undefined where only a read can tell it.
   */
  async returning(table: TableName, write: (columns: string[]) => Promise<Row | undefined>) {
    const parts = this.#writesShowLife ? this.#partsOf(this.#form ?? Infinity, table) : undefined;
    try {
      const row = await write(parts ? listOf(columnsOf(parts)) : []);
      return row && { life: this.#form === Infinity ? ONLY_LIFE : parts && lifeIn(row) };
    } catch (error) {
      if (!parts || !this.#isAboutTheForm(error)) throw error;
      // A server that spreads its tables over others may allow less in a write than in a read.
      this.#writesShowLife = false;
      return (await write([])) && { life: undefined };
    }
  }

  async #run(form: number, reading: Reading, named: TableName): Promise<Result> {
    const parts = this.#partsOf(form, reading.table);
    const facts = { ...reading.facts, ...(parts && columnsOf(parts)) };
    // Asked once, since it costs MySQL more than all the rest.
    if (this.#form === undefined && parts?.isCluster) facts.is_cluster = parts.isCluster;
    const sql = `SELECT ${Object.keys(facts).join(', ')}, ${reading.columns}
      FROM (SELECT ${listOf(facts).join(', ')}) here ${reading.joins}`;
    const rows = await this.#tables.select(named, sql, reading.values);

    const [row = {}] = rows;
    const hasOneLife = !parts || Number(row.is_cluster) > 0;
    this.#form = hasOneLife ? Infinity : form;
    return { rows, life: hasOneLife ? ONLY_LIFE : lifeIn(row) };
  }

  #partsOf(form: number, table: TableName): LifeSql | undefined {
    return this.#tables.dialect.life?.forms[form]?.(this.#tables.schemaName, table);
  }

  /** An error about a lease table, or its schema, would meet every form alike. */
  #isAboutTheForm(error: unknown): boolean {
    const { dialect, schemaName = 'snowlease' } = this.#tables;
    if (!(error instanceof SnowleaseError) || !dialect.life?.isUnsupported(error.cause)) return false;
    const reason = reasonOf(error.cause);
    return !reason.includes('snowlease_') && !new RegExp(`\\b${schemaName}\\b`).test(reason);
  }
}

function columnsOf({ table, start, recovery }: LifeSql): Record<string, string> {
  return { life_table: table, life_start: start, life_recovery: recovery };
}

function listOf(columns: Record<string, string>): string[] {
  return Object.entries(columns).map(([name, expression]) => `${expression} AS ${name}`);
}

/** Undefined if a replica answered. */
function lifeIn(row: Row): TableLife | undefined {
  if (row.life_table == null) return undefined;
  const part = (name: keyof TableLife) => String(row[`life_${name}`]);
  return { table: part('table'), start: part('start'), recovery: part('recovery') };
}
