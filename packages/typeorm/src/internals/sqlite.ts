import type { LeaseStore, StoreOptions } from '@snowlease/core';
import {
  drivers,
  exactSqliteStatement,
  intercept,
  requireMembers,
  sqliteStoreOn,
} from '@snowlease/core/adapter';
import type { DataSource } from 'typeorm';
import { SUPPORTED } from './members.js';

interface Driver {
  readonly databaseConnection?: { readonly inTransaction: boolean };
  createDatabaseConnection(): Promise<object>;
  createQueryRunner(): { getStmt(sql: string): Promise<object> };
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
  readExactly(idColumn: (table: string, column: string) => string | undefined): void {
    intercept(
      this.#driver.createQueryRunner(),
      'getStmt',
      (prepare) => async (sql) =>
        exactSqliteStatement(await prepare(sql), (columns) => {
          const ids = columns.filter(({ origin }) => origin && idColumn(origin.table, origin.column));
          return (row) => {
            for (const { key } of ids) if (typeof row[key] === 'bigint') row[key] = String(row[key]);
          };
        }),
    );
  }
}
