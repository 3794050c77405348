import { SnowleaseError } from '@snowlease/core';
import type { DialectName } from '@snowlease/core/inspect';
import type { Database } from '../database/database.js';
import type { Catalog, Column, Table } from './model.js';
import { readMysqlCatalog } from './mysql.js';
import { inSnapshot, readPostgresCatalog } from './postgres.js';

/** The catalog of a large schema takes longer to read than a lease row does. */
export const CATALOG_TIMEOUT_MS = 120_000;

const READERS: Record<DialectName, (database: Database, schemas: readonly string[]) => Promise<Catalog>> = {
  postgres: (database) => inSnapshot(database, () => readPostgresCatalog(database)),
  mysql: (database, schemas) => database.withFreshStatistics(() => readMysqlCatalog(database, schemas)),
};

/** `schemas` names MySQL databases to read besides the URL's own. PostgreSQL's schemas are all read. */
export function readCatalog(database: Database, schemas: readonly string[] = []): Promise<Catalog> {
  return READERS[database.dialect](database, schemas);
}

/** The largest value in an integer column, or 0 if it has none. */
export async function readLargest(database: Database, { table, name }: Column): Promise<bigint> {
  // CONCAT gives text on every server, which no driver rounds.
  const [row] = await database.select(
    `SELECT CONCAT(COALESCE(MAX(${database.quote(name)}), 0)) AS largest FROM ${database.quote(table.schema, table.name)}`,
  );
  return BigInt(row!.largest as string);
}

/** For `catch`: gives `fallback` for a table that this user may not read. */
export function unlessDenied<Result>(fallback: Result): (error: unknown) => Result {
  return (error) => {
    if (error instanceof SnowleaseError && error.code === 'STORE_DENIED') return fallback;
    throw error;
  };
}

/** Snowlease's own tables, and those in which the ORMs record their migrations. */
export function isBookkeeping({ name, columns }: Table): boolean {
  const shape = columns.map((column) => column.name).join();
  return (
    /^(?:snowlease_|_prisma_migrations$|__drizzle_migrations$|typeorm_metadata$)/.test(name) ||
    ['id,timestamp,name', 'id,name,batch,migration_time', 'index,is_locked'].includes(shape)
  );
}
