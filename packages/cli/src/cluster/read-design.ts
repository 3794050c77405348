// Works the design out from the first shard's schema, and finds the same tables on the others.
import { findColumn, findTable, type TableName } from '../catalog/column-name.js';
import { tableLabel, type Table } from '../catalog/model.js';
import { usageError } from '../exit.js';
import { fieldOf, isRequired, type Design, type Field, type Link, type Placement } from './design.js';
import { NUMBER, type TableOptions } from './options.js';
import { placeTables } from './owners.js';
import { ancestorOf, type Schema } from './schema.js';

/** `schemas` has one for each database. */
export function designOf(schemas: readonly Schema[], options: TableOptions): Design {
  const { table: patterns, tablesPerDatabase } = options;
  const schema = schemas[0]!;

  const onEveryShard = (pattern: TableName) =>
    Array.from({ length: schemas.length * tablesPerDatabase }, (_, shard) => {
      const at = Math.floor(shard / tablesPerDatabase);
      const name = pattern.table.replaceAll(NUMBER, String(shard % tablesPerDatabase));
      const table = findTable(schemas[at]!.tables, { ...pattern, table: name });
      if (table) return table;
      throw usageError(`Database ${at + 1} has no table "${name}", or this user cannot see it.`);
    });
  const listed = patterns.map(onEveryShard);
  const { sharded, all } = tablesNeeded(
    schema,
    listed.map(([first]) => first!),
    tablesPerDatabase,
  );
  const found = all.map(
    (table, at) =>
      listed[at] ?? onEveryShard({ schema: table.isVisible ? undefined : table.schema, table: table.name }),
  );

  const shapes = all.map((table) => ({
    columns: fieldsOf(schema, table),
    links: schema.relationsOf(table).map((link): Link => ({ ...link, parent: all.indexOf(link.parent) })),
  }));
  const given = ownerColumns(sharded, options.by ?? []);
  const placements = placeTables(
    given.map((by, at) => {
      const { columns, links } = shapes[at]!;
      return { columns, by, links: links.filter(({ parent }) => parent < sharded.length) };
    }),
  );
  return all.map((table, at) => ({
    label: patterns[at]?.table ?? tableLabel(table),
    names: found[at]!.map((each) => ({ schema: each.schema, name: each.name })),
    placement: placements[at],
    isInherited: schema.heirsOf(table).length > 0,
    ...shapes[at]!,
    ...keyOf(schema, table, shapes[at]!, placements[at]),
  }));
}

/** `sharded` adds the tables that inherit from the listed ones. `all` adds those that they refer to, at any depth. */
function tablesNeeded(schema: Schema, listed: readonly Table[], tablesPerDatabase: number) {
  const tables = new Set(listed);
  if (tables.size < listed.length) throw usageError('One table is given twice.');
  for (const table of tables) {
    if (schema.factsOf(table).isPartition)
      throw usageError(`${tableLabel(table)} is a partition. Give its parent to --table in its place.`);
    for (const heir of schema.heirsOf(table)) {
      if (tablesPerDatabase > 1)
        throw usageError(
          `${tableLabel(heir)} inherits from a table with ${NUMBER}, so no name finds it on each shard.`,
        );
      tables.add(heir);
    }
  }
  const sharded = [...tables];
  for (const table of tables) {
    for (const { parent } of schema.relationsOf(table)) tables.add(parent);
    for (const heir of schema.heirsOf(table)) tables.add(heir);
  }
  return { sharded, all: [...tables] };
}

function fieldsOf(schema: Schema, table: Table): Field[] {
  const { generated } = schema.factsOf(table);
  return table.columns.map(({ name, type, width, isNullable }) => ({
    name,
    type,
    isNullable,
    isInteger: width !== 'other' && !type.endsWith(']'),
    isGenerated: generated.includes(name),
  }));
}

/** For each table, the first of the `--by` columns that it has. */
function ownerColumns(tables: readonly Table[], by: readonly string[]): (string | undefined)[] {
  const unused = new Set(by);
  const columns = tables.map((table) => {
    const named = (column: string) =>
      findColumn([table], { schema: table.schema, table: table.name, column });
    const option = by.find(named);
    if (option === undefined) return undefined;
    unused.delete(option);
    return named(option)!.name;
  });
  for (const column of unused)
    throw usageError(`No table is placed by "${column}". Check the spelling of --by.`);
  return columns;
}

function keyOf(
  schema: Schema,
  table: Table,
  shape: { columns: Field[]; links: Link[] },
  placement: Placement | undefined,
) {
  const refuse = (need: string) => usageError(`${tableLabel(table)} needs ${need}.`);
  const areIntegers = (columns: readonly string[]) => columns.every((name) => fieldOf(shape, name).isInteger);
  const uniqueIn = (each: Table) => {
    const keys = schema.factsOf(each).uniqueKeys;
    const usable = keys.find(({ isPlain, columns }) => isPlain && isRequired(shape, columns));
    return (keys.find(({ isPrimary }) => isPrimary) ?? usable)?.columns;
  };
  const own = uniqueIn(table);
  // An ancestor's key finds an heir's rows too, though nothing keeps it unique there.
  let unique = own;
  for (let above = ancestorOf(table); above && !unique; above = ancestorOf(above)) unique = uniqueIn(above);
  const id = unique?.length === 1 && areIntegers(unique) ? unique[0] : undefined;

  const owner = placement?.by === undefined ? placement?.owners[0]?.columns : [placement.by];
  if (placement?.by !== undefined && !areIntegers([placement.by]))
    throw refuse('an integer as its --by column');
  if (placement && !owner && id === undefined)
    throw refuse('an integer as its primary key, a foreign key to another --table, or a --by column');
  if (unique) return { key: unique, isKeyUnique: own !== undefined, id };
  // Rows with no owner would have no key either. That is safe only if they refer to nothing, and so can stay.
  const hasOtherLinks = shape.links.some(({ columns }) => columns.join() !== owner?.join());
  if (owner && areIntegers(owner) && (isRequired(shape, owner) || !hasOtherLinks))
    return { key: owner, isKeyUnique: false };
  throw refuse('a primary key, by which its rows can be found');
}
