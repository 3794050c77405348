import type { AdapterDialect, RunSql } from '../dialect.js';
import type { Row } from '../objects.js';

// Each branch of a union opens the table again.
const LOOKUPS_PER_STATEMENT = 250;

/** Names are quoted. */
export interface ReadBackTarget {
  readonly dialect: AdapterDialect;
  readonly table: string;
  /** The select list. */
  readonly selection: string;
  /** On the connection that ran the insert, so that it sees that connection's transaction. */
  readonly run: RunSql;
}

export interface KeyLookup {
  readonly columns: readonly string[];
  /** The condition of a partial index. */
  readonly where?: string | undefined;
  /** For each row of the insert, its values for `columns`. Undefined for a row that is not to be looked for. */
  readonly values: readonly (readonly unknown[] | undefined)[];
  /** Whether a row may have been committed by someone else since the transaction began. */
  readonly latest: boolean;
}

/**
 * Finds the stored rows after an upsert, where the reply does not tell which row each value went to. A row that was
 * inserted is found by its new ID, and one that was met by the unique key that it was met on.
 *
 * @example
 * const run = async (sql: string, values: unknown[]) => (await pool.query(sql, values)).rows;
 * const stored = new StoredRows({ dialect: dialects.postgres, table: 'customers', selection: 'id', run });
 * const [row] = await stored.byKey({ columns: ['email'], values: [['ada@example.com']], latest: true });
 */
export class StoredRows {
  readonly #target: ReadBackTarget;

  constructor(target: ReadBackTarget) {
    this.#target = target;
  }

  /** In no order. It takes no lock, since a lock on an absent ID would cover the gap that all new IDs go into. */
  async byIds(column: string, ids: readonly unknown[]): Promise<readonly Row[]> {
    const { table, selection, run } = this.#target;
    // Unquoted, so that they are compared as integers.
    const list = ids.flatMap((id) => (typeof id === 'string' ? BigInt(id) : [])).join(', ');
    return list ? run(`SELECT ${selection} FROM ${table} WHERE ${column} IN (${list})`, []) : [];
  }

  /** The row for each entry of `values`. The database does the matching, since only it knows the key's collation. */
  async byKey({ columns, where, values, latest }: KeyLookup): Promise<(Row | undefined)[]> {
    const { dialect, table, selection, run } = this.#target;
    const matches: Row[][] = values.map(() => []);
    // A NULL conflicts with nothing.
    const wanted = [...values.keys()].filter((at) => values[at]?.every((value) => value != null));
    const ending = `${where ? ` AND (${where})` : ''} LIMIT 2${latest ? dialect.latestRead : ''}`;

    for (let start = 0; columns.length > 0 && start < wanted.length; start += LOOKUPS_PER_STATEMENT) {
      const parameters: unknown[] = [];
      const selects = wanted.slice(start, start + LOOKUPS_PER_STATEMENT).map((at) => {
        const tests = columns.map(
          (column, position) =>
            `${column} = ${dialect.placeholder(parameters.push(values[at]![position]) - 1)}`,
        );
        return dialect.unionMember(
          `SELECT ${at} AS snowlease_row, ${selection} FROM ${table} WHERE ${tests.join(' AND ')}${ending}`,
        );
      });
      for (const row of await run(selects.join(' UNION ALL '), parameters)) {
        matches[Number(row.snowlease_row)]!.push(row);
      }
    }
    // A second match means that the columns are not unique, and so identify nothing.
    return matches.map((rows) => (rows.length === 1 ? rows[0] : undefined));
  }
}
