import { dialects, type RunSql } from '../dialect.js';
import { PendingId } from '../pending-id.js';
import { StoredRows } from './stored-rows.js';

/** What MySQL answers to an insert. */
export interface MysqlReply {
  readonly affectedRows: number;
  readonly insertId: number | string;
}

/** An upsert or an `INSERT IGNORE` that MySQL has run. Names are quoted. */
interface MysqlInsert {
  readonly table: string;
  readonly key: string;
  /** Each row's ID as it was sent, or null where it was SQL. */
  readonly sent: (string | null)[];
  /** With `merge`, the statement must have assigned the dialect's `keptKey` to the key. */
  readonly conflict: 'merge' | 'ignore';
  /** The columns that the program expects the conflict on, if it names any, and a row's values for them. */
  readonly uniqueKey?: { readonly columns: string[]; valuesOf(row: number): unknown[] };
  readonly run: RunSql;
}

/**
 * The stored ID for each row of the insert, or null for a row that was ignored or cannot be identified. It reads from
 * the table only where the reply does not tell.
 */
export async function storedIdsOnMysql(insert: MysqlInsert, reply: MysqlReply): Promise<(string | null)[]> {
  const { table, key, sent, conflict, uniqueKey, run } = insert;
  // A merge passes the existing row's ID to LAST_INSERT_ID(), and counts 2 if it changes that row.
  const reported = conflict === 'merge' && sent.length === 1 ? String(reply.insertId) : undefined;
  if (reported === '0' || reported === sent[0]) return sent;
  if (reported && reply.affectedRows !== 1) return [reported];
  if (conflict === 'ignore' && reply.affectedRows === sent.length) return sent;
  if (conflict === 'ignore' && reply.affectedRows === 0) return sent.map(() => null);

  const selection = `CAST(${key} AS CHAR) AS snowlease_key`;
  const stored = new StoredRows({ dialect: dialects.mysql, table, selection, run });
  const present = new Set((await stored.byIds(key, sent)).map((row) => row.snowlease_key));
  const ids = sent.map((id) => (present.has(id) ? id : null));
  if (reported) return [ids[0] ?? reported];
  if (conflict === 'ignore' || !uniqueKey) return ids;

  const values = ids.map((id, row) => {
    const given = uniqueKey.valuesOf(row);
    // A row is looked up only if it is still missing. If its conflict column holds a new ID, nothing can have that.
    return id !== null || given.some(PendingId.is) ? undefined : given;
  });
  const existing = await stored.byKey({ columns: uniqueKey.columns, values, after: 'merge' });
  return ids.map((id, row) => id ?? (existing[row] ? String(existing[row].snowlease_key) : null));
}
