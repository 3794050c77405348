import { installSql } from '@snowlease/core';
import type { Column } from '../catalog/model.js';
import type { Plan, Settings } from './plan.js';

/** Core's statements that pin the namespace, take a node for the database, and fill these columns. */
export function mintingSql({ catalog, settings }: Plan, keys: readonly Column[]): string[] {
  const { namespace, leaseSchema, layout, excludedNodes, backfillNodes, datacenterId } = settings;
  const columns = keys.map(({ table, name }) => ({
    // As in the rest of the plan, which may be run with another search path.
    schema: table.isVisible && catalog.dialect === 'mysql' ? undefined : table.schema,
    table: table.name,
    column: name,
  }));
  return installSql(catalog.dialect, {
    namespace,
    leaseSchema,
    layout,
    excludedNodes,
    backfillNodes,
    datacenterId,
    columns,
  });
}

/** A column's default as PostgreSQL prints it, since the ORMs compare it with their models' as text. */
export function nextIdCall({ namespace, leaseSchema = 'snowlease' }: Settings): string {
  const parts = [leaseSchema, namespace === 'default' ? 'next_id' : `next_id_${namespace}`];
  return `${parts.map((part) => (/^[a-z_][a-z\d_]*$/.test(part) ? part : `"${part}"`)).join('.')}()`;
}
