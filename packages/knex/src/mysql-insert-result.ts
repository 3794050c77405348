import type { Knex } from 'knex';
import { PendingId, type Insert } from './insert.js';
import type { Tables } from './tables.js';
import type { Row } from './values.js';

/** An insert that MySQL has run, and the means to ask about it on the same connection. */
export interface MysqlInsert {
  readonly sent: Insert;
  readonly key: string;
  readonly conflict: 'merge' | 'ignore' | undefined;
  readonly conflictColumns: readonly string[];
  readonly returning: unknown[] | undefined;
  readonly client: Knex.Client;
  /** A new query on the table. */
  table(): Knex.QueryBuilder;
  read(query: Knex.QueryBuilder): Promise<Row[]>;
}

export interface MysqlHeader {
  readonly affectedRows: number;
  readonly insertId: number | string;
}

// Each branch of a union opens the table again.
const LOOKUPS_PER_STATEMENT = 100;

/**
 * What an insert resolves to, in place of MySQL's `[0]`: each row's stored ID, or null where there is none to
 * tell. With `returning`, rows as on PostgreSQL.
 */
export async function mysqlInsertResult(
  tables: Tables,
  insert: MysqlInsert,
  header: MysqlHeader,
): Promise<unknown[]> {
  const ids = await storedIds(tables, insert, header);
  const { key, returning } = insert;
  if (!returning) {
    // MySQL reports another value only for a second, AUTO_INCREMENT column, and callers rely on that as before.
    const otherColumn = !insert.conflict && header.insertId && !ids.includes(String(header.insertId));
    return otherColumn ? [header.insertId] : ids;
  }

  const stored = ids.filter((id) => id !== null);
  if (
    returning.every(
      (column) => typeof column === 'string' && tables.normalise(column) === tables.normalise(key),
    )
  ) {
    const name = tables.stored(key);
    return stored.map((id) => ({ [name]: id }));
  }
  const query = insert
    .table()
    .select([...returning, keyOf(insert)])
    .whereIn(key, stored);
  const rows = await insert.read(insert.conflict === 'merge' ? query.forShare() : query);
  const byId = new Map(rows.map(({ snowlease_key: id, ...row }) => [id, row]));
  return stored.flatMap((id) => byId.get(id) ?? []);
}

async function storedIds(
  tables: Tables,
  insert: MysqlInsert,
  header: MysqlHeader,
): Promise<(string | null)[]> {
  const sent = insert.sent.keys.map((key) =>
    key instanceof PendingId ? key.id! : typeof key === 'string' ? key : null,
  );
  if (!insert.conflict) return sent;
  // A merge passes the ID of the row that it meets to LAST_INSERT_ID(), and counts 2 if it changes that row.
  const reported = insert.conflict === 'merge' && sent.length === 1 ? String(header.insertId) : undefined;
  if (reported === '0' || reported === sent[0]) return sent;
  if (reported && header.affectedRows !== 1) return [reported];
  if (insert.conflict === 'ignore') {
    if (header.affectedRows === sent.length) return sent;
    if (header.affectedRows === 0) return sent.map(() => null);
  }

  // A transaction sees its own writes, and a locking read of the absent IDs would block others' inserts.
  const found = await insert.read(insert.table().select(keyOf(insert)).whereIn(insert.key, sent));
  const present = new Set(found.map((row) => row.snowlease_key));
  const ids = sent.map((id) => (present.has(id) ? id : null));
  if (reported) return [ids[0] ?? reported];
  if (insert.conflict === 'merge') await findMergedRows(tables, insert, ids);
  return ids;
}

/** Fills the gaps in `ids`. The database does the matching, since only it knows the columns' collations. */
async function findMergedRows(tables: Tables, insert: MysqlInsert, ids: (string | null)[]): Promise<void> {
  const spelled = new Map(
    [...insert.sent.columns, insert.key].map((column) => [tables.normalise(column), column]),
  );
  const columns = insert.conflictColumns.map((column) => spelled.get(tables.normalise(column)) ?? column);
  const lookups = insert.sent.rows.flatMap((row, index) => {
    const values = columns.map((column) => [column, row[column]] as const);
    const unusable = values.some(([, value]) => value == null || value instanceof PendingId);
    if (ids[index] !== null || values.length === 0 || unusable) return [];
    const query = insert.table().select(insert.client.raw('? as snowlease_row', [index]), keyOf(insert));
    // Under REPEATABLE READ, only a locking read sees a row that was committed after the snapshot.
    return [query.where(Object.fromEntries(values)).limit(2).forShare()];
  });

  for (let start = 0; start < lookups.length; start += LOOKUPS_PER_STATEMENT) {
    const union = insert.client
      .queryBuilder()
      .unionAll(lookups.slice(start, start + LOOKUPS_PER_STATEMENT), true);
    for (const row of await insert.read(union)) {
      const index = Number(row.snowlease_row);
      // A second match means that the conflict columns are not unique, and so identify nothing.
      ids[index] = ids[index] === null ? (row.snowlease_key as string) : null;
    }
  }
}

function keyOf({ client, key }: MysqlInsert): Knex.Raw {
  return client.raw('cast(?? as char) as snowlease_key', [key]) as Knex.Raw;
}
