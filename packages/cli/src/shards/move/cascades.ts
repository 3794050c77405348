// On MySQL a foreign key's cascade fires no trigger, so the rows that it removes or changes are not in the log. They
// are found on the new shard instead, which still has them as they were.
import { keyIn, type Part } from '../cluster.js';
import type { MovedTable } from './tables.js';

export const PAGE = 1000;

/** Adds to `found` every row on the shard of `parent` that refers to these keys, directly or through other rows. */
export async function findDependents(
  tables: readonly MovedTable[],
  parent: Part,
  keys: readonly bigint[],
  found: Map<Part, Set<bigint>>,
): Promise<void> {
  const { database } = parent;
  for (const child of tables.map(({ parts }) => parts[parent.shard]!)) {
    for (const { columns, referenced } of child.table.foreignKeys) {
      if (referenced[0]?.table !== parent.table) continue;
      const joined = columns.map(
        ({ name }, at) => `c.${database.quote(name)} = p.${database.quote(referenced[at]!.name)}`,
      );
      const rows = await database.run(
        `SELECT DISTINCT CONCAT(c.${child.key}) AS text FROM ${child.name} c JOIN ${parent.name} p ON ${joined.join(' AND ')}
         WHERE p.${keyIn(parent, keys)}`,
      );
      const known = found.get(child) ?? found.set(child, new Set()).get(child)!;
      const fresh = rows.map(({ text }) => BigInt(text as string)).filter((key) => !known.has(key));
      for (const key of fresh) known.add(key);
      for (const page of inPages(fresh)) await findDependents(tables, child, page, found);
    }
  }
}

export function* inPages(keys: readonly bigint[]): Generator<bigint[]> {
  for (let at = 0; at < keys.length; at += PAGE) yield keys.slice(at, at + PAGE);
}
