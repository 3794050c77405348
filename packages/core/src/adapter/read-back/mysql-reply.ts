import { mysql } from '../../store/dialects/mysql.js';
import { dialects } from '../dialect.js';
import type { NewRows } from '../listed/new-rows.js';
import { PendingId } from '../pending-id.js';
import { StoredRows, type ReadBackTarget } from './stored-rows.js';

/** What MySQL answers to an insert. */
export interface MysqlReply {
  readonly affectedRows: number;
  readonly insertId: number | string;
}

/** An insert that MySQL has run. */
export interface MysqlInsert extends Omit<ReadBackTarget, 'selection'> {
  readonly rows: Pick<NewRows, 'key' | 'sentIds' | 'valueAt'>;
  /** With `merge`, the statement must have assigned the dialect's `keptKey` to the key. */
  readonly conflict: 'merge' | 'ignore';
  /** The columns that the program expects the conflict on, as it wrote them. */
  readonly conflictColumns: readonly string[];
  quote(column: string): string;
}

/**
 * The stored ID for each row of an upsert, or null for a row that was ignored or cannot be identified. It reads from
 * the table only where the reply does not tell.
 *
 * @example
 * type Upsert = Parameters<typeof upsertedIdsOnMysql>[0];
 * const idsAfter = (upsert: Upsert) => upsertedIdsOnMysql(upsert, { affectedRows: 2, insertId: 7 });
 */
export async function upsertedIdsOnMysql(insert: MysqlInsert, reply: MysqlReply): Promise<(string | null)[]> {
  const { rows, conflict, conflictColumns } = insert;
  const sent = rows.sentIds();
  // A merge passes the ID of the row that it meets to LAST_INSERT_ID(), and counts 2 if it changes that row.
  const reported = conflict === 'merge' && sent.length === 1 ? String(reply.insertId) : undefined;
  if (reported === '0' || reported === sent[0]) return sent;
  if (reported && reply.affectedRows !== 1) return [reported];
  if (conflict === 'ignore' && reply.affectedRows === sent.length) return sent;
  if (conflict === 'ignore' && reply.affectedRows === 0) return sent.map(() => null);

  const key = insert.quote(rows.key!);
  const stored = new StoredRows({ ...insert, selection: `CAST(${key} AS CHAR) AS snowlease_key` });
  const present = new Set((await stored.byIds(key, sent)).map((row) => row.snowlease_key));
  const ids = sent.map((id) => (present.has(id) ? id : null));
  if (reported) return [ids[0] ?? reported];
  if (conflict === 'ignore') return ids;

  const values = ids.map((id, index) => {
    const given = conflictColumns.map((column) => rows.valueAt(index, column));
    // A row is looked up only if it is still missing. If its conflict column holds a new ID, nothing can have that.
    return id !== null || given.some((value) => value instanceof PendingId) ? undefined : given;
  });
  const columns = conflictColumns.map((column) => insert.quote(column));
  const met = await stored.byKey({ columns, values, latest: true });
  return ids.map((id, index) => id ?? (met[index]?.snowlease_key as string | undefined) ?? null);
}

/** An upsert or an `INSERT IGNORE` of an ORM that names no columns for the conflict. Names are not quoted. */
export interface PlainMysqlInsert extends Pick<MysqlInsert, 'conflict' | 'run'> {
  readonly schema: string | undefined;
  readonly table: string;
  readonly key: string;
  /** Each row's ID as it was sent, or null where it was SQL. */
  readonly sent: (string | null)[];
}

/**
 * `upsertedIdsOnMysql` for such an insert. Where several rows are merged, one that met a stored row gives null.
 *
 * @example
 * const insert = { schema: undefined, table: 'orders', key: 'id', sent: ['9'], run: async () => [] };
 * await storedIdsOnMysql({ ...insert, conflict: 'merge' }, { affectedRows: 2, insertId: 7 }); // ['7']
 */
export function storedIdsOnMysql(insert: PlainMysqlInsert, reply: MysqlReply): Promise<(string | null)[]> {
  const { schema, table, key, sent, conflict, run } = insert;
  const quote = (name: string) => mysql.quote(name);
  return upsertedIdsOnMysql(
    {
      dialect: dialects.mysql,
      table: schema ? `${quote(schema)}.${quote(table)}` : quote(table),
      rows: { key, sentIds: () => sent, valueAt: () => undefined },
      conflictColumns: [],
      conflict,
      quote,
      run,
    },
    reply,
  );
}
