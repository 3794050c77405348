import { isRow, listOf, refuseUnlessMinted } from '@snowlease/core/adapter/internal';
import type { AdapterState, Row } from '@snowlease/core/adapter/internal';
import type { EntityMetadata, InsertResult } from 'typeorm';
import { Batch } from './fill.js';
import { dataSourceOf, queryRunnerOf, tableOf, type Insert } from './internals/members.js';
import type { Execute } from './internals/subclasses.js';
import { modelOf, type Column } from './model.js';
import { insertAndReadBack, needsReadBack } from './read-back.js';
import { normalizeRows } from './values.js';

/** Every insert comes through here: `save`, its cascades, `insert`, `upsert` and the query builder. */
export async function insertWithIds(builder: Insert, execute: Execute, state: AdapterState) {
  const { dialect } = state;
  const query = builder.expressionMap;
  const { mainAlias, valuesSet, insertColumns, onUpdate, onIgnore } = query;
  if (!mainAlias?.hasMetadata) return execute(builder);
  const entity = mainAlias.metadata;
  const { ids, filled } = modelOf(entity);
  if (onIgnore && dialect.storesZeroForMissing) await checkIgnoringInsert(builder, entity, state);
  if (!isRow(valuesSet)) return execute(builder);
  const batch = new Batch(listOf<Row>(valuesSet));
  if (ids.length === 0 || batch.rows.length === 0) return execute(builder);

  normalizeRows(entity, batch.rows);
  try {
    const target = onUpdate?.conflict;
    const rawConflict: unknown = Reflect.get(query, 'onConflict');
    // An upsert that names no columns may be meant to conflict on the ID. `onConflict` is the raw clause of TypeORM 0.3.
    const looksUp = ({ databaseName }: Column) =>
      Array.isArray(target) && target.length > 0
        ? target.includes(databaseName)
        : Boolean(onUpdate ?? rawConflict);
    await batch.fill(filled, state, looksUp);
    query.valuesSet = batch.rows;
    if (insertColumns.length > 0) {
      query.insertColumns = [...insertColumns, ...filled.map(({ column }) => column.propertyPath)];
    }
    const send: Execute = onUpdate ? (upsert) => execute(keepingStoredIds(upsert, entity)) : execute;
    const mayConflict = Boolean(onUpdate || onIgnore || rawConflict);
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
    batch.noteWrittenBack();
    // A builder may be run again.
    query.valuesSet = valuesSet;
    query.insertColumns = insertColumns;
  }
}

/** An insert from a query gets no IDs, so a list of columns must name those that are filled. */
async function checkIgnoringInsert(builder: Insert, entity: EntityMetadata, state: AdapterState) {
  const { insertColumns: given, insertFromSelect } = builder.expressionMap;
  const key = modelOf(entity).filled.find(({ column }) => !given.includes(column.propertyPath))?.column;
  if (!insertFromSelect || given.length === 0 || !key || key.isNullable) return;
  const run = (sql: string, values: unknown[]) =>
    dataSourceOf(entity).query<Row[]>(sql, values, queryRunnerOf(builder));
  const { database: schema, tableName: table } = entity;
  await refuseUnlessMinted(state, run, { schema, table, key: key.databaseName });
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
  const [first] = names;
  if (others.length > 0 || first === undefined) {
    query.onUpdate = { ...query.onUpdate, [list]: others };
    return upsert;
  }
  // With nothing to set, TypeORM would ignore conflicts, and on MySQL every other error too. So the ID is set to itself.
  query.onUpdate = { ...query.onUpdate, overwrite: [first] };
  const { driver } = dataSourceOf(entity);
  const id = driver.escape(first);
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
