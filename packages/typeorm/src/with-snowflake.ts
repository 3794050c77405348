import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import {
  Attachment,
  dialects,
  idTextFor,
  operandTextFor,
  withExactParameters,
} from '@snowlease/core/adapter';
import type { AdapterDialect, AdapterOptions, RunSql } from '@snowlease/core/adapter';
import type { DataSource } from 'typeorm';
import { DRIVER_REMEDY, hydrateIdsAsStrings } from './hydration.js';
import { insertWithIds } from './insert.js';
import { checkKeysOfNewTables } from './internals/create-table.js';
import { requireInternals } from './internals/members.js';
import { extendBuilders, extendManagers } from './internals/subclasses.js';
import { leaseStore } from './lease-store.js';
import { markColumns } from './model.js';
import { normalizeCriteria, normalizeEntities } from './values.js';

const DIALECTS: Partial<Record<string, AdapterDialect>> = { ...dialects, mariadb: dialects.mysql };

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
  const dialect = dialectOf(dataSource);
  requireInternals(dataSource, dialect);
  const attachment = new Attachment({ dialect, options, openStore: (each) => leaseStore(dataSource, each) });
  attachment.attachTo(dataSource);

  extendBuilders(dataSource, (builder, execute) => insertWithIds(builder, execute, attachment));
  const lookUp = (args: unknown[]) => normalizeEntities(dataSource, args, operandTextFor);
  const criteria = (args: unknown[]) => normalizeCriteria(dataSource, args);
  extendManagers(dataSource, {
    save: (args) => normalizeEntities(dataSource, args, idTextFor),
    ...{ remove: lookUp, softRemove: lookUp, recover: lookUp, preload: lookUp },
    ...{ update: criteria, delete: criteria, softDelete: criteria, restore: criteria },
  });
  hydrateIdsAsStrings(dataSource.driver);
  if (dialect.storesZeroForMissing) checkKeysOfNewTables(dataSource);
  followLifecycle(dataSource, attachment);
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

function followLifecycle(dataSource: DataSource, attachment: Attachment): void {
  const { driver } = dataSource;
  const run: RunSql = (sql, values) => dataSource.query(sql, values);
  let tables: ReturnType<typeof markColumns> | undefined;
  const idColumn = (table: string, name: string) => tables?.get(table)?.get(name);

  // This runs once the entities are known, and ahead of any migration, which may insert rows.
  const afterConnect = driver.afterConnect.bind(driver);
  driver.afterConnect = async () => {
    tables = markColumns(dataSource.entityMetadatas);
    await attachment.checkDriver(run, DRIVER_REMEDY);
    if (await attachment.hasOneConnection(run)) {
      dataSource.subscribers.push({ beforeTransactionStart: () => attachment.beforeTransaction(run) });
    }
    await afterConnect();
  };

  // Find options, criteria, SET clauses and hand-written conditions all end up here. TypeORM 0.3 has a third argument.
  const escape = driver.escapeQueryWithParameters.bind(driver) as (...args: unknown[]) => [string, unknown[]];
  driver.escapeQueryWithParameters = (sql, parameters, ...rest: unknown[]) =>
    sql.startsWith('INSERT') && !sql.includes(' WHERE ')
      ? escape(sql, parameters, ...rest)
      : escape(...withExactParameters(sql, parameters ?? {}, attachment.dialect, idColumn), ...rest);

  // `dropDatabase()`, `synchronize(true)` and `dropSchema` all come here, and may drop the lease tables.
  const createQueryRunner = driver.createQueryRunner.bind(driver);
  driver.createQueryRunner = (mode) => {
    const runner = createQueryRunner(mode);
    const clear = runner.clearDatabase.bind(runner);
    runner.clearDatabase = (name) =>
      runner.isTransactionActive ? clear(name) : attachment.supply.releaseDuring(() => clear(name));
    return runner;
  };

  const destroy = dataSource.destroy.bind(dataSource);
  dataSource.destroy = () => destroy().finally(() => attachment.close());
}

function dialectOf(dataSource: DataSource): AdapterDialect {
  if (typeof dataSource?.createQueryRunner !== 'function') {
    throw new SnowleaseError(
      'INVALID_OPTION',
      'withSnowflake() takes a DataSource: pass new DataSource(options).',
    );
  }
  const dialect = DIALECTS[dataSource.options.type];
  if (!dialect) {
    throw new SnowleaseError(
      'UNSUPPORTED',
      `The data source's type is "${dataSource.options.type}". Snowlease supports postgres, mysql and mariadb.`,
    );
  }
  if (!dataSource.isInitialized) return dialect;
  throw new SnowleaseError('INVALID_OPTION', 'Call withSnowflake() before the data source is initialized.');
}
