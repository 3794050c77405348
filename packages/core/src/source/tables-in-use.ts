// The lease tables from which this process's adapters lease.
import { processWide } from './shared.js';
import { warn } from './system.js';

const tablesInUse = () => processWide<{ readonly namespace: string; users: number }>('tables.v1');

export const countTablesInUse = (): number => tablesInUse().size;

/** Notes a lease table as in use, with a warning if it is this namespace's second. Returns what undoes that. */
export function enterTable(identity: string, namespace: string): () => void {
  const tables = tablesInUse();
  const table = tables.get(identity) ?? { namespace, users: 0 };
  const others = [...tables.values()].filter((other) => other.namespace === namespace);
  if (table.users === 0 && others.length === 1) warnOfTwoTables(namespace);
  tables.set(identity, table);
  table.users++;
  let hasLeft = false;
  return () => {
    if (!hasLeft && --table.users === 0) tables.delete(identity);
    hasLeft = true;
  };
}

export function warnOfTwoTables(namespace: string): void {
  warn(
    `This process leases namespace "${namespace}" from two lease tables. They grant the same nodes, so their ` +
      'IDs can be equal. If the IDs ever meet, open one source with openSnowflake() and pass it to each ' +
      'adapter as `ids`. If not, give each database a namespace of its own.',
    'twoLeaseTables',
  );
}
