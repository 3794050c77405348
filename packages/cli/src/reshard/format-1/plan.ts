// A move of format 1 stored no plan and no receipts: only a hash of its options, which each step was given again.
import { createHash } from 'node:crypto';
import { findColumn, findTable } from '../../catalog/column-name.js';
import type { Table } from '../../catalog/model.js';
import { NUMBER } from '../../cluster/options.js';
import type { Schema } from '../../cluster/schema.js';
import type { Site } from '../../cluster/site.js';
import type { StoredPlan } from '../../cluster/stored-plan.js';
import { usageError } from '../../exit.js';
import { describeLayout } from '../../input/layout.js';

/** Checks a plan from the options against the stored hash, and adapts it to what format 1 did. */
export function format1Plan(plan: StoredPlan, schema: Schema, first: Site, stored: string): StoredPlan {
  if (hashOf(plan, schema, first) !== stored)
    throw usageError('An earlier version began this move with other options. Give the same ones.');
  return {
    ...plan,
    // It placed every row with no owner by its key.
    design: plan.design.map((table) => ({
      ...table,
      placement: table.placement && { ...table.placement, placesOldKeys: true },
    })),
    // It copied no reference table, so what the new shards have there is their own.
    seeded: plan.design.flatMap(({ placement, names }, at) =>
      placement ? [] : names.map((_, shard) => [at, shard] as const),
    ),
  };
}

function hashOf(
  { options, layout, databases, oldDatabases }: StoredPlan,
  schema: Schema,
  { database }: Site,
): string {
  const listed = options.table.map((name) =>
    findTable(schema.tables, { ...name, table: name.table.replaceAll(NUMBER, '0') })!,
  );
  const [parentsFirst, seen] = [new Set<Table>(), new Set<Table>()];
  const visit = (table: Table) => {
    if (!listed.includes(table) || seen.has(table)) return;
    seen.add(table);
    for (const { referenced } of table.foreignKeys) visit(referenced[0]!.table);
    parentsFirst.add(table);
  };
  listed.forEach(visit);

  const placedBy = (table: Table) => {
    const given = (options.by ?? []).flatMap(
      (column) => findColumn([table], { schema: table.schema, table: table.name, column }) ?? [],
    );
    return (given[0] ?? table.columns.find(({ isPrimary }) => isPrimary))?.name;
  };
  const settled = [
    describeLayout(layout),
    oldDatabases * options.tablesPerDatabase,
    databases * options.tablesPerDatabase,
    [...parentsFirst].map((table) => [table.name, database.quote(placedBy(table))]),
  ];
  return createHash('sha256').update(JSON.stringify(settled)).digest('hex');
}
