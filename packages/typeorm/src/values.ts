import { idTextFor } from '@snowlease/core/adapter';
import type { EntityMetadata } from 'typeorm';
import { modelOf, nameOf, type Column } from './model.js';

export type Row = Record<string, unknown>;

/** The one spelling of an ID that TypeORM is given. It compares keys with `===`. */
export function idText(column: Column, value: unknown): string {
  return idTextFor(nameOf(column), value);
}

export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null;
}

/** Checks the IDs in the rows of an insert, and in the rows they refer to. Each is rewritten in place as a string. */
export function normalizeRows(entity: EntityMetadata, rows: readonly Row[]): void {
  for (const row of rows) {
    normalizeColumns(entity, row);
    for (const relation of entity.relationsWithJoinColumns) {
      const related: unknown = relation.getEntityValue(row);
      if (isRow(related)) normalizeColumns(relation.inverseEntityMetadata, related);
    }
  }
}

/** The same, for as far as the cascades of `save` and `remove` reach. */
export function normalizeGraph(roots: Map<Row, EntityMetadata>): void {
  // A Map's iterator also visits what is added meanwhile, and each key once.
  for (const [row, declared] of roots) {
    const entity = declared.findInheritanceMetadata(row);
    normalizeColumns(entity, row);
    for (const relation of entity.relations) {
      const value: unknown = relation.getEntityValue(row);
      if (!isRow(value)) continue;
      for (const related of [value].flat().filter(isRow)) {
        if (cascades(relation)) roots.set(related, relation.inverseEntityMetadata);
        else normalizeColumns(relation.inverseEntityMetadata, related);
      }
    }
  }
}

function cascades(relation: EntityMetadata['relations'][number]): boolean {
  const { isCascadeInsert, isCascadeUpdate, isCascadeRemove, isCascadeSoftRemove, isCascadeRecover } =
    relation;
  return isCascadeInsert || isCascadeUpdate || isCascadeRemove || isCascadeSoftRemove || isCascadeRecover;
}

function normalizeColumns(entity: EntityMetadata, row: Row): void {
  for (const column of modelOf(entity).ids.values()) {
    const { propertyName, relationMetadata: relation } = column;
    // Reading a lazy relation would load it.
    if (relation?.isLazy && relation.propertyName === propertyName) continue;
    const holder = holderOf(column, row);
    const value = holder?.[propertyName];
    // A function is SQL, and an object in a join column is the related row.
    if (!holder || value == null || typeof value === 'function') continue;
    if (column.referencedColumn && isRow(value)) continue;
    const text = idText(column, value);
    if (text !== value) Reflect.set(holder, propertyName, text);
  }
}

/** The row itself, or the embedded object that has the column's property. */
export function holderOf(column: Column, row: Row): Row | undefined {
  if (!column.embeddedMetadata) return row;
  let holder: unknown = row;
  for (const name of column.embeddedMetadata.parentPropertyNames) holder = isRow(holder) && holder[name];
  return isRow(holder) ? holder : undefined;
}
