import {
  PendingId,
  storedIdsOnMysql,
  type AdapterDialect,
  type Row,
  type RunSql,
} from '@snowlease/core/adapter';
import type { QueryResult } from 'kysely';
import type { Statement } from './context.js';

/** The stored ID of the first row on MySQL and of the last on SQLite, as each gives for a key that it numbers itself. */
export async function insertIdOf(
  { node, rows }: NonNullable<Statement['insert']>,
  [compiled, filled]: (readonly unknown[])[],
  result: QueryResult<Row>,
  { run, dialect }: { run: RunSql; dialect: AdapterDialect },
): Promise<bigint | undefined> {
  const merges = Boolean(node.onDuplicateKey ?? node.onConflict?.updates);
  const mayConflict = merges || Boolean(node.onConflict ?? node.orAction);
  const isMysql = !dialect.repliesWithRowid;
  const key = rows.valueAt(isMysql ? 0 : rows.values.length - 1, rows.key!);
  const sent = key instanceof PendingId ? filled![compiled!.indexOf(key)] : key;
  if (typeof sent !== 'string') return undefined;
  // MySQL reports a value here only for a second, AUTO_INCREMENT column, and callers rely on getting that.
  if (!mayConflict) return (isMysql && result.insertId) || BigInt(sent);
  if (rows.values.length > 1 || (merges && !isMysql)) return undefined;
  if (!merges) return result.numAffectedRows ? BigInt(sent) : undefined;

  const { schema, identifier } = node.into!.table;
  const [stored] = await storedIdsOnMysql(
    { schema: schema?.name, table: identifier.name, key: rows.key!, sent: [sent], conflict: 'merge', run },
    { affectedRows: Number(result.numAffectedRows), insertId: String(result.insertId ?? 0) },
  );
  return stored ? BigInt(stored) : undefined;
}
