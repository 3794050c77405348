import { SnowleaseError } from '../error.js';
import { ONLY_LIFE, type TableLife } from '../lease/life.js';
import type { SqlResult, SqlValue } from './connection.js';
import { reasonOf } from './explain.js';
import type { TableName } from './schema.js';
import type { LeaseTables } from './tables.js';

/** Builds a statement from its table's qualified name, and from more columns for a `SELECT` with no `FROM`. */
type Statement = (table: string, moreColumns: string) => string;

interface Result {
  readonly rows: SqlResult['rows'];
  readonly life: TableLife | undefined;
}

/** Reads a table's life in the same statement as its rows, in the fullest form that the server understands. */
export class LifeReader {
  readonly #tables: LeaseTables;
  /** An index into the dialect's forms, once one has worked. Past their end, the table has only one life. */
  #form: number | undefined;

  constructor(tables: LeaseTables) {
    this.#tables = tables;
  }

  async select(table: TableName, statement: Statement, values: SqlValue[]): Promise<Result> {
    const forms = this.#tables.dialect.life?.forms.length ?? 0;
    for (let form = this.#form ?? 0; ; form++) {
      try {
        return await this.#run(form, table, statement, values);
      } catch (error) {
        if (this.#form !== undefined || form === forms || !this.#isAboutTheForm(error)) throw error;
      }
    }
  }

  async #run(form: number, table: TableName, statement: Statement, values: SqlValue[]): Promise<Result> {
    const { dialect, schemaName } = this.#tables;
    const parts = dialect.life?.forms[form]?.(schemaName, table);
    // Asked once, since it costs MySQL more than all the rest.
    const isCluster = this.#form === undefined ? parts?.isCluster : undefined;
    const columns = parts
      ? `, ${parts.table} AS life_table, ${parts.start} AS life_start, ${parts.recovery} AS life_recovery` +
        (isCluster ? `, ${isCluster} AS is_cluster` : '')
      : '';
    const rows = await this.#tables.select(table, (name) => statement(name, columns), values);

    const [row = {}] = rows;
    const hasOneLife = !parts || Number(row.is_cluster) > 0;
    this.#form = hasOneLife ? Infinity : form;
    if (hasOneLife) return { rows, life: ONLY_LIFE };
    if (row.life_table === null) return { rows, life: undefined };
    const part = (name: keyof TableLife) => String(row[`life_${name}`]);
    return { rows, life: { table: part('table'), start: part('start'), recovery: part('recovery') } };
  }

  /** An error about a lease table, or its schema, would meet every form alike. */
  #isAboutTheForm(error: unknown): boolean {
    const { dialect, schemaName = 'snowlease' } = this.#tables;
    if (!(error instanceof SnowleaseError) || !dialect.life?.isUnsupported(error.cause)) return false;
    const reason = reasonOf(error.cause);
    return !reason.includes('snowlease_') && !new RegExp(`\\b${schemaName}\\b`).test(reason);
  }
}
