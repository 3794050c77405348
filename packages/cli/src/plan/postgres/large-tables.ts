// What keeps the widening from holding its locks while it reads or rewrites a large table.
import type { Column, ForeignKey, Table } from '../../catalog/model.js';
import { References } from '../../catalog/references.js';
import type { Database } from '../../database/database.js';
import { foreignKeysInTheWay, type Plan } from '../plan.js';
import { block, columnList, stopIfAny } from './sql.js';

/** The tables that are too large, each with its partitions and child tables, since those change with it. */
export function largeTables(plan: Plan, own: ReadonlyMap<Table, readonly Column[]>): Set<Table> {
  const references = new References(plan.catalog);
  const bytes = (column: Column) =>
    [...references.heirsOf(column)].reduce((sum, { table }) => sum + table.bytes, 0);
  return new Set(
    [...own.keys()].filter((table) => bytes(own.get(table)![0]!) > plan.settings.maxRewriteBytes),
  );
}

/** A query for the relations in which any of these columns is not yet a BIGINT. */
export function stillNarrow(columns: readonly Column[]): string {
  return `SELECT DISTINCT relation FROM ${columnList(columns)} AS planned (relation, name)
    JOIN pg_attribute ON attrelid = relation AND attname = name
  WHERE atttypid NOT IN ('int8'::regtype, 'int8[]'::regtype)`;
}

/** The sizes are taken again when the file runs, since the plan may come from a copy that is smaller or larger. */
export function sizeCheck(plan: Plan, columns: readonly Column[]): string {
  const query = `WITH RECURSIVE family (root, member) AS (
    SELECT relation, relation::oid FROM (${stillNarrow(columns)}) narrow
    UNION SELECT root, inhrelid FROM family JOIN pg_inherits ON inhparent = member
  )
  SELECT root::text FROM family GROUP BY root
  HAVING sum(pg_total_relation_size(member)) > ${plan.settings.maxRewriteBytes}`;
  return stopIfAny(
    query,
    'Too large to rewrite under a lock: %. Plan on this database, and see "Large tables" in PLAN.md.',
  );
}

/**
 * A change of type at either end checks a foreign key against every row, under the lock. These are the keys of large
 * tables whose check can wait until the lock is gone. A partitioned table's cannot.
 */
export async function readDeferredKeys(database: Database, plan: Plan): Promise<ForeignKey[]> {
  const deferred: ForeignKey[] = [];
  for (const key of foreignKeysInTheWay(plan).filter(
    ({ table }) => table.bytes > plan.settings.maxRewriteBytes,
  )) {
    const rows = await database.select(
      `SELECT FROM ${constraints([key])} JOIN pg_class c ON c.oid IN (conrelid, confrelid)
       WHERE convalidated AND conparentid = 0 HAVING bool_and(relkind = 'r')`,
    );
    if (rows.length > 0) deferred.push(key);
  }
  return deferred;
}

/** NOT VALID skips the old rows. New ones are still checked, and actions still run. */
export function deferChecks(keys: readonly ForeignKey[]): string {
  return block(`DECLARE deferred record;
BEGIN
  FOR deferred IN SELECT relation, name, pg_get_constraintdef(oid) AS definition, obj_description(oid, 'pg_constraint') AS comment
  FROM ${constraints(keys)} WHERE convalidated LOOP
    EXECUTE format('ALTER TABLE %1$s DROP CONSTRAINT %2$I, ADD CONSTRAINT %2$I %3$s NOT VALID; COMMENT ON CONSTRAINT %2$I ON %1$s IS %4$L',
      deferred.relation, deferred.name, deferred.definition, deferred.comment);
  END LOOP;
END`);
}

function constraints(keys: readonly ForeignKey[]): string {
  return `${columnList(keys)} AS planned (relation, name) JOIN pg_constraint ON conrelid = relation AND conname = name`;
}
