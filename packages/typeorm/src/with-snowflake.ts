import { SnowleaseError, type IdSource, type Snowflake, type StoreOptions } from '@snowlease/core';
import { Attachment, dialects, drivers, idTextFor, intercept, operandTextFor } from '@snowlease/core/adapter';
import {
  unsupportedDriver,
  withExactParameters,
  type AdapterDriver,
  type AdapterOptions,
  type RunSql,
} from '@snowlease/core/adapter';
import type { DataSource, QueryRunner } from 'typeorm';
import { DRIVER_REMEDY, hydrateIdsAsStrings, modelCheck } from './hydration.js';
import { insertWithIds } from './insert.js';
import { checkKeysOfNewTables } from './internals/create-table.js';
import { keepDatabaseDefaults } from './internals/database-defaults.js';
import { primaryPoolOf, requireInternals } from './internals/members.js';
import { SqliteDriver } from './internals/sqlite.js';
import { extendBuilders, extendManagers } from './internals/subclasses.js';
import { markColumns } from './model.js';
import { normalizeCriteria, normalizeEntities } from './values.js';

/** By TypeORM's `type`. */
const DRIVERS: Partial<Record<string, AdapterDriver>> = {
  postgres: drivers.pg,
  mysql: drivers.mysql2,
  mariadb: drivers.mysql2,
  'better-sqlite3': drivers['better-sqlite3'],
};

/**
 * The lease options, or `ids` in their place.
 *
 * @example
 * const options: TypeOrmSnowflakeOptions = { namespace: 'shop' };
 */
export type TypeOrmSnowflakeOptions = AdapterOptions;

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
  options: TypeOrmSnowflakeOptions = {},
): Source {
  if (Attachment.isSetUp(dataSource, options)) return dataSource;
  const { dialect, storeOnPool } = driverOf(dataSource);
  const sqlite = dialect === dialects.sqlite ? new SqliteDriver(dataSource) : undefined;
  requireInternals(dataSource, dialect);
  const openStore = (store: StoreOptions) =>
    sqlite?.openStore(store) ?? storeOnPool(primaryPoolOf(dataSource), store);
  const attachment = new Attachment({ dialect, options, openStore });
  attachment.attachTo(dataSource);

  extendBuilders(dataSource, (builder, execute) => insertWithIds(builder, execute, attachment));
  extendManagers(dataSource, [
    [['save'], (args) => normalizeEntities(dataSource, args, idTextFor)],
    [
      ['remove', 'softRemove', 'recover', 'preload'],
      (args) => normalizeEntities(dataSource, args, operandTextFor),
    ],
    [['update', 'delete', 'softDelete', 'restore'], (args) => normalizeCriteria(dataSource, args)],
  ]);
  hydrateIdsAsStrings(dataSource.driver);
  if (dialect.storesZeroForMissing) checkKeysOfNewTables(dataSource);
  keepDatabaseDefaults(dataSource, dialect, options);
  followLifecycle(dataSource, attachment, sqlite);
  return dataSource;
}

/**
 * The source that an initialized data source takes its IDs from, with the lease taken. If you passed `ids`, it is
 * that source, and the type argument says which kind.
 *
 * @example
 * declare const dataSource: import('typeorm').DataSource;
 * const id = (await idsOf(dataSource)).next();
 */
export function idsOf<Source extends IdSource = Snowflake>(dataSource: DataSource): Promise<Source> {
  return Attachment.sourceOf(dataSource, 'a data source that was passed to withSnowflake()');
}

function followLifecycle(dataSource: DataSource, attachment: Attachment, sqlite?: SqliteDriver): void {
  const { driver } = dataSource;
  const run: RunSql = (sql, values) => dataSource.query(sql, values);
  let tables: ReturnType<typeof markColumns> | undefined;
  const idColumn = (table: string, name: string) => tables?.get(table)?.get(name);

  // This runs once the entities are known, and ahead of any migration, which may insert rows.
  intercept(driver, 'afterConnect', (afterConnect) => async () => {
    tables = markColumns(dataSource.entityMetadatas);
    sqlite?.readExactly(idColumn);
    await attachment.checkDriver(run, DRIVER_REMEDY, modelCheck(dataSource));
    if (await attachment.hasOneWriter(run)) {
      // A savepoint comes this way too, and the lease would wait in vain for its transaction to end.
      const beforeTransactionStart = () =>
        sqlite?.isInTransaction() ? undefined : attachment.beforeTransaction(run);
      dataSource.subscribers.push({ beforeTransactionStart });
    }
    await afterConnect();
  });

  // Find options, criteria, SET clauses and hand-written conditions all end up here. TypeORM 0.3 has a third argument.
  const escape = driver.escapeQueryWithParameters.bind(driver) as (...args: unknown[]) => [string, unknown[]];
  driver.escapeQueryWithParameters = (sql, parameters, ...rest: unknown[]) =>
    sql.startsWith('INSERT') && !sql.includes(' WHERE ')
      ? escape(sql, parameters, ...rest)
      : escape(...withExactParameters(sql, parameters ?? {}, attachment.dialect, idColumn), ...rest);

  // `dropDatabase()`, `synchronize(true)` and `dropSchema` all come here, and may drop the lease tables.
  function clearDatabase(this: QueryRunner, name?: string): Promise<void> {
    const clear = () => (Object.getPrototypeOf(this) as QueryRunner).clearDatabase.call(this, name);
    return this.isTransactionActive ? clear() : attachment.supply.releaseDuring(clear);
  }
  intercept(driver, 'createQueryRunner', (create) => (mode) => {
    const runner = create(mode);
    runner.clearDatabase = clearDatabase;
    return runner;
  });
  intercept(dataSource, 'destroy', (destroy) => () => destroy().finally(() => attachment.close()));
}

function driverOf(dataSource: DataSource): AdapterDriver {
  if (typeof dataSource?.createQueryRunner !== 'function') {
    throw new SnowleaseError(
      'INVALID_OPTION',
      'withSnowflake() takes a DataSource: pass new DataSource(options).',
    );
  }
  const driver = DRIVERS[dataSource.options.type];
  if (!driver)
    throw unsupportedDriver(dataSource.options.type, 'the type postgres, mysql, mariadb or better-sqlite3');
  if (!dataSource.isInitialized) return driver;
  throw new SnowleaseError('INVALID_OPTION', 'Call withSnowflake() before the data source is initialized.');
}
