import type { Database } from '../database/database.js';
import type { Catalog, Column, Table } from './model.js';
import { readMysqlCatalog } from './mysql.js';
import { inSnapshot, readPostgresCatalog } from './postgres.js';

/** The catalog of a large schema takes longer to read than a lease row does. */
export const CATALOG_TIMEOUT_MS = 120_000;

/** `schemas` names MySQL databases to read besides the URL's own. PostgreSQL's schemas are all read. */
export function readCatalog(database: Database, schemas: readonly string[] = []): Promise<Catalog> {
  return database.dialect === 'postgres'
    ? inSnapshot(database, () => readPostgresCatalog(database))
    : readMysqlCatalog(database, schemas);
}

/** The largest value in an integer column, or 0 if it has none. */
export async function readLargest(database: Database, { table, name }: Column): Promise<bigint> {
  const text = database.dialect === 'postgres' ? 'text' : 'CHAR';
  const [row] = await database.select(
    `SELECT CAST(MAX(${database.quote(name)}) AS ${text}) AS largest FROM ${database.quote(table.schema, table.name)}`,
  );
  return BigInt((row?.largest as string | null) ?? 0);
}

/** Snowlease's own tables, and those in which the ORMs record their migrations. */
export function isBookkeeping({ name, columns }: Table): boolean {
  const shape = columns.map((column) => column.name).join();
  return (
    /^(?:snowlease_|_prisma_migrations$|typeorm_metadata$)/.test(name) ||
    ['id,timestamp,name', 'id,name,batch,migration_time', 'index,is_locked'].includes(shape)
  );
}
