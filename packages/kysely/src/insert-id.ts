// A result's `insertId`: the stored ID of the first row on MySQL and of the last on SQLite, as each gives for a key
// that it numbers itself.
import { storedIdsOnMysql } from '@snowlease/core/adapter';
import type { AdapterDialect, NewRows, Row, RunSql } from '@snowlease/core/adapter';
import type { CompiledQuery, InsertQueryNode, QueryResult, ValuesNode } from 'kysely';
import type { Statement } from './context.js';

type Result = QueryResult<Row>;

/** Undefined where the database reports no `insertId`, or the table has no key of ours. */
export function reportedKey(
  rows: NewRows,
  parameters: readonly unknown[],
  { hasReturning, repliesWithRowid }: AdapterDialect,
): Statement['key'] {
  if (rows.key === undefined || rows.values.length === 0 || (hasReturning && !repliesWithRowid))
    return undefined;
  const value = rows.valueAt(repliesWithRowid ? rows.values.length - 1 : 0, rows.key);
  return { column: rows.key, at: parameters.indexOf(value) };
}

/**
 * Gives the function that puts `insertId` into the statement's result. Call this once the statement is sent, so that
 * its work is done while the server does its own.
 */
export function insertIdSetter(
  { column, at }: NonNullable<Statement['key']>,
  { query, parameters }: CompiledQuery,
  { run, dialect }: { run: RunSql; dialect: AdapterDialect },
): (result: Result) => Result | Promise<Result> {
  const node = query as InsertQueryNode;
  const merges = Boolean(node.onDuplicateKey ?? node.onConflict?.updates);
  const mayConflict = merges || Boolean(node.onConflict ?? node.orAction);
  const isMysql = !dialect.repliesWithRowid;
  const id = parameters[at];
  const isOneRow = ((node.values as ValuesNode | undefined)?.values.length ?? 1) === 1;
  const isUnknown = typeof id !== 'string' || (mayConflict && !isOneRow) || (merges && !isMysql);
  if (isUnknown) return (result) => withInsertId(result, undefined);

  const sentId = BigInt(id);
  // MySQL reports a value here only for a second, AUTO_INCREMENT column, and callers rely on getting that.
  if (!mayConflict) return (result) => withInsertId(result, (isMysql && result.insertId) || sentId);
  if (!merges) return (result) => withInsertId(result, result.numAffectedRows ? sentId : undefined);
  return async (result) => {
    const { schema, identifier } = node.into!.table;
    const [stored] = await storedIdsOnMysql(
      { schema: schema?.name, table: identifier.name, key: column, sent: [id], conflict: 'merge', run },
      { affectedRows: Number(result.numAffectedRows), insertId: String(result.insertId ?? 0) },
    );
    return withInsertId(result, stored ? BigInt(stored) : undefined);
  };
}

const withInsertId = (result: Result, insertId: bigint | undefined) => ({ ...result, insertId }) as Result;
