import type { Database } from '../../database/database.js';
import { groupBy } from '../model.js';
import { HIGHEST, LOWEST, type RangedTable } from './ranges.js';

const PARTITIONS = `
  SELECT parent.oid::text AS id, nspname AS schema, parent.relname AS name, pg_table_is_visible(parent.oid) AS visible,
    attname AS column, child.relname AS partition, pg_get_expr(child.relpartbound, child.oid) AS bounds
  FROM pg_partitioned_table
  JOIN pg_class parent ON parent.oid = partrelid
  JOIN pg_namespace ON pg_namespace.oid = parent.relnamespace
  JOIN pg_attribute ON attrelid = partrelid AND attnum = partattrs[0] AND atttypid = 'bigint'::regtype
  LEFT JOIN pg_inherits ON inhparent = partrelid
  LEFT JOIN pg_class child ON child.oid = inhrelid
  WHERE partstrat = 'r' AND partnatts = 1`;

const BOUNDS = /^FOR VALUES FROM \('?(.*?)'?\) TO \('?(.*?)'?\)$/;
const boundOf = (text: string) => ({ MINVALUE: LOWEST, MAXVALUE: HIGHEST })[text] ?? BigInt(text);

export async function readPostgresPartitions(database: Database): Promise<RangedTable[]> {
  return [...groupBy(await database.select(PARTITIONS), ({ id }) => id).values()].map((rows) => {
    const { schema, name, visible, column } = rows[0]!;
    const partitions = rows.flatMap(({ partition, bounds }) => {
      const [, from, to] = BOUNDS.exec(String(bounds)) ?? [];
      return from && to ? { name: String(partition), from: boundOf(from), to: boundOf(to) } : [];
    });
    return {
      schema: String(schema),
      name: String(name),
      isVisible: visible === true,
      column: String(column),
      partitions: partitions.sort((a, b) => (a.from < b.from ? -1 : 1)),
      catchAll: rows.find(({ bounds }) => bounds === 'DEFAULT')?.partition as string | undefined,
    };
  });
}
