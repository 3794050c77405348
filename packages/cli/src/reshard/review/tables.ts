// Checks of the tables' definitions.
import { tableLabel } from '../../catalog/model.js';
import { partsOn, type Part } from '../../cluster/cluster.js';
import type { Schema } from '../../cluster/schema.js';
import type { Site } from '../../cluster/site.js';
import type { WriteEvent } from '../guard-body.js';
import { MOVE_PREFIX } from '../guards.js';
import type { Move } from '../move.js';
import { stop, type Finding } from './finding.js';

/** Every shard must have the tables of the plan, which were those of shard 0 when it was made. */
export function unlikeTables(move: Move, site: Site): Finding[] {
  return partsOn(move, site).flatMap((part) => {
    const what = differenceOf(part, move.schemas[site.number]!);
    const than = move.record.state ? 'when the move began. Undo that change, or abort' : 'on shard 0';
    return what ? stop('table', `${part.table.label} has ${what} on shard ${part.shard} than ${than}.`) : [];
  });
}

function differenceOf(part: Part, schema: Schema): string | undefined {
  const { columns, links, key, isKeyUnique } = part.table;
  const table = schema.tableOf(part);
  if (!table) return 'another name';
  const { generated, uniqueKeys } = schema.factsOf(table);
  const same = (a: unknown[], b: unknown[]) => JSON.stringify(a) === JSON.stringify(b);
  const planned = columns.map(({ name, type, isGenerated, isNullable }) => [
    name,
    type,
    isGenerated,
    isNullable,
  ]);
  const present = table.columns.map(({ name, type, isNullable }) => [
    name,
    type,
    generated.includes(name),
    isNullable,
  ]);
  if (!same(planned, present)) return 'other columns';
  if (isKeyUnique && !uniqueKeys.some((each) => each.isPlain && same([...each.columns], [...key])))
    return 'another key';

  const text = (own: readonly string[], parent: { name: string }, referenced: readonly string[]) =>
    JSON.stringify([own, parent.name, referenced]);
  const wanted = links.map((link) =>
    text(link.columns, part.sibling(link.parent).table.names[part.shard]!, link.referenced),
  );
  const declared = schema.relationsOf(table).map((link) => text(link.columns, link.parent, link.referenced));
  return same(wanted.sort(), declared.sort()) ? undefined : 'other foreign keys';
}

export function leftOutTables(move: Move, site: Site): Finding[] {
  const schema = move.schemas[site.number]!;
  const parts = partsOn(move, site);
  const tablesOf = (some: Part[]) => new Set(some.flatMap((part) => schema.tableOf(part) ?? []));
  const [planned, sharded] = [tablesOf(parts), tablesOf(parts.filter(({ table }) => table.placement))];
  const referring = schema.tables
    .filter((table) => !sharded.has(table) && !schema.factsOf(table).isPartition)
    .flatMap((table) => {
      const link = schema.relationsOf(table).find(({ parent }) => sharded.has(parent));
      const message =
        link && `${tableLabel(table)} refers to ${tableLabel(link.parent)}, so its rows must move too.`;
      return message ? stop('table', `${message} Add it with --table.`) : [];
    });
  const heirs = [...planned]
    .flatMap((table) => schema.heirsOf(table).filter((heir) => !planned.has(heir)))
    .map((heir) =>
      stop(
        'table',
        `${tableLabel(heir)} in ${site.label} inherits from a table of the move, but is not in its plan.`,
      ),
    );
  return [...referring, ...heirs];
}

/** The application's triggers that would take the move's own writes for real ones. */
export async function firingTriggers(
  move: Move,
  site: Site,
  writes: readonly WriteEvent[],
): Promise<Finding[]> {
  const schema = move.schemas[site.number]!;
  const isOld = move.old.includes(site);
  const written = partsOn(move, site)
    .filter(({ table }) => table.placement || !isOld)
    .flatMap((part) => schema.tableOf(part) ?? [])
    .flatMap((table) => schema.withPartitions(table));
  return (await move.dialect.triggers(site, schema)).flatMap((trigger) => {
    const isWritten = written.some(
      (table) => table.name === trigger.table && table.schema === trigger.schema,
    );
    const event = trigger.events.find((each) => writes.includes(each));
    if (!isWritten || !event || !trigger.runsInMove || (isOld && trigger.name.startsWith(MOVE_PREFIX)))
      return [];
    const advice = trigger.name.startsWith(MOVE_PREFIX)
      ? 'It came from a database that was in a move. Drop it.'
      : move.dialect.triggerAdvice;
    return stop(
      'trigger',
      `The trigger ${trigger.name} on ${trigger.table} in ${site.label} would run for the move's own ${event.toLowerCase()}s. ${advice}`,
    );
  });
}
