import { drivers, listOf, upsertedIdsOnMysql } from '@snowlease/core/adapter';
import type { MysqlReply, NewRows, QueryScope, Row } from '@snowlease/core/adapter';
import type { Knex } from 'knex';
import { namesIn } from './names.js';
import type { Compiler, Run, Runner, Statement } from './types.js';

/** An insert that MySQL has run, with the runner whose connection it ran on. */
interface Insert {
  readonly compiler: Compiler;
  readonly runner: Runner;
  readonly scope: QueryScope;
  readonly rows: NewRows;
}

/**
 * What an insert resolves to, in place of MySQL's `[0]`: each row's stored ID, or null where there is none to
 * tell. With `returning`, rows as on PostgreSQL.
 */
export function insertResult(insert: Insert, reply: MysqlReply): unknown[] | Promise<unknown[]> {
  const { compiler, runner, scope, rows } = insert;
  const { merge, ignore, onConflict, returning } = compiler.single;
  if (!merge && !ignore) {
    const ids = rows.sentIds();
    if (returning) return returnedRows(insert, ids);
    // MySQL reports another value only for a second, AUTO_INCREMENT column, and callers rely on getting that.
    return reply.insertId && !ids.includes(String(reply.insertId)) ? [reply.insertId] : ids;
  }
  const upsert = {
    dialect: scope.tables.dialect,
    table: compiler.formatter.wrap(tableOf(compiler)),
    rows,
    conflict: merge ? 'merge' : 'ignore',
    conflictColumns: Array.isArray(onConflict) ? (onConflict as string[]) : [],
    quote: (column: string) => compiler.formatter.wrap(column),
    run: (sql: string, values: unknown[]) => read(runner, runner.client.raw(sql, values)),
  } as const;
  return upsertedIdsOnMysql(upsert, reply).then((ids) => (returning ? returnedRows(insert, ids) : ids));
}

/** The same for SQLite, where Knex would give the last row's `rowid`. Call it while the insert is compiled. */
export function idsInPlaceOfRowid({ single }: Compiler, rows: NewRows): Run['insertResult'] {
  if (!single.merge && !single.ignore) return () => rows.sentIds();
  single.returning = rows.key;
  return (_, stored: Row[]) => stored.flatMap((row) => Object.values(row).map(String));
}

async function returnedRows({ compiler, runner, scope, rows }: Insert, ids: (string | null)[]) {
  const { tables } = scope;
  const key = rows.key!;
  const stored = ids.filter((id) => id !== null);
  const columns = listOf(compiler.single.returning);
  if (columns.every((name) => typeof name === 'string' && tables.normalise(name) === tables.normalise(key))) {
    const name = tables.storedName(key);
    return stored.map((id) => ({ [name]: id }));
  }

  const query = runner.client.queryBuilder().table(tableOf(compiler));
  const queryContext = compiler.builder.queryContext();
  // With no argument, queryContext is a getter.
  if (queryContext !== undefined) query.queryContext(queryContext);
  query
    .select([...columns, runner.client.raw('cast(?? as char) as snowlease_key', [key])])
    .whereIn(key, stored);
  const found = await read(runner, compiler.single.merge ? query.forShare() : query);
  const byId = new Map(found.map(({ snowlease_key: id, ...row }) => [id, row]));
  return stored.flatMap((id) => byId.get(id) ?? []);
}

const tableOf = ({ single }: Compiler) => namesIn(single.table, single.schema)[0]!.name!;

/** Reads past `postProcessResponse`, which must see the result only once. */
async function read({ client, connection }: Runner, query: Knex.QueryBuilder | Knex.Raw): Promise<Row[]> {
  const statement: Statement = query.toSQL() as unknown as Statement;
  statement.options = { rowsAsArray: false, nestTables: false };
  await client.query(connection, statement);
  return drivers.mysql2.rowsOf(statement.response);
}
