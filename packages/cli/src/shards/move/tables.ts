import { tableLabel, type Table } from '../../catalog/model.js';
import { usageError } from '../../exit.js';
import type { Cluster, Part, ShardedTable } from '../cluster.js';

export interface MovedTable extends ShardedTable {
  /** All but the generated ones. */
  readonly columns: readonly string[];
}

/** The tables, parents first. Refuses a set that cannot be moved without loss. */
export async function movedTables({ tables, allTables }: Cluster): Promise<MovedTable[]> {
  const sharded = new Map(tables.flatMap((each) => each.parts.map(({ table }) => [table, each] as const)));
  const parentsOf = ({ foreignKeys }: Table) =>
    foreignKeys.flatMap(({ referenced }) => referenced[0]?.table ?? []);
  for (const table of allTables) {
    const isPartition = table.columns.some(({ inheritsFrom }) => inheritsFrom.length > 0);
    const parent =
      sharded.has(table) || isPartition ? undefined : parentsOf(table).find((each) => sharded.has(each));
    if (parent) {
      throw usageError(
        `${tableLabel(table)} refers to ${tableLabel(parent)}, so its rows must move too. Add it with --table.`,
      );
    }
  }

  const [ordered, seen] = [new Set<ShardedTable>(), new Set<ShardedTable>()];
  const visit = (each: ShardedTable | undefined) => {
    if (!each || seen.has(each)) return;
    seen.add(each);
    for (const parent of parentsOf(each.parts[0]!.table)) visit(sharded.get(parent));
    ordered.add(each);
  };
  tables.forEach(visit);

  const moved: MovedTable[] = [];
  for (const each of ordered) {
    const shapeOf = ({ table }: Part) => table.columns.map(({ name, type }) => `${name} ${type}`).join();
    const other = each.parts.find((part) => shapeOf(part) !== shapeOf(each.parts[0]!));
    if (other)
      throw usageError(
        `${each.label} has other columns on shard ${other.shard} than on shard 0, or in another order.`,
      );
    moved.push({ ...each, columns: await insertableColumns(each.parts[0]!) });
  }
  return moved;
}

async function insertableColumns({ database, table }: Part): Promise<string[]> {
  const generated = await database.select(
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_schema = ? AND table_name = ? AND generation_expression <> ''`,
    [table.schema, table.name],
  );
  return table.columns.map(({ name }) => name).filter((name) => !generated.some((row) => row.name === name));
}
