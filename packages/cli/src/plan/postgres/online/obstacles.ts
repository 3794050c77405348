// What keeps a table from being widened while it takes writes.
import type { Catalog, Column, Table } from '../../../catalog/model.js';
import { routineLabel } from '../../../doubts/stored-code.js';
import { literal } from '../sql.js';
import { indexesOn, relationOf } from './twin.js';

/** A condition on a row of pg_trigger: an update of a twin alone would run it. */
export const RUNS_ON_ANY_UPDATE = `NOT tgisinternal AND tgtype & 16 <> 0 AND tgattr = '' AND tgenabled <> 'D' AND tgname !~ '^~snowlease_twin_'`;

/** A query for the reasons, each the end of a sentence about the table. The file asks again when it runs. */
export function obstaclesSql(columns: readonly Column[], maxRewriteBytes: number): string {
  const names = columns.map(({ name }) => literal(name)).join(', ');
  return `WITH t AS (SELECT * FROM pg_class WHERE oid = ${relationOf(columns)}), indexes AS (${indexesOn(columns)}),
  own AS (SELECT a.* FROM t JOIN pg_attribute a ON attrelid = t.oid AND attname IN (${names})),
  on_update (object, enabled) AS (
    SELECT format('trigger %I', tgname), tgenabled FROM t JOIN pg_trigger ON tgrelid = t.oid WHERE ${RUNS_ON_ANY_UPDATE})
  SELECT 'it has partitions, or takes part in inheritance' AS obstacle FROM t
    WHERE relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE t.oid IN (inhrelid, inhparent))
  UNION SELECT 'a fill by pages needs PostgreSQL 14' WHERE current_setting('server_version_num')::int < 140000
  UNION SELECT format('%I is a generated column', attname) FROM own WHERE attgenerated <> ''
  UNION SELECT format('the index %I is not valid', relname) FROM indexes WHERE NOT indisvalid
  UNION SELECT format('the constraint %I is deferrable or excludes, so no copy of it can be built meanwhile', relname) FROM indexes
    WHERE indisexclusion OR NOT indimmediate
  UNION SELECT format('the check %I is not validated, so an old row could fail it in the fill', conname)
    FROM t JOIN pg_constraint ON conrelid = t.oid WHERE contype IN ('c', 'n') AND NOT convalidated AND conname !~ '^snowlease_twin_'
  UNION SELECT format('the foreign key %I has a partitioned end, and would be checked under the lock', conname)
    FROM own JOIN pg_constraint ON conrelid = attrelid AND attnum = ANY(conkey) OR confrelid = attrelid AND attnum = ANY(confkey)
    WHERE conparentid = 0 AND contype = 'f' AND EXISTS (SELECT FROM pg_class WHERE oid IN (conrelid, confrelid) AND relkind = 'p')
      AND (SELECT COALESCE(sum(pg_relation_size(relid)), pg_relation_size(conrelid)) FROM pg_partition_tree(conrelid)) > ${maxRewriteBytes}
  UNION SELECT format('the publication %I would send a new column that its subscribers lack', pubname)
    FROM t JOIN pg_publication_tables ON tablename = relname AND quote_ident(schemaname)::regnamespace = relnamespace
  UNION SELECT 'row-level security hides rows from this user' FROM t WHERE row_security_active(t.oid)
  UNION SELECT format('the rule %I would rewrite the fill', rulename) FROM t JOIN pg_rewrite ON ev_class = t.oid AND ev_type = '2' AND ev_enabled <> 'D'
  UNION SELECT format('the %s also fires on replicas, so the fill would run it', object) FROM on_update WHERE enabled <> 'O'`;
}

/** The same for the triggers that only session_replication_role can keep out of the fill. */
export function triggersSql(columns: readonly Column[]): string {
  return `SELECT format('the fill would run the trigger %I, since this user may not set session_replication_role', tgname) AS obstacle
  FROM pg_trigger WHERE tgrelid = ${relationOf(columns)} AND ${RUNS_ON_ANY_UPDATE}`;
}

/** A twin is a new last column, and stays last when it takes the old one's place. */
export function dependsOnColumnOrder({ routines }: Catalog, table: Table): string[] {
  const own = String.raw`(?:[\w"]+\.)?"?${table.name.replace(/[^\p{L}\p{N}_]/gu, '.')}"?`;
  const fills = new RegExp(String.raw`\binsert\s+into\s+${own}\s+(?:values|select|table)\b`, 'iu');
  const copies = new RegExp(
    String.raw`\binsert\s+into\b[^;]*\bselect\s+(?:\w+\.)?\*\s+from\s+${own}(?!\w)`,
    'iu',
  );
  const copiesRow = /\b(?:values\s*\(|select\s)[^;()]*\b(?:new|old)\.\*/i;
  return routines
    .filter(({ kind }) => kind === 'function' || kind === 'procedure' || kind === 'trigger')
    .filter(
      (each) =>
        fills.test(each.source) ||
        copies.test(each.source) ||
        (each.table === table && copiesRow.test(each.source)),
    )
    .map((routine) => `the ${routineLabel(routine)} relies on the order of its columns`);
}
