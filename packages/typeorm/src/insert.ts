import type { IdSupply } from '@snowlease/core/adapter';
import type { EntityMetadata, InsertResult } from 'typeorm';
import { Batch } from './fill.js';
import { dataSourceOf, queryRunnerOf, type Execute, type Insert } from './internals.js';
import { modelOf, type Model } from './model.js';
import { StoredRows } from './stored-rows.js';
import { isRow, normalizeRows, type Row } from './values.js';

/** Every insert comes through here: `save`, its cascades, `insert`, `upsert` and the query builder. */
export async function insertWithIds(
  builder: Insert,
  execute: Execute,
  supply: IdSupply,
): Promise<InsertResult> {
  const query = builder.expressionMap;
  const { mainAlias, valuesSet, insertColumns, onUpdate, onIgnore } = query;
  if (!mainAlias?.hasMetadata || !isRow(valuesSet)) return execute(builder);
  const entity = mainAlias.metadata;
  const model = modelOf(entity);
  const batch = new Batch(Array.isArray(valuesSet) ? (valuesSet as Row[]) : [valuesSet]);
  if (model.ids.size === 0 || batch.rows.length === 0) return execute(builder);

  normalizeRows(entity, batch.rows);
  try {
    for (const filled of model.filled) await batch.fill(filled, supply);
    query.valuesSet = batch.rows;
    if (insertColumns.length > 0) {
      query.insertColumns = [...insertColumns, ...model.filled.map(({ column }) => column.propertyPath)];
    }
    keepStoredIds(query, model);

    // `onConflict` is the raw clause of TypeORM 0.3.
    const mayConflict = Boolean(onUpdate || onIgnore || Reflect.get(query, 'onConflict'));
    if (query.updateEntity && StoredRows.needed(entity, batch, mayConflict)) {
      return await insertAndReadBack(builder, execute, new StoredRows(entity, batch, query, mayConflict));
    }
    const result = await execute(builder);
    if (mayConflict) batch.withdrawAll();
    else reportIds(result, entity, batch.rows);
    return result;
  } catch (error) {
    batch.withdrawAll();
    throw error;
  } finally {
    Object.assign(query, { valuesSet, insertColumns, onUpdate, onIgnore });
  }
}

/** Takes the filled columns out of those that an upsert overwrites. */
function keepStoredIds(query: Insert['expressionMap'], { filled }: Model): void {
  if (!query.onUpdate) return;
  const withoutIds = (names: string[]) =>
    names.filter((name) => !filled.some(({ column }) => column.databaseName === name));
  const { overwrite, columns, conflict } = query.onUpdate;
  query.onUpdate = { ...query.onUpdate, columns: columns && withoutIds(columns) };
  if (!overwrite?.length) return;
  // An update must set something. The conflict's own columns already hold their values.
  const kept = [overwrite, Array.isArray(conflict) ? conflict : []]
    .map(withoutIds)
    .find((names) => names.length);
  if (kept) query.onUpdate.overwrite = kept;
  else Object.assign(query, { onUpdate: undefined, onIgnore: true });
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

/**
 * TypeORM pairs the rows it reads back with the caller's by position, which can hand an object another row's ID.
 * This takes that step over, and with it the listeners and the transaction that surround it.
 */
async function insertAndReadBack(
  builder: Insert,
  execute: Execute,
  stored: StoredRows,
): Promise<InsertResult> {
  const { callListeners, useTransaction } = builder.expressionMap;
  const { entity, rows } = stored;
  const insert = builder.clone().callListeners(false).updateEntity(false);
  insert.expressionMap.extraReturningColumns = stored.columns;

  const given = queryRunnerOf(builder);
  const runner = given ?? dataSourceOf(entity).createQueryRunner();
  const { broadcaster } = runner;
  const run = async () => {
    if (callListeners)
      await Promise.all(rows.map((row) => broadcaster.broadcast('BeforeInsert', entity, row)));
    const result = await execute(insert.setQueryRunner(runner));
    await stored.readInto(result, runner);
    if (callListeners)
      await Promise.all(rows.map((row) => broadcaster.broadcast('AfterInsert', entity, row)));
    return result;
  };
  try {
    return await (useTransaction && !runner.isTransactionActive ? runner.manager.transaction(run) : run());
  } finally {
    if (!given) await runner.release();
  }
}
