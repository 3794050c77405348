// The option `columns`, for entities that the application cannot edit. It changes one data source's metadata alone.
import { SnowleaseError } from '@snowlease/core';
import { findIdColumns, isPlain, refuseUnknownOptions } from '@snowlease/core/adapter/internal';
import type { DataSource, EntityMetadata } from 'typeorm';
import { snowflakeColumn, snowflakeReference, type SnowflakeColumnOptions } from '../columns.js';
import { foreignKeysOf, nameOf, type Column } from '../model.js';

/** By `Entity.property`. The entity may be a class that others extend. An object is `'filled'` with options. */
export type NamedColumns = Record<
  string,
  'filled' | 'reference' | Pick<SnowflakeColumnOptions, 'shardFrom' | 'databaseMints'>
>;

type Marks = Map<string, Column['transformer']>;

const invalid = (problem: string) => new SnowleaseError('INVALID_OPTION', `columns ${problem}.`);

/** Checks the option, and gives the transformer that marks each column. */
export function marksFor(columns: NamedColumns = {}): Marks {
  if (!isPlain(columns)) throw invalid("must map names to kinds, as { 'Order.id': 'filled' } does");
  const definitionOf = (name: string, kind: NamedColumns[string]) => {
    if (kind === 'reference') return snowflakeReference();
    if (kind === 'filled') return snowflakeColumn();
    if (!isPlain(kind)) throw invalid(`needs 'filled', 'reference' or an object for ${name}`);
    refuseUnknownOptions(kind, ['shardFrom', 'databaseMints']);
    return snowflakeColumn(kind);
  };
  return new Map(Object.entries(columns).map(([name, kind]) => [name, definitionOf(name, kind).transformer]));
}

/** Makes each named column what its decorator would have made it, and each column that refers to one a BIGINT. */
export function markNamedColumns({ entityMetadatas: entities, driver }: DataSource, marks: Marks): void {
  const unused = new Set(marks.keys());
  const named = new Map<Column, Column['transformer']>();
  for (const entity of entities) {
    for (const column of entity.columns) {
      const names = classesOf(entity).map((name) => `${name}.${column.propertyPath}`);
      for (const name of names) unused.delete(name);
      const nearest = names.find((name) => marks.has(name));
      if (nearest !== undefined) named.set(column, marks.get(nearest));
    }
  }
  if (unused.size > 0) throw invalid(`names ${[...unused].join(', ')}, but no entity has such a column`);

  for (const [column, mark] of named) {
    if (
      column.transformer ||
      !/^(?:tiny|small|medium|big)?int(?:eger)?$/.test(driver.normalizeType(column))
    ) {
      throw invalid(`names ${nameOf(column)}, which must be an integer column with no transformer or mark`);
    }
    Object.assign(column, { transformer: mark, isGenerated: false, generationStrategy: undefined });
  }
  for (const column of findIdColumns(named.keys(), foreignKeysOf(entities))) column.type = 'bigint';
  for (const entity of entities) {
    entity.generatedColumns = entity.generatedColumns.filter((column) => !named.has(column));
  }
}

/** The entity's own name, and then those of the classes that it extends. */
const classesOf = ({ name, inheritanceTree }: EntityMetadata) => [
  name,
  ...inheritanceTree.map((each) => each.name),
];
