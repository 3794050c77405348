import type { Row } from '../objects.js';
import type { QueryScope } from './scope.js';

/**
 * The assignments of an upsert's update, changed so that the row that is met keeps its ID. `updates` names the columns
 * that take the proposed values, or gives values for them. `into` is the table's name or alias, and `sqlWith` makes SQL
 * from a text in which `??` stands for a column.
 *
 * @example
 * const tables = new ListedTables(['orders'], { dialect: dialects.postgres, storedName: String, isSql: () => false });
 * const scope = new QueryScope(tables, [{ name: 'orders' }]);
 * assignmentsKeepingKey(scope, 'orders', ['id', 'label'], (sql, column) => db.raw(sql, [column])); // label alone
 */
export function assignmentsKeepingKey(
  { tables, target }: QueryScope,
  into: string,
  updates: readonly string[] | Row,
  sqlWith: (sql: string, column: string) => unknown,
): Row {
  const { dialect } = tables;
  const key = target!.key!;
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
