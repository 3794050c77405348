import type { Driver, EntityMetadata, InsertResult, QueryRunner } from 'typeorm';
import type { Batch } from './fill.js';
import { dataSourceOf, type Insert } from './internals.js';
import { isIdColumn, modelOf, type Column } from './model.js';
import type { Row } from './values.js';

interface UniqueKey {
  readonly columns: readonly Column[];
  /** The condition of a partial index. */
  readonly where?: string | undefined;
}

const LOOKUPS_PER_STATEMENT = 500;

/** Finds the stored row for each row of an insert: by its ID, or else by the unique key that it met. */
export class StoredRows {
  readonly entity: EntityMetadata;
  readonly rows: readonly Row[];
  /** The columns to read back. */
  readonly columns: Column[];
  readonly #batch: Batch;
  readonly #query: Insert['expressionMap'];
  readonly #mayConflict: boolean;
  readonly #driver: Driver;
  readonly #isPostgres: boolean;

  /** Whether TypeORM, left alone, could report an ID that is not the row's. */
  static needed(entity: EntityMetadata, { rows }: Batch, mayConflict: boolean): boolean {
    const { filled, computed } = modelOf(entity);
    if (mayConflict && filled.length > 0) return true;
    if (computed.length === 0 || !entity.primaryColumns.some(isIdColumn)) return false;
    return mayConflict || (rows.length > 1 && !dataSourceOf(entity).driver.isReturningSqlSupported('insert'));
  }

  constructor(entity: EntityMetadata, batch: Batch, query: Insert['expressionMap'], mayConflict: boolean) {
    const { filled, computed } = modelOf(entity);
    this.entity = entity;
    this.rows = batch.rows;
    this.columns = [
      ...new Set([...entity.primaryColumns, ...filled.map(({ column }) => column), ...computed]),
    ];
    this.#batch = batch;
    this.#query = query;
    this.#mayConflict = mayConflict;
    this.#driver = dataSourceOf(entity).driver;
    this.#isPostgres = this.#driver.options.type === 'postgres';
  }

  /** Brings the caller's rows, and the result, into line with what is stored. */
  async readInto(result: InsertResult, runner: QueryRunner): Promise<void> {
    const found = await this.#findById(result, runner);
    for (const key of this.#uniqueKeys()) await this.#findByKey(key, found, runner);
    const hydrateAll = !this.#driver.isReturningSqlSupported('insert');
    this.rows.forEach((row, index) => {
      const stored = found[index];
      const generated = {};
      if (stored) {
        for (const column of this.columns) {
          if (column.isVirtual) continue;
          const value = stored[column.databaseName];
          // TypeORM leaves what RETURNING gives as it is.
          const hydrate = hydrateAll || isIdColumn(column);
          column.setEntityValue(
            generated,
            hydrate ? this.#driver.prepareHydratedValue(value, column) : value,
          );
        }
        if (!Object.isFrozen(row)) runner.manager.merge(this.entity.target, row, generated);
      } else this.#batch.withdraw(index);
      result.generatedMaps[index] = generated;
      result.identifiers[index] = this.entity.getEntityIdMap(row)!;
    });
  }

  async #findById(result: InsertResult, runner: QueryRunner): Promise<(Row | undefined)[]> {
    const { entity, rows } = this;
    const returned =
      this.#driver.isReturningSqlSupported('insert') && typeof this.#query.returning !== 'string';
    let stored = returned ? (result.raw as Row[]) : undefined;
    if (this.#isPostgres && stored?.length === rows.length) return stored;

    const id = entity.primaryColumns.find(isIdColumn) ?? modelOf(entity).filled[0]!.column;
    if (!stored) {
      // The IDs have been checked, so they are digits. No lock: it would cover the gap that all new IDs go into.
      const ids = rows
        .map((row): unknown => id.getEntityValue(row))
        .filter((text) => typeof text === 'string');
      const condition = `${this.#driver.escape(id.databaseName)} IN (${ids.join(', ') || 'NULL'})`;
      stored = (await runner.query(`SELECT ${this.#selection()} WHERE ${condition}`)) as Row[];
    }
    const key = id.isPrimary ? entity.primaryColumns.filter((column) => !column.isGenerated) : [id];
    const byKey = new Map(stored.map((row) => [key.map((column) => row[column.databaseName]).join(), row]));
    return rows.map((row) => byKey.get(key.map((column): unknown => column.getEntityValue(row)).join()));
  }

  #uniqueKeys(): UniqueKey[] {
    const { entity } = this;
    const { conflict, indexPredicate } = this.#query.onUpdate ?? {};
    const primary = { columns: entity.primaryColumns };
    const declared = [...entity.uniques, ...entity.indices.filter(({ isUnique }) => isUnique)];
    const names = Array.isArray(conflict) ? conflict : [];
    const columns = names.flatMap((name) => entity.findColumnWithDatabaseName(name) ?? []);
    const target = columns.length === names.length ? [{ columns, where: indexPredicate }] : [];
    // PostgreSQL meets a row on the named key alone. MySQL ignores the name, and meets one on any key.
    if (this.#isPostgres && names.length > 0) return target;
    const named = this.#isPostgres ? declared.find(({ name }) => name === conflict) : undefined;
    return named ? [named] : [primary, ...target, ...declared];
  }

  /** The database does the matching, because only it knows the key's collation and types. */
  async #findByKey({ columns, where }: UniqueKey, found: (Row | undefined)[], runner: QueryRunner) {
    // Under REPEATABLE READ, only a locking read sees a row that was committed after the transaction began.
    const lock = !this.#isPostgres && this.#mayConflict && runner.isTransactionActive;
    const lookups = this.rows.flatMap((row, index) => {
      if (found[index] || columns.length === 0) return [];
      if (this.#mayConflict && columns.some((column) => this.#batch.isNew(column, index))) return [];
      const values = columns.map((column): unknown => column.getEntityValue(row));
      return values.some((value) => value == null || typeof value === 'function') ? [] : [{ index, values }];
    });
    for (let start = 0; start < lookups.length; start += LOOKUPS_PER_STATEMENT) {
      const parameters: unknown[] = [];
      const selects = lookups.slice(start, start + LOOKUPS_PER_STATEMENT).map(({ index, values }) => {
        const conditions = columns.map((column, position) => {
          const count = parameters.push(this.#driver.preparePersistentValue(values[position], column));
          return `${this.#driver.escape(column.databaseName)} = ${this.#driver.createParameter('', count - 1)}`;
        });
        if (where) conditions.push(`(${where})`);
        const condition = conditions.join(' AND ') + (lock ? ' LOCK IN SHARE MODE' : '');
        return `(SELECT ${index} AS snowlease_row, ${this.#selection()} WHERE ${condition})`;
      });
      const stored = (await runner.query(selects.join(' UNION ALL '), parameters)) as Row[];
      for (const row of stored) found[Number(row.snowlease_row)] = row;
    }
  }

  #selection(): string {
    const escape = (name: string) => this.#driver.escape(name);
    const table = this.entity.tablePath.split('.').map(escape).join('.');
    return `${this.columns.map((column) => escape(column.databaseName)).join(', ')} FROM ${table}`;
  }
}
