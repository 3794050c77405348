import type { LeaseStore, StoreOptions } from '@snowlease/core';
import {
  drivers,
  idFromDriver,
  intercept,
  losslessStatement,
  requireMembers,
  sqliteStoreOn,
} from '@snowlease/core/adapter/internal';
import type { SqliteStatement } from '@snowlease/core/adapter/internal';
import type { DataSource } from 'typeorm';
import { SUPPORTED } from './members.js';

interface Driver {
  readonly databaseConnection?: { readonly inTransaction: boolean };
  createDatabaseConnection(): Promise<object>;
  createQueryRunner(): { getStmt(sql: string): Promise<SqliteStatement> };
}

/** TypeORM's driver for better-sqlite3. It has one connection and one query runner, and no setting for exact integers. */
export class SqliteDriver {
  readonly #driver: Driver;

  constructor({ driver }: DataSource) {
    const members = 'driver.createDatabaseConnection queryRunner.getStmt';
    requireMembers(SUPPORTED, { driver, queryRunner: driver.createQueryRunner('master') }, members);
    this.#driver = driver as unknown as Driver;
  }

  isInTransaction = (): boolean => this.#driver.databaseConnection?.inTransaction ?? false;

  /** The lease's connection gets the same `key`, `nativeBinding` and `prepareDatabase`. */
  openStore(options: StoreOptions): LeaseStore {
    const connect = async () =>
      drivers['better-sqlite3'].leaseConnection(await this.#driver.createDatabaseConnection());
    return sqliteStoreOn({ connect, isInTransaction: this.isInTransaction }, options);
  }

  /** Call after each connect. Small IDs become strings too, since TypeORM compares raw rows with entities. */
  readLosslessly(idColumn: (table: string, column: string) => string | undefined): void {
    intercept(
      this.#driver.createQueryRunner(),
      'getStmt',
      (prepare) => async (sql) =>
        losslessStatement(await prepare(sql), ({ origin }) =>
          origin && idColumn(origin.table, origin.column) ? idFromDriver : undefined,
        ),
    );
  }
}
