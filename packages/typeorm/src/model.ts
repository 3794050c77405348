import { SnowleaseError } from '@snowlease/core';
import { findIdColumns, memoize } from '@snowlease/core/adapter/internal';
import type { EntityMetadata } from 'typeorm';
import { markOf, type Mark } from './columns.js';

export type Column = EntityMetadata['columns'][number];

export interface FilledColumn {
  readonly column: Column;
  readonly shardFrom: Column | undefined;
  /** The ID that an insert has left in each of the application's objects that came without one. */
  readonly writtenBack: WeakMap<object, unknown>;
}

/** What the adapter needs to know of an entity, worked out once. */
export interface Model {
  /** Marked columns, and those that refer to one. */
  readonly ids: readonly Column[];
  readonly filled: readonly FilledColumn[];
  /** The columns that TypeORM reads back after an insert. */
  readonly computed: readonly Column[];
}

const marks = new WeakMap<Column, Mark>();

/** Finds the marked columns and the foreign keys to them. Returns their labels, by table path and database name. */
export function markColumns(entities: readonly EntityMetadata[]): Map<string, Map<string, string>> {
  const columns = entities.flatMap((entity) => entity.columns);
  for (const column of columns) {
    const mark = markOf(column.transformer);
    if (!mark) continue;
    marks.set(column, mark);
    // With a transformer on the key, TypeORM turns each list of IDs into a chain of ORs, in quadratic time.
    column.transformer = undefined;
  }
  const foreignKeys = foreignKeysOf(entities).filter(([column]) => !column.transformer);
  for (const column of findIdColumns(columns.filter(isIdColumn), foreignKeys)) {
    if (!isIdColumn(column)) marks.set(column, { filled: false });
  }

  const tables = new Map<string, Map<string, string>>();
  const labelOf = (column: Column) => nameOf(column) + (column.isArray ? '[]' : '');
  for (const entity of entities) {
    // The entities of single-table inheritance share a path.
    const ids = modelOf(entity).ids.map((column) => [column.databaseName, labelOf(column)] as const);
    tables.set(entity.tablePath, new Map([...(tables.get(entity.tablePath) ?? []), ...ids]));
  }
  return tables;
}

/** Pairs of a column and the one that it refers to. */
export function foreignKeysOf(entities: readonly EntityMetadata[]) {
  return entities
    .flatMap((entity) => entity.foreignKeys)
    .flatMap((key) => key.columns.map((column, index) => [column, key.referencedColumns[index]] as const))
    .concat(entities.flatMap((entity) => entity.columns).map((column) => [column, column.referencedColumn]));
}

export function isIdColumn(column: Column): boolean {
  return marks.has(column);
}

export function isFilled(column: Column): boolean {
  return marks.get(column)?.filled ?? false;
}

export function databaseMintsOf(column: Column): Mark['databaseMints'] {
  return marks.get(column)?.databaseMints;
}

export function nameOf(column: Column): string {
  return `${column.entityMetadata.name}.${column.propertyPath}`;
}

export const modelOf = memoize(describe);

function describe(entity: EntityMetadata): Model {
  const ids = entity.columns.filter(isIdColumn);
  // The parent in single-table inheritance lists its children's columns too.
  const ofChild = (column: Column) =>
    entity.childEntityMetadatas.some(({ target }) => target === column.target);
  const filled = ids
    .filter((column) => isFilled(column) && !ofChild(column))
    .map((column) => ({ column, shardFrom: shardSource(entity, column), writtenBack: new WeakMap() }));
  return { ids, filled, computed: entity.getInsertionReturningColumns() };
}

function shardSource(entity: EntityMetadata, column: Column): Column | undefined {
  const path = marks.get(column)?.shardFrom;
  if (path === undefined) return undefined;
  const [source, ...others] = entity.findColumnsWithPropertyPath(path);
  if (source && source !== column && others.length === 0) return source;
  throw new SnowleaseError(
    'INVALID_OPTION',
    `shardFrom of ${nameOf(column)} is ${JSON.stringify(path)}. It must name another column's property in ` +
      `${entity.name}, or a relation with one join column.`,
  );
}
