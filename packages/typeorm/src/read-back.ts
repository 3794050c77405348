// TypeORM pairs the rows that it reads back after an insert with the caller's by position, which can hand an object
// another row's ID. This file takes that step over, and with it the listeners and the transaction that surround it.
import { StoredRows, type AdapterDialect, type Row } from '@snowlease/core/adapter/internal';
import type { EntityMetadata, InsertResult, QueryRunner } from 'typeorm';
import type { Batch } from './fill.js';
import { dataSourceOf, queryRunnerOf, tableOf, type Insert } from './internals/members.js';
import type { Execute } from './internals/subclasses.js';
import { isIdColumn, modelOf, type Column } from './model.js';

interface Write {
  readonly entity: EntityMetadata;
  readonly batch: Batch;
  readonly dialect: AdapterDialect;
  readonly mayConflict: boolean;
}

/** Whether TypeORM, left alone, could report an ID that is not the row's. */
export function needsReadBack(entity: EntityMetadata, { rows }: Batch, mayConflict: boolean): boolean {
  const { filled, computed } = modelOf(entity);
  if (mayConflict && filled.length > 0) return true;
  if (computed.length === 0 || !entity.primaryColumns.some(isIdColumn)) return false;
  return mayConflict || (rows.length > 1 && !usesReturning(entity));
}

export async function insertAndReadBack(builder: Insert, execute: Execute, write: Write) {
  const { callListeners, useTransaction } = builder.expressionMap;
  const { entity, batch } = write;
  const { filled, computed } = modelOf(entity);
  const insert = builder.clone().callListeners(false).updateEntity(false);
  const columns = new Set([...entity.primaryColumns, ...filled.map(({ column }) => column), ...computed]);
  insert.expressionMap.extraReturningColumns = [...columns];

  const given = queryRunnerOf(builder);
  const runner = given ?? dataSourceOf(entity).createQueryRunner();
  const announce = (event: 'BeforeInsert' | 'AfterInsert') =>
    Promise.all(
      callListeners ? batch.rows.map((row) => runner.broadcaster.broadcast(event, entity, row)) : [],
    );
  const run = async () => {
    await announce('BeforeInsert');
    const result = await execute(insert.setQueryRunner(runner));
    const found = await findStoredRows(insert, result, runner, write);
    batch.rows.forEach((row, index) => {
      const generated = (result.generatedMaps[index] = hydrate(entity, columns, found[index]));
      if (!found[index]) batch.withdraw(index);
      else if (!Object.isFrozen(row)) runner.manager.merge(entity.target, row, generated);
      result.identifiers[index] = entity.getEntityIdMap(row)!;
    });
    await announce('AfterInsert');
    return result;
  };
  try {
    return await (useTransaction && !runner.isTransactionActive ? runner.manager.transaction(run) : run());
  } finally {
    if (!given) await runner.release();
  }
}

/** The stored row for each row of the insert: by its ID, or else by the unique key that conflicted. */
async function findStoredRows(insert: Insert, result: InsertResult, runner: QueryRunner, write: Write) {
  const { entity, batch, dialect, mayConflict } = write;
  const { rows } = batch;
  const { returning, extraReturningColumns, onUpdate } = insert.expressionMap;
  const returned = usesReturning(entity) && typeof returning !== 'string' ? (result.raw as Row[]) : undefined;
  if (dialect.hasReturning && returned?.length === rows.length) return returned;

  const { driver } = dataSourceOf(entity);
  const quote = (column: Column) => driver.escape(column.databaseName);
  const valuesOf = (row: Row, columns: Column[]) =>
    columns.map((column): unknown => column.getEntityValue(row));
  const selection = extraReturningColumns.map(quote).join(', ');
  const run = (sql: string, values: unknown[]) => runner.manager.query<Row[]>(sql, values);
  const table = new StoredRows({ dialect, table: tableOf(entity), selection, run });

  const id = entity.primaryColumns.find(isIdColumn) ?? modelOf(entity).filled[0]!.column;
  const sent = rows.flatMap((row) => valuesOf(row, [id]));
  const stored = returned ?? (await table.byIds(quote(id), sent));
  const key = id.isPrimary ? entity.primaryColumns.filter((column) => !column.isGenerated) : [id];
  const byKey = new Map(stored.map((row) => [key.map((column) => row[column.databaseName]).join(), row]));
  const found = rows.map((row) => byKey.get(valuesOf(row, key).join()));

  const after = mayConflict && runner.isTransactionActive ? (onUpdate ? 'merge' : 'ignore') : undefined;
  for (const { columns, where } of uniqueKeys(insert, write)) {
    const values = rows.map((row, index) => {
      if (found[index] || (mayConflict && columns.some((column) => batch.isNew(column, index))))
        return undefined;
      // A function is SQL, whose value is not known here.
      return columns.map((column): unknown => {
        const value: unknown = column.getEntityValue(row);
        return value == null || typeof value === 'function'
          ? null
          : driver.preparePersistentValue(value, column);
      });
    });
    const existing = await table.byKey({ columns: columns.map(quote), where, values, after });
    existing.forEach((row, index) => (found[index] ??= row));
  }
  return found;
}

/** The keys that a row may have conflicted on. `where` is the condition of a partial index. */
function uniqueKeys(insert: Insert, { entity, dialect }: Write): { columns: Column[]; where?: string }[] {
  const { conflict, indexPredicate } = insert.expressionMap.onUpdate ?? {};
  const declared = [...entity.uniques, ...entity.indices.filter(({ isUnique }) => isUnique)];
  const names = Array.isArray(conflict) ? conflict : [];
  const columns = names.flatMap((name) => entity.findColumnWithDatabaseName(name) ?? []);
  const target = columns.length === names.length ? [{ columns, where: indexPredicate }] : [];
  const all = [{ columns: entity.primaryColumns }, ...target, ...declared];
  if (dialect.conflictsOnAnyKey) return all;
  const constraint = declared.find(({ name }) => name === conflict);
  return names.length > 0 ? target : constraint ? [constraint] : all;
}

function hydrate(entity: EntityMetadata, columns: Set<Column>, stored: Row | undefined): Row {
  const generated = {};
  if (!stored) return generated;
  const { driver } = dataSourceOf(entity);
  for (const column of columns) {
    if (column.isVirtual) continue;
    const value = stored[column.databaseName];
    // TypeORM leaves what RETURNING gives as it is.
    const isRaw = usesReturning(entity) && !isIdColumn(column);
    column.setEntityValue(generated, isRaw ? value : driver.prepareHydratedValue(value, column));
  }
  return generated;
}

/** True on MariaDB too, whose rows need not come back in order. */
const usesReturning = (entity: EntityMetadata) =>
  dataSourceOf(entity).driver.isReturningSqlSupported('insert');
