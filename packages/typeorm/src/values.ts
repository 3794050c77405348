// TypeORM compares keys with `===`, so each ID that it is given must have one spelling: a string of plain digits.
import { eachId, idTextFor, isRow, listOf, type Row } from '@snowlease/core/adapter/internal';
import { InstanceChecker, type DataSource, type EntityMetadata, type EntityTarget } from 'typeorm';
import { isIdColumn, modelOf, nameOf, type Column } from './model.js';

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

/** The same for the arguments of a manager's `save` or `remove`, as far as their cascades reach. */
export function normalizeEntities(dataSource: DataSource, args: unknown[]): unknown[] {
  const [first, second] = args;
  const named = !isRow(first) || InstanceChecker.isEntitySchema(first);
  const roots = new Map<Row, EntityMetadata>();
  for (const row of listOf(named ? second : first).filter(isRow)) {
    const target = (named ? first : row.constructor) as EntityTarget<Row>;
    if (dataSource.hasMetadata(target)) roots.set(row, dataSource.getMetadata(target));
  }
  // A Map's iterator also visits what is added meanwhile, and each key once.
  for (const [row, declared] of roots) {
    const entity = declared.findInheritanceMetadata(row);
    normalizeColumns(entity, row);
    for (const relation of entity.relations) {
      for (const related of listOf<unknown>(relation.getEntityValue(row)).filter(isRow)) {
        if (cascades(relation)) roots.set(related, relation.inverseEntityMetadata);
        else normalizeColumns(relation.inverseEntityMetadata, related);
      }
    }
  }
  return args;
}

/** For the arguments of `update` or `delete`. TypeORM takes a string for a key, but a bigint for no conditions. */
export function normalizeCriteria(dataSource: DataSource, args: unknown[]): unknown[] {
  const target = args[0] as EntityTarget<Row>;
  const hasId =
    dataSource.hasMetadata(target) && dataSource.getMetadata(target).primaryColumns.some(isIdColumn);
  const asKey = (value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  return hasId && args.length > 1 ? args.with(1, eachId(args[1], asKey)) : args;
}

function cascades(relation: EntityMetadata['relations'][number]): boolean {
  const { isCascadeInsert, isCascadeUpdate, isCascadeRemove, isCascadeSoftRemove, isCascadeRecover } =
    relation;
  return isCascadeInsert || isCascadeUpdate || isCascadeRemove || isCascadeSoftRemove || isCascadeRecover;
}

function normalizeColumns(entity: EntityMetadata, row: Row): void {
  for (const column of modelOf(entity).ids) {
    const { propertyName, relationMetadata: relation } = column;
    // Reading a lazy relation would load it.
    if (relation?.isLazy && relation.propertyName === propertyName) continue;
    const holder = holderOf(column, row);
    const value = holder?.[propertyName];
    // A function is SQL, and an object in a join column is the related row.
    if (!holder || value == null || typeof value === 'function') continue;
    if (column.referencedColumn && isRow(value)) continue;
    const label = nameOf(column);
    const text = column.isArray ? eachId(value, (id) => idTextFor(label, id)) : idTextFor(label, value);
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
