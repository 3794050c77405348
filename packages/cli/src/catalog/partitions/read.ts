import { openPartitionsSql } from '@snowlease/core/internal';
import type { Database } from '../../database/database.js';
import { groupBy } from '../model.js';
import { readMysqlPartitions } from './mysql.js';
import { readPostgresPartitions } from './postgres.js';
import type { RangedTable } from './ranges.js';

export function readRangedTables(database: Database): Promise<RangedTable[]> {
  return { postgres: readPostgresPartitions, mysql: readMysqlPartitions }[database.dialect](database);
}

/** The partitions that let someone do what their parent does not, each with the statements that close it. */
export async function readOpenPartitions(
  database: Database,
  { schema, name }: RangedTable,
): Promise<Map<string, string[]>> {
  // MySQL's partitions are no tables, and have no grants of their own.
  if (database.dialect === 'mysql') return new Map();
  const rows = await database.select(openPartitionsSql(database.quote(schema, name)));
  const byPartition = groupBy(rows, (row) => String(row.name));
  return new Map(
    [...byPartition].map(([partition, own]) => [partition, own.map(({ repair }) => String(repair))]),
  );
}
