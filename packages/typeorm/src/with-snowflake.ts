import { SnowleaseError, type IdSource, type Snowflake, type StoreOptions } from '@snowlease/core';
import {
  AdapterState,
  drivers,
  IdNames,
  intercept,
  isRow,
  unsupportedDriver,
} from '@snowlease/core/adapter/internal';
import type { AdapterOptions, Driver, RunSql } from '@snowlease/core/adapter/internal';
import type { DataSource, DataSourceOptions, QueryRunner } from 'typeorm';
import { withSetUp } from './from-options.js';
import { checkAggregate, DRIVER_REMEDY, modelCheck, readLosslessly } from './hydration.js';
import { insertWithIds } from './insert.js';
import { checkKeysOfNewTables } from './internals/create-table.js';
import { keepDatabaseDefaults } from './internals/database-defaults.js';
import { primaryPoolOf, requireInternals, type SchemaBuilder } from './internals/members.js';
import { markNamedColumns, marksFor, type NamedColumns } from './internals/named-columns.js';
import { sqliteDriverOf, type SqliteDriver } from './internals/sqlite.js';
import { extendBuilders, extendManagers } from './internals/subclasses.js';
import { markColumns, modelOf } from './model.js';
import { withExactParameters } from './sql-text/parameters.js';
import { normalizeCriteria, normalizeEntities } from './values.js';

/** By TypeORM's `type`. */
const DRIVERS: Partial<Record<string, Driver>> = {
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
export interface TypeOrmSnowflakeOptions extends AdapterOptions {
  /** Names the ID columns of entities that you cannot edit, as in `{ 'Order.id': 'filled' }`. */
  columns?: NamedColumns;
}

/**
 * Makes a data source fill its Snowflake columns and keep every ID exact. Call it before `initialize()`.
 * The lease is taken at the first insert that needs an ID, and released by `destroy()`.
 * Where a framework makes the data source, pass its options, and give the framework those that are returned.
 *
 * @example
 * import { DataSource } from 'typeorm';
 *
 * const dataSource = withSnowflake(new DataSource({ type: 'postgres', url: process.env.DATABASE_URL }));
 * await dataSource.initialize();
 */
export function withSnowflake<Given extends DataSource | DataSourceOptions>(
  given: Given,
  options: TypeOrmSnowflakeOptions = {},
): Given {
  if (areOptions(given)) return withSetUp(given, (dataSource) => withSnowflake(dataSource, options));
  if (!AdapterState.isSetUp(given, options)) setUp(given, options);
  return given;
}

function areOptions(given: unknown): given is DataSourceOptions {
  return isRow(given) && 'type' in given;
}

function setUp(dataSource: DataSource, options: TypeOrmSnowflakeOptions): void {
  const driver = driverOf(dataSource);
  const sqlite = driver.dialect === 'sqlite' ? sqliteDriverOf(dataSource) : undefined;
  const openStore = (store: StoreOptions) =>
    sqlite?.openStore(store) ?? driver.openStore(primaryPoolOf(dataSource), store);
  const state = new AdapterState({ dialect: driver.dialect, options, ownOptions: ['columns'], openStore });
  const marks = marksFor(options.columns);
  const { dialect } = state;
  requireInternals(dataSource, dialect);
  state.attachTo(dataSource);

  extendBuilders(dataSource, (builder, execute) => insertWithIds(builder, execute, state));
  extendManagers(dataSource, {
    'save remove softRemove recover preload': (args, run) => run(normalizeEntities(dataSource, args)),
    'update delete softDelete restore': (args, run) => run(normalizeCriteria(dataSource, args)),
    'maximum minimum': async (args, run) => checkAggregate(dataSource, args, await run(args)),
  });

  intercept(dataSource.driver, 'createSchemaBuilder', (create) => () => {
    const builder = create() as ReturnType<typeof create> & SchemaBuilder;
    if (dialect.storesZeroForMissing) checkKeysOfNewTables(builder, dataSource);
    keepDatabaseDefaults(builder, state);
    return builder;
  });
  followLifecycle(dataSource, state, sqlite);
  // The last to be added runs first, so these columns are marked before the others are found.
  intercept(dataSource.driver, 'afterConnect', (afterConnect) => () => {
    markNamedColumns(dataSource, marks);
    return afterConnect();
  });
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
  return AdapterState.sourceOf(dataSource, 'a data source that was passed to withSnowflake()');
}

function followLifecycle(dataSource: DataSource, state: AdapterState, sqlite?: SqliteDriver): void {
  const { driver } = dataSource;
  const run: RunSql = (sql, values) => dataSource.query(sql, values);
  let tables: ReturnType<typeof markColumns> | undefined;
  const idColumn = (table: string, name: string) => tables?.get(table)?.get(name);
  const idNames = new IdNames();
  readLosslessly(driver, { isIdName: idNames.has });

  // This runs once the entities are known, and ahead of any migration, which may insert rows.
  intercept(driver, 'afterConnect', (afterConnect) => async () => {
    tables = markColumns(dataSource.entityMetadatas);
    const columns = dataSource.entityMetadatas.flatMap((entity) => modelOf(entity).ids);
    for (const { databaseName, propertyName } of columns) idNames.add(databaseName, propertyName);
    sqlite?.readLosslessly(idColumn);
    await state.checkDriver(run, DRIVER_REMEDY, modelCheck(dataSource));
    if (await state.hasOneWriter(run)) {
      // A savepoint comes this way too, and the lease would wait in vain for its transaction to end.
      const beforeTransactionStart = () =>
        sqlite?.isInTransaction() ? undefined : state.beforeTransaction(run);
      dataSource.subscribers.push({ beforeTransactionStart });
    }
    await afterConnect();
  });

  // Find options, criteria, SET clauses and hand-written conditions all end up here. TypeORM 0.3 has a third argument.
  const escape = driver.escapeQueryWithParameters.bind(driver) as (...args: unknown[]) => [string, unknown[]];
  driver.escapeQueryWithParameters = (sql, parameters, ...rest: unknown[]) =>
    sql.startsWith('INSERT') && !sql.includes(' WHERE ')
      ? escape(sql, parameters, ...rest)
      : escape(...withExactParameters(sql, parameters ?? {}, state.dialect, idColumn), ...rest);

  // `dropDatabase()`, `synchronize(true)` and `dropSchema` all come here, and may drop the lease tables.
  function clearDatabase(this: QueryRunner, name?: string): Promise<void> {
    const clear = () => (Object.getPrototypeOf(this) as QueryRunner).clearDatabase.call(this, name);
    return this.isTransactionActive ? clear() : state.supply.releaseDuring(clear);
  }
  intercept(driver, 'createQueryRunner', (create) => (mode) => {
    const runner = create(mode);
    runner.clearDatabase = clearDatabase;
    return runner;
  });
  intercept(dataSource, 'destroy', (destroy) => () => destroy().finally(() => state.close()));
}

function driverOf(dataSource: DataSource): Driver {
  if (typeof dataSource?.createQueryRunner !== 'function') {
    throw new SnowleaseError('INVALID_OPTION', 'withSnowflake() takes a DataSource, or options with a type.');
  }
  const driver = DRIVERS[dataSource.options.type];
  if (!driver)
    throw unsupportedDriver(dataSource.options.type, 'the type postgres, mysql, mariadb or better-sqlite3');
  if (!dataSource.isInitialized) return driver;
  throw new SnowleaseError('INVALID_OPTION', 'Call withSnowflake() before the data source is initialized.');
}
