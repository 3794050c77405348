import { tableLabel, type Column, type ForeignKey, type Table } from '../../catalog/model.js';
import type { Plan } from '../plan.js';
import type { Definitions } from '../../catalog/mysql-definitions.js';
import { anyColumn, IS_NARROW, isTable, literal, schemaOf, stopIf } from './sql.js';

/**
 * The widening writes each column and foreign key out as it was at the planning, which would silently undo a later
 * change. A new foreign key would stop it midway, with the others off. So these run before anything is dropped.
 */
export function driftChecks(plan: Plan, keys: readonly ForeignKey[], definitions: Definitions): string[] {
  const columns = [...plan.narrow.values()].flat();
  if (columns.length === 0) return [];
  const again = 'Plan again on this database.';
  return [
    ...stopIf(hasOtherKey(columns, keys), `A foreign key of these columns is not in the plan. ${again}`),
    ...keys.flatMap((key) =>
      stopIf(hasOtherActions(key, definitions), `${key.name} has other actions than in the plan. ${again}`),
    ),
    ...[...plan.narrow].flatMap(([table, own]) =>
      stopIf(
        own.map(differs).join('\n  OR '),
        `A column of ${tableLabel(table)} is not as planned. ${again}`,
      ),
    ),
  ];
}

function hasOtherKey(columns: readonly Column[], keys: readonly ForeignKey[]): string {
  const rows = (items: readonly { table: Table; name: string }[]) =>
    items
      .map(({ table, name }) => `(${schemaOf(table)}, ${literal(table.name)}, ${literal(name)})`)
      .join(',\n    ');
  const unplanned = `\n  AND (table_schema, table_name, constraint_name) NOT IN (\n    ${rows(keys)})`;
  return `EXISTS (SELECT 1 FROM information_schema.key_column_usage WHERE referenced_table_name IS NOT NULL
  AND ((table_schema, table_name, column_name) IN (
    ${rows(columns)})
  OR (referenced_table_schema, referenced_table_name, referenced_column_name) IN (
    ${rows(columns)}))${keys.length > 0 ? unplanned : ''})`;
}

function hasOtherActions(key: ForeignKey, definitions: Definitions): string {
  const changes = (['UPDATE', 'DELETE'] as const).map((event) => {
    const action = definitions.action(key, event);
    // The servers print these two, which mean the same, in each other's place.
    return `${event}_RULE NOT IN (${action ? literal(action) : "'RESTRICT', 'NO ACTION'"})`;
  });
  return `EXISTS (SELECT 1 FROM information_schema.referential_constraints
  WHERE ${isTable(key.table, 'constraint_schema')} AND constraint_name = ${literal(key.name)}
    AND (${changes.join(' OR ')}))`;
}

function differs(column: Column): string {
  const planned = [
    `is_nullable = '${column.isNullable ? 'YES' : 'NO'}'`,
    `NULLIF(column_default, 'NULL') <=> ${column.default === undefined ? 'NULL' : literal(column.default)}`,
    `column_type ${column.type.includes('unsigned') ? '' : 'NOT '}LIKE '%unsigned%'`,
    `extra ${column.counter === 'auto_increment' ? '' : 'NOT '}LIKE '%auto_increment%'`,
  ];
  return anyColumn([column], `${IS_NARROW}\n    AND NOT (${planned.join(' AND ')})`);
}
