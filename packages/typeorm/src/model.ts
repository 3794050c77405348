import { SnowleaseError } from '@snowlease/core';
import type { EntityMetadata } from 'typeorm';
import { markOf, type Mark } from './columns.js';

export type Column = EntityMetadata['columns'][number];

export interface FilledColumn {
  readonly column: Column;
  readonly shardFrom: Column | undefined;
}

/** What the adapter needs to know of an entity, worked out once. */
export interface Model {
  /** Marked columns, and those that refer to one. By database name. */
  readonly ids: ReadonlyMap<string, Column>;
  readonly filled: readonly FilledColumn[];
  /** The columns that TypeORM reads back after an insert. */
  readonly computed: readonly Column[];
}

const marks = new WeakMap<Column, Mark>();
const models = new WeakMap<EntityMetadata, Model>();

/** Finds the ID columns. A foreign key to an ID column is one too. */
export function markColumns(entities: readonly EntityMetadata[]): void {
  const referenced = new Map<Column, Column | undefined>();
  for (const entity of entities) {
    for (const key of entity.foreignKeys) {
      key.columns.forEach((column, index) => referenced.set(column, key.referencedColumns[index]));
    }
    for (const column of entity.columns) {
      if (column.referencedColumn) referenced.set(column, column.referencedColumn);
      const mark = markOf(column.transformer);
      if (!mark) continue;
      marks.set(column, mark);
      // With a transformer on the key, TypeORM turns each list of IDs into a chain of ORs, in quadratic time.
      column.transformer = undefined;
    }
  }
  // Until nothing changes, since a foreign key may refer to another.
  for (let changed = true; changed;) {
    changed = false;
    for (const [column, target] of referenced) {
      if (marks.has(column) || column.transformer || !target || !marks.has(target)) continue;
      marks.set(column, { filled: false });
      changed = true;
    }
  }
  // Only to fail at start, and not at the first insert.
  entities.forEach(modelOf);
}

export function isIdColumn(column: Column): boolean {
  return marks.has(column);
}

export function isFilled(column: Column): boolean {
  return marks.get(column)?.filled ?? false;
}

export function nameOf(column: Column): string {
  return `${column.entityMetadata.name}.${column.propertyPath}`;
}

export function modelOf(entity: EntityMetadata): Model {
  let model = models.get(entity);
  if (!model) models.set(entity, (model = describe(entity)));
  return model;
}

function describe(entity: EntityMetadata): Model {
  const ids = entity.columns.filter(isIdColumn);
  // The parent in single-table inheritance lists its children's columns too.
  const ofChild = (column: Column) =>
    entity.childEntityMetadatas.some(({ target }) => target === column.target);
  const filled = ids
    .filter((column) => isFilled(column) && !ofChild(column))
    .map((column) => ({ column, shardFrom: shardSource(entity, column) }))
    // A column may take its shard from one that is filled in the same row.
    .sort((a, b) => Number(!!a.shardFrom) - Number(!!b.shardFrom));
  return {
    ids: new Map(ids.map((column) => [column.databaseName, column])),
    filled,
    computed: entity.getInsertionReturningColumns(),
  };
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
