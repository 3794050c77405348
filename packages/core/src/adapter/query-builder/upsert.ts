import type { ListedTables } from './tables.js';

/**
 * The assignments of an upsert's update, changed so that the existing row that conflicts keeps its ID. `updates`
 * names the columns that take the proposed values, or gives values for them. `into` is the table's name or alias, and
 * `sqlWith` makes SQL from a text in which `??` stands for a column.
 */
export function assignmentsKeepingKey<Value>(
  tables: ListedTables,
  { into, key }: { into: string; key: string },
  updates: string[] | Record<string, Value>,
  sqlWith: (sql: string, column: string) => Value,
): Record<string, Value> {
  const { dialect } = tables;
  const bare = (column: string) => column.slice(column.lastIndexOf('.') + 1);
  const assignments = Array.isArray(updates)
    ? updates.map(bare).map((column) => [column, sqlWith(dialect.proposedValue('??'), column)] as const)
    : Object.entries(updates);
  const kept = assignments.filter(
    ([column, value]) => value !== undefined && tables.normalise(column) !== tables.normalise(key),
  );
  // This assignment changes nothing. It makes the reply tell the ID, or gives the update something to set.
  if (!dialect.hasReturning || kept.length === 0)
    kept.push([key, sqlWith(dialect.keptKey('??'), `${into}.${key}`)]);
  return Object.fromEntries(kept);
}
