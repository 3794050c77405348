import type { Database } from '../../database/database.js';
import { groupBy } from '../model.js';
import { LOWEST, type Range, type RangedTable } from './ranges.js';

// Of this database alone, since MariaDB opens every table that the query could cover.
const PARTITIONS = `
  SELECT DISTINCT p.table_schema AS db, p.table_name AS name, c.column_name AS col, partition_name AS part,
    partition_ordinal_position AS position, partition_description AS bound
  FROM information_schema.partitions p
  JOIN information_schema.columns c ON c.table_schema = DATABASE() AND c.table_name = p.table_name
    AND c.data_type = 'bigint' AND partition_expression IN (c.column_name, CONCAT('\`', c.column_name, '\`'))
  WHERE p.table_schema = DATABASE() AND partition_method IN ('RANGE', 'RANGE COLUMNS')
  ORDER BY name, position`;

export async function readMysqlPartitions(database: Database): Promise<RangedTable[]> {
  return [...groupBy(await database.select(PARTITIONS), ({ name }) => name).values()].map((rows) => {
    const partitions: Range[] = [];
    for (const { part, bound } of rows.filter((row) => row.bound !== 'MAXVALUE')) {
      partitions.push({
        name: String(part),
        from: partitions.at(-1)?.to ?? LOWEST,
        to: BigInt(String(bound)),
      });
    }
    const { db, name, col } = rows[0]!;
    const catchAll = rows.find(({ bound }) => bound === 'MAXVALUE')?.part as string | undefined;
    return {
      schema: String(db),
      name: String(name),
      isVisible: true,
      column: String(col),
      partitions,
      catchAll,
    };
  });
}
