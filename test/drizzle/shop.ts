import { withSnowflake } from '@snowlease/drizzle';
import * as onSqlite from 'drizzle-orm/better-sqlite3';
import * as onMysql from 'drizzle-orm/mysql2';
import * as onPg from 'drizzle-orm/node-postgres';
import { onTestFinished } from 'vitest';
import { mysqlPool, pgPool, sqliteDatabase } from '../conformance/fixtures/clients.ts';
import { schemaFor } from '../conformance/fixtures/drizzle-schema.ts';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, type AnyServer } from '../support/databases.ts';
import { A, B } from '../support/ids.ts';

export type Db = onPg.NodePgDatabase<ReturnType<typeof schemaFor>['settings']['schema']>;

export const TWINS = [
  `INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b'), (7, 'old')`,
  `INSERT INTO orders (id, customer_id, label, ref_id) VALUES (${B}, ${A}, 'of a', ${B}), (8, 7, 'of old', NULL)`,
];

/** The conformance suite's tables and schema, typed as for PostgreSQL. It is closed when the test ends. */
export async function openShop(
  server: AnyServer,
  { options = {}, shardOrders = false, adapted = true } = {},
) {
  const database = await databaseForTest(server);
  await database.sql(...createTables(server.dialect));
  const { url, dialect } = database;
  const schema = schemaFor({ dialect, shardOrders });
  const client = { postgres: pgPool, mysql: mysqlPool, sqlite: sqliteDatabase }[dialect](url, {
    url,
    dialect,
  });
  onTestFinished(async () => {
    await ('end' in client ? new Promise((resolve) => void client.end(resolve)) : client.close());
  });
  const logged: unknown[][] = [];
  const { drizzle } = { postgres: onPg, mysql: onMysql, sqlite: onSqlite }[dialect] as typeof onPg;
  const logger = { logQuery: (_: string, params: unknown[]) => void logged.push(params) };
  const db: Db = drizzle({ client: client as never, logger, ...schema.settings });
  const stored = (table: string) => database.sql(`SELECT * FROM ${table} ORDER BY id`);
  return { db: adapted ? withSnowflake(db, options) : db, database, stored, logged, ...schema };
}
