import { isRow, type Row } from '../../objects.js';
import type { AdapterDialect, RunSql } from '../dialect.js';

// Each branch of a union opens the table again.
const LOOKUPS_PER_STATEMENT = 250;
const NOT_SUPPORTED_ERRNO = 1235;

/** Names are quoted. */
interface ReadBackTarget {
  readonly dialect: AdapterDialect;
  readonly table: string;
  /** The select list. */
  readonly selection: string;
  /** On the connection that ran the insert, so that it sees that connection's transaction. */
  readonly run: RunSql;
}

interface KeyLookup {
  readonly columns: readonly string[];
  /** The condition of a partial index. */
  readonly where?: string | undefined;
  /** For each row of the insert, its values for `columns`. Undefined for a row that is not to be looked for. */
  readonly values: readonly (readonly unknown[] | undefined)[];
  /** Give this if a row may have been committed by someone else since the transaction began. */
  readonly after: 'merge' | 'ignore' | undefined;
}

/**
 * Finds the stored rows after an upsert, where the reply does not tell which row each value went to. A row that was
 * inserted is found by its new ID, and an existing one by the unique key that conflicted.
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
  async byKey(lookup: KeyLookup): Promise<(Row | undefined)[]> {
    if (!lookup.after || !this.#target.dialect.locksToSeeLatest) return this.#byKey(lookup, '');
    // A merge holds its rows' exclusive locks already. After an ignore, two transactions that both asked for one would
    // deadlock, so it is asked for only where there are no shared locks, as on TiDB.
    if (lookup.after === 'ignore') {
      try {
        return await this.#byKey(lookup, ' LOCK IN SHARE MODE');
      } catch (error) {
        if (!isRow(error) || error.errno !== NOT_SUPPORTED_ERRNO) throw error;
      }
    }
    return this.#byKey(lookup, ' FOR UPDATE');
  }

  async #byKey({ columns, where, values }: KeyLookup, lock: string): Promise<(Row | undefined)[]> {
    const { dialect, table, selection, run } = this.#target;
    const matches: Row[][] = values.map(() => []);
    // A NULL conflicts with nothing.
    const wanted = [...values.entries()].filter(([, key]) => key?.every((value) => value != null));
    const ending = `${where ? ` AND (${where})` : ''} LIMIT 2${lock}`;

    for (let start = 0; columns.length > 0 && start < wanted.length; start += LOOKUPS_PER_STATEMENT) {
      const parameters: unknown[] = [];
      const selects = wanted.slice(start, start + LOOKUPS_PER_STATEMENT).map(([at, key]) => {
        const tests = columns.map(
          (column, position) => `${column} = ${dialect.placeholder(parameters.push(key?.[position]) - 1)}`,
        );
        return dialect.unionMember(
          `SELECT ${at} AS snowlease_row, ${selection} FROM ${table} WHERE ${tests.join(' AND ')}${ending}`,
        );
      });
      for (const row of await run(selects.join(' UNION ALL '), parameters)) {
        matches[Number(row.snowlease_row)]?.push(row);
      }
    }
    // A second match means that the columns are not unique, and so identify nothing.
    return matches.map((rows) => (rows.length === 1 ? rows[0] : undefined));
  }
}
