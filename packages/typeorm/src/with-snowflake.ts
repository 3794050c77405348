import { SnowleaseError } from '@snowlease/core';
import { IdSupply, isPglite, type AdapterOptions } from '@snowlease/core/adapter';
import {
  InstanceChecker,
  type DataSource,
  type EntityMetadata,
  type EntityTarget,
  type ObjectLiteral,
  type Table,
} from 'typeorm';
import { checkConditions } from './conditions.js';
import { hydrateIdsAsStrings, probeDriver } from './exact-reads.js';
import { insertWithIds } from './insert.js';
import { extendBuilders, extendManagers, extendMysqlTables } from './internals.js';
import { leaseStore } from './lease-store.js';
import { isIdColumn, isFilled, markColumns } from './model.js';
import { isRow, normalizeGraph, type Row } from './values.js';

const EXTENDED = Symbol.for('snowlease.typeorm.extended');

/**
 * Makes a data source fill its Snowflake columns and keep every ID exact. Call it before `initialize()`.
 * The lease is taken at the first insert that needs an ID, and released by `destroy()`.
 *
 * @example
 * import { DataSource } from 'typeorm';
 *
 * const dataSource = withSnowflake(new DataSource({ type: 'postgres', url: process.env.DATABASE_URL }));
 * await dataSource.initialize();
 */
export function withSnowflake<Source extends DataSource>(
  dataSource: Source,
  options: AdapterOptions = {},
): Source {
  // A hot reload may pass the data source that it kept.
  if (isRow(dataSource) && Object.hasOwn(dataSource, EXTENDED)) return dataSource;
  refuseUnsuitable(dataSource);
  const supply = new IdSupply(options, (storeOptions) => leaseStore(dataSource, storeOptions));
  Object.defineProperty(dataSource, EXTENDED, { value: true });

  extendBuilders(dataSource, {
    insert: (builder, execute) => insertWithIds(builder, execute, supply),
    sql: checkConditions,
  });
  const entities = (args: unknown[]) => normalizeEntities(dataSource, args);
  const criteria = (args: unknown[]) => normalizeCriteria(dataSource, args);
  extendManagers(dataSource, {
    save: entities,
    remove: entities,
    softRemove: entities,
    recover: entities,
    preload: entities,
    update: criteria,
    delete: criteria,
    softDelete: criteria,
    restore: criteria,
  });
  hydrateIdsAsStrings(dataSource);
  if (dataSource.options.type !== 'postgres')
    extendMysqlTables(dataSource, (table) => checks(dataSource, table));

  // This runs once the entities are known, and ahead of any migration, which may insert rows.
  const afterConnect = dataSource.driver.afterConnect.bind(dataSource.driver);
  dataSource.driver.afterConnect = async () => {
    markColumns(dataSource.entityMetadatas);
    if (isPglite(await probeDriver(dataSource))) {
      // An insert reports any failure.
      dataSource.subscribers.push({ beforeTransactionStart: () => supply.open().catch(() => {}) });
    }
    await afterConnect();
  };
  const destroy = dataSource.destroy.bind(dataSource);
  dataSource.destroy = () => destroy().finally(() => supply.close());
  return dataSource;
}

function refuseUnsuitable(dataSource: DataSource): void {
  if (typeof dataSource?.createQueryRunner !== 'function') {
    throw new SnowleaseError(
      'INVALID_OPTION',
      'withSnowflake() takes a DataSource: pass new DataSource(options).',
    );
  }
  if (!['postgres', 'mysql', 'mariadb'].includes(dataSource.options.type)) {
    throw new SnowleaseError(
      'UNSUPPORTED',
      `The data source's type is "${dataSource.options.type}". Snowlease supports postgres, mysql and mariadb.`,
    );
  }
  if (dataSource.isInitialized) {
    throw new SnowleaseError('INVALID_OPTION', 'Call withSnowflake() before the data source is initialized.');
  }
}

/** `save` tells an update from an insert by comparing keys, so a bigint must become a string before it starts. */
function normalizeEntities(dataSource: DataSource, [first, second]: unknown[]): void {
  const named = !isRow(first) || InstanceChecker.isEntitySchema(first);
  const roots = new Map<Row, EntityMetadata>();
  for (const row of [named ? second : first].flat().filter(isRow)) {
    const target = (named ? first : row.constructor) as EntityTarget<ObjectLiteral>;
    if (dataSource.hasMetadata(target)) roots.set(row, dataSource.getMetadata(target));
  }
  normalizeGraph(roots);
}

/** TypeORM takes a string for a key, but a bigint for an empty set of conditions. */
function normalizeCriteria(dataSource: DataSource, args: unknown[]): void {
  const target = args[0] as EntityTarget<ObjectLiteral>;
  if (!dataSource.hasMetadata(target) || !dataSource.getMetadata(target).primaryColumns.some(isIdColumn))
    return;
  const asKey = (value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  args[1] = Array.isArray(args[1]) ? args[1].map(asKey) : asKey(args[1]);
}

/** MySQL can store 0 for a missing value, as under INSERT IGNORE. */
function checks({ driver, entityMetadatas }: DataSource, table: Table): string[] {
  const pathOf = (target: EntityMetadata | Table) => {
    const { database, tableName } = driver.parseTableName(target);
    return `${database}.${tableName}`;
  };
  const entity = entityMetadatas.find((each) => !each.parentEntityMetadata && pathOf(each) === pathOf(table));
  const filled = entity?.columns.filter(isFilled) ?? [];
  return filled.map(({ databaseName }) => `CHECK (${driver.escape(databaseName)} > 0)`);
}
