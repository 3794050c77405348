import { listOf, storedIdsOnMysql } from '@snowlease/core/adapter/internal';
import type { ListedTables, MysqlReply, NewRows, Row } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import { PLAIN_ROWS, rowsOf, type Compiler, type Run, type Runner, type Statement } from './types.js';

/** An insert into a listed table. Names are as the application wrote them. */
export interface Insert {
  readonly compiler: Compiler;
  readonly tables: ListedTables;
  readonly table: string;
  readonly key: string;
  readonly rows: NewRows;
}

/**
 * What an insert resolves to, in place of MySQL's `[0]`: each row's stored ID, or null where there is none to
 * tell. With `returning`, rows as on PostgreSQL. `runner` has the connection that it ran on.
 */
export function insertResult(insert: Insert, runner: Runner, reply: MysqlReply): unknown {
  const { compiler, table, key, rows } = insert;
  const { merge, ignore, onConflict, returning } = compiler.single;
  const sent = rows.sentIds();
  if (!merge && !ignore) {
    if (returning) return returnedRows(insert, runner, sent);
    // MySQL reports another value only for a second, AUTO_INCREMENT column, and callers rely on getting that.
    return reply.insertId && !sent.includes(String(reply.insertId)) ? [reply.insertId] : sent;
  }
  const quote = (name: string) => compiler.formatter.wrap(name);
  const columns = Array.isArray(onConflict) ? onConflict.map(String) : [];
  const upsert = {
    table: quote(table),
    key: quote(key),
    sent,
    conflict: merge ? 'merge' : 'ignore',
    uniqueKey: {
      columns: columns.map(quote),
      valuesOf: (row: number) => columns.map((each) => rows.valueAt(row, each)),
    },
    run: (sql: string, values: unknown[]) => read(runner, runner.client.raw(sql, values)),
  } as const;
  return storedIdsOnMysql(upsert, reply).then((ids) => (returning ? returnedRows(insert, runner, ids) : ids));
}

/** The same for SQLite, where Knex would give the last row's `rowid`. Call it while the insert is compiled. */
export function idsInPlaceOfRowid({ compiler: { single }, key, rows }: Insert): Run['insertResult'] {
  if (!single.merge && !single.ignore) return () => rows.sentIds();
  single.returning = key;
  return (_, stored: Row[]) => stored.flatMap((row) => Object.values(row).map(String));
}

async function returnedRows(insert: Insert, runner: Runner, ids: (string | null)[]) {
  const { compiler, tables, table, key } = insert;
  const stored = ids.filter((id) => id !== null);
  const columns = listOf(compiler.single.returning);
  if (columns.every((name) => typeof name === 'string' && tables.normalise(name) === tables.normalise(key))) {
    const name = tables.storedName(key);
    return stored.map((id) => ({ [name]: id }));
  }

  const query = runner.client.queryBuilder().table(table);
  const queryContext = compiler.builder.queryContext();
  // With no argument, queryContext is a getter.
  if (queryContext !== undefined) query.queryContext(queryContext);
  const keyAsText = runner.client.raw('cast(?? as char) as snowlease_key', [key]);
  query.select([...columns, keyAsText]).whereIn(key, stored);
  // Only a locking read sees a row that was committed after the transaction began. The merge holds these locks already.
  const found = await read(runner, compiler.single.merge ? query.forUpdate() : query);
  const byId = new Map(found.map(({ snowlease_key: id, ...row }) => [id, row]));
  return stored.flatMap((id) => byId.get(id) ?? []);
}

/** Reads past `postProcessResponse`, which must see the result only once. */
async function read({ client, connection }: Runner, query: Knex.QueryBuilder | Knex.Raw): Promise<Row[]> {
  const { sql, bindings } = query.toSQL();
  const statement: Statement = { sql, bindings: [...bindings], options: PLAIN_ROWS };
  await client.query(connection, statement);
  return rowsOf(statement, 'mysql');
}
