import type { StoreOptions } from '@snowlease/core';
import {
  drivers,
  idFromDriver,
  intercept,
  losslessStatement,
  requireMembers,
  sqliteStoreOn,
} from '@snowlease/core/adapter/internal';
import type { Converters, SqliteStatement } from '@snowlease/core/adapter/internal';
import type { DataSource } from 'typeorm';
import { SUPPORTED } from './members.js';

interface Driver {
  readonly databaseConnection?: { readonly inTransaction: boolean };
  createDatabaseConnection(): Promise<object>;
  createQueryRunner(): { getStmt(sql: string): Promise<SqliteStatement> };
}

/** TypeORM's driver for better-sqlite3. It has one connection and one query runner, and no setting for exact integers. */
export function sqliteDriverOf({ driver }: DataSource) {
  const members = 'driver.createDatabaseConnection queryRunner.getStmt';
  requireMembers(SUPPORTED, { driver, queryRunner: driver.createQueryRunner('master') }, members);
  const own = driver as object as Driver;
  const isInTransaction = () => own.databaseConnection?.inTransaction ?? false;
  // The lease's connection gets the same `key`, `nativeBinding` and `prepareDatabase`.
  const connect = async () => drivers['better-sqlite3'].leaseConnection(await own.createDatabaseConnection());
  return {
    isInTransaction,
    openStore: (options: StoreOptions) => sqliteStoreOn({ connect, isInTransaction }, options),
    /** Call after each connect. Small IDs become strings too, since TypeORM compares raw rows with entities. */
    readLosslessly(idColumn: (table: string, column: string) => string | undefined): void {
      const ids: Converters = ({ origin }) =>
        origin && idColumn(origin.table, origin.column) ? idFromDriver : undefined;
      const runner = own.createQueryRunner();
      intercept(runner, 'getStmt', (prepare) => async (sql) => losslessStatement(await prepare(sql), ids));
    },
  };
}

export type SqliteDriver = ReturnType<typeof sqliteDriverOf>;
