// This folder holds every use of a member that TypeORM does not make public. They are checked at set-up, and
// test/typeorm/internals.test.ts notices when one changes meaning.
import { SnowleaseError } from '@snowlease/core';
import { cannotLease, requireMembers, type AdapterDialect } from '@snowlease/core/adapter/internal';
import type {
  DataSource,
  EntityMetadata,
  InsertQueryBuilder,
  ObjectLiteral,
  QueryRunner,
  Table,
} from 'typeorm';

export const SUPPORTED = 'TypeORM 0.3 from 0.3.20 on, and 1.x';

export type Insert = InsertQueryBuilder<ObjectLiteral>;

export interface SchemaBuilder {
  queryRunner: {
    loadedTables: Table[];
    query(sql: string): Promise<Record<string, unknown>[]>;
    executeQueries(up: { query: string }[], down: { query: string }[]): Promise<void>;
    createTableSql(table: Table, ...others: unknown[]): { query: string };
  };
  entityToSyncMetadatas: EntityMetadata[];
  createNewTables(): Promise<void>;
  executeSchemaSyncOperationsInProperOrder(): Promise<void>;
}

export function requireInternals(dataSource: DataSource, dialect: AdapterDialect): void {
  const { driver } = dataSource;
  requireMembers(
    SUPPORTED,
    {
      driver,
      insert: dataSource.createQueryBuilder().insert().expressionMap,
      schemaBuilder: driver.createSchemaBuilder(),
      queryRunner: driver.createQueryRunner('master'),
    },
    `driver.escapeQueryWithParameters driver.prepareHydratedValue driver.afterConnect driver.obtainMasterConnection
    driver.obtainSlaveConnection insert.insertColumns
    insert.extraReturningColumns insert.updateEntity insert.callListeners insert.useTransaction
    schemaBuilder.executeSchemaSyncOperationsInProperOrder queryRunner.executeQueries queryRunner.loadedTables` +
      (dialect.storesZeroForMissing ? ' schemaBuilder.createNewTables queryRunner.createTableSql' : ''),
  );
}

interface DriverPools {
  master?: object;
  pool?: object;
  poolCluster?: { _nodes: Record<string, { pool: object } | undefined> };
}

/** The `pg` or `mysql2` pool that writes go to. */
export function primaryPoolOf(dataSource: DataSource): object {
  const { master, pool, poolCluster } = dataSource.driver as DriverPools;
  const primary = master ?? pool ?? poolCluster?._nodes.MASTER?.pool;
  if (!primary)
    throw new SnowleaseError('CLOSED', 'The data source is not connected. Call initialize() first.');
  // TypeORM 0.3 prefers the older package `mysql` where both are installed.
  if ('getConnection' in primary && !('promise' in primary)) {
    throw cannotLease("the package mysql, only through mysql2 (connectorPackage: 'mysql2')");
  }
  return primary;
}

export function queryRunnerOf(builder: Insert): QueryRunner | undefined {
  return (builder as unknown as { queryRunner?: QueryRunner }).queryRunner;
}

/** TypeORM 0.3 calls it `connection`. */
export function dataSourceOf(entity: EntityMetadata): DataSource {
  return entity.dataSource ?? Reflect.get(entity, 'connection');
}

/** The quoted name of an entity's table. */
export function tableOf(entity: EntityMetadata): string {
  const { driver } = dataSourceOf(entity);
  return entity.tablePath.replace(/[^.]+/g, (name) => driver.escape(name));
}
