import { isRow, listOf, type Attachment, type Row } from '@snowlease/core/adapter';
import type { EntityMetadata, InsertResult } from 'typeorm';
import { Batch } from './fill.js';
import { dataSourceOf, tableOf, type Insert } from './internals/members.js';
import type { Execute } from './internals/subclasses.js';
import { modelOf } from './model.js';
import { insertAndReadBack, needsReadBack } from './read-back.js';
import { normalizeRows } from './values.js';

/** Every insert comes through here: `save`, its cascades, `insert`, `upsert` and the query builder. */
export async function insertWithIds(builder: Insert, execute: Execute, { supply, dialect }: Attachment) {
  const query = builder.expressionMap;
  const { mainAlias, valuesSet, insertColumns, onUpdate, onIgnore } = query;
  if (!mainAlias?.hasMetadata || !isRow(valuesSet)) return execute(builder);
  const entity = mainAlias.metadata;
  const { ids, filled } = modelOf(entity);
  const batch = new Batch(listOf<Row>(valuesSet));
  if (ids.length === 0 || batch.rows.length === 0) return execute(builder);

  normalizeRows(entity, batch.rows);
  try {
    await batch.fill(filled, supply);
    query.valuesSet = batch.rows;
    if (insertColumns.length > 0) {
      query.insertColumns = [...insertColumns, ...filled.map(({ column }) => column.propertyPath)];
    }
    const send: Execute = onUpdate ? (upsert) => execute(keepingStoredIds(upsert, entity)) : execute;
    // `onConflict` is the raw clause of TypeORM 0.3.
    const mayConflict = Boolean(onUpdate || onIgnore || Reflect.get(query, 'onConflict'));
    if (query.updateEntity && needsReadBack(entity, batch, mayConflict)) {
      return await insertAndReadBack(builder, send, { entity, batch, dialect, mayConflict });
    }
    const result = await send(builder);
    if (mayConflict) batch.withdrawAll();
    else reportIds(result, entity, batch.rows);
    return result;
  } catch (error) {
    batch.withdrawAll();
    throw error;
  } finally {
    // A builder may be run again.
    query.valuesSet = valuesSet;
    query.insertColumns = insertColumns;
  }
}

/** A copy of an upsert that overwrites none of the filled columns. */
function keepingStoredIds(original: Insert, entity: EntityMetadata): Insert {
  const upsert = original.clone();
  const query = upsert.expressionMap;
  // `clone` leaves these out.
  query.extraReturningColumns = original.expressionMap.extraReturningColumns;
  const ids = modelOf(entity).filled.map(({ column }) => column.databaseName);
  const list = query.onUpdate.overwrite ? 'overwrite' : 'columns';
  const names = query.onUpdate[list] ?? [];
  const others = names.filter((name) => !ids.includes(name));
  if (others.length > 0 || names.length === 0) {
    query.onUpdate = { ...query.onUpdate, [list]: others };
    return upsert;
  }
  // With nothing to set, TypeORM would ignore conflicts, and on MySQL every other error too. So the ID is set to itself.
  query.onUpdate = { ...query.onUpdate, overwrite: names.slice(0, 1) };
  const { driver } = dataSourceOf(entity);
  const id = driver.escape(names[0]!);
  const alias = driver.escape(upsert.alias);
  const getQuery = upsert.getQuery.bind(upsert);
  upsert.getQuery = () => {
    const sql = getQuery();
    const table = sql.includes(` AS ${alias}`) ? alias : tableOf(entity);
    return sql
      .replace(`${id} = VALUES(${id})`, () => `${id} = ${id}`)
      .replace(`${id} = EXCLUDED.${id}`, () => `${id} = ${table}.${id}`)
      .replace(`IS DISTINCT FROM EXCLUDED.${id}`, () => `IS DISTINCT FROM ${table}.${id}`);
  };
  return upsert;
}

/** `save` copies `generatedMaps` into its entities, with `reload: false` too. */
function reportIds(result: InsertResult, entity: EntityMetadata, rows: readonly Row[]): void {
  const { filled } = modelOf(entity);
  if (filled.length === 0) return;
  rows.forEach((row, index) => {
    const generated = (result.generatedMaps[index] ??= {});
    for (const { column } of filled) {
      const id: unknown = column.getEntityValue(row);
      if (typeof id === 'string') column.setEntityValue(generated, id);
    }
    result.identifiers[index] ??= entity.getEntityIdMap(row)!;
  });
}
