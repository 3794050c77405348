// A result's `insertId`: the stored ID of the first row on MySQL and of the last on SQLite, as each gives for a key
// that it numbers itself.
import { storedIdsOnMysql } from '@snowlease/core/adapter/internal';
import type { AdapterDialect, NewRows, QueryScope, Row, RunSql } from '@snowlease/core/adapter/internal';
import type { CompiledQuery, QueryResult } from 'kysely';
import type { Statement } from './context.js';
import { unwrap } from './nodes.js';

type Result = QueryResult<Row>;

/** Undefined where the database reports no `insertId`, or the table has no key of ours. */
export function reportedKey({ target, tables }: QueryScope, rows: NewRows, parameters: readonly unknown[]) {
  const { hasReturning, repliesWithRowid } = tables.dialect;
  if (!target?.key || rows.values.length === 0 || (hasReturning && !repliesWithRowid)) return undefined;
  const value = rows.valueAt(repliesWithRowid ? rows.values.length - 1 : 0, target.key);
  return { column: target.key, at: parameters.indexOf(value) };
}

export function withInsertId(
  result: Result,
  { query, parameters }: CompiledQuery,
  { column, at }: NonNullable<Statement['key']>,
  { repliesWithRowid: isSqlite, quote }: AdapterDialect,
  run: RunSql,
): Result | Promise<Result> {
  if (query.kind !== 'InsertQueryNode' || !query.into) return result;
  const resultWith = (id?: bigint | string | null) => ({ ...result, insertId: id ? BigInt(id) : undefined });
  const merges = Boolean(query.onDuplicateKey ?? query.onConflict?.updates);
  const mayConflict = merges || Boolean(query.onConflict ?? query.orAction);
  const source = query.values && unwrap(query.values);
  const isOneRow = source?.kind !== 'ValuesNode' || source.values.length === 1;
  const id = parameters[at];
  if (typeof id !== 'string' || (mayConflict && !isOneRow) || (merges && isSqlite))
    return resultWith(undefined);

  // MySQL reports a value here only for a second, AUTO_INCREMENT column, and callers rely on getting that.
  if (!mayConflict) return resultWith((!isSqlite && result.insertId) || id);
  if (!merges) return resultWith(result.numAffectedRows ? id : undefined);
  const { schema, identifier } = query.into.table;
  return storedIdsOnMysql(
    { table: quote(schema?.name, identifier.name), key: quote(column), sent: [id], conflict: 'merge', run },
    { affectedRows: Number(result.numAffectedRows), insertId: String(result.insertId ?? 0) },
  ).then(([stored]) => resultWith(stored));
}
