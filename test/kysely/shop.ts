import { withSnowflake } from '@snowlease/kysely';
import * as kysely from 'kysely';
import * as mysqlHelpers from 'kysely/helpers/mysql';
import * as postgresHelpers from 'kysely/helpers/postgres';
import * as sqliteHelpers from 'kysely/helpers/sqlite';
import Cursor from 'pg-cursor';
import { onTestFinished } from 'vitest';
import { mysqlPool, pgPool, sqliteDatabase } from '../conformance/fixtures/clients.ts';
import type { Tables } from '../conformance/fixtures/kysely-app.ts';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, type AnyServer } from '../support/databases.ts';
import { A, B } from '../support/ids.ts';

export const TABLES = ['customers', { name: 'orders', idColumns: ['customer_id', 'ref_id'] }];

export const TWINS = [
  `INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b'), (7, 'old')`,
  `INSERT INTO orders (id, customer_id, label, ref_id) VALUES (${B}, ${A}, 'of a', ${B}), (8, 7, 'of old', ${A})`,
];

/** Kysely 0.29 has moved its migrator to an entry point of its own. */
export async function migrationModule(): Promise<typeof kysely> {
  const entry = 'kysely/migration';
  return typeof kysely.Migrator === 'function' ? kysely : import(/* @vite-ignore */ entry);
}

/** Each client is given as a function, which the conformance suite does not do. */
export function stockDialect({ url, dialect }: Pick<AnyServer, 'url' | 'dialect'>): kysely.Dialect {
  if (dialect === 'sqlite') return new kysely.SqliteDialect({ database: async () => sqliteDatabase(url) });
  if (dialect === 'mysql')
    return new kysely.MysqlDialect({ pool: async () => mysqlPool(url, { url, dialect }) as never });
  return new kysely.PostgresDialect({ pool: async () => pgPool(url, { url, dialect }), cursor: Cursor });
}

/** The conformance suite's tables, with the twins in them. It is closed when the test ends. */
export async function openShop(server: AnyServer, { dialectFor = stockDialect, options = {} } = {}) {
  const database = await databaseForTest(server);
  await database.sql(...createTables(server.dialect), ...TWINS);
  const logged: string[] = [];
  const db = new kysely.Kysely<Tables>({
    dialect: withSnowflake(dialectFor(database), { tables: TABLES, ...options }),
    log: ({ query }) => void logged.push(JSON.stringify(query.parameters)),
  });
  onTestFinished(() => db.destroy());
  const helpers = { postgres: postgresHelpers, mysql: mysqlHelpers, sqlite: sqliteHelpers }[server.dialect];
  const idOf = async (email: string) =>
    (await database.sql(`SELECT id FROM customers WHERE email = '${email}'`))[0]?.id;
  return { db, database, logged, idOf, ...(helpers as typeof postgresHelpers) };
}
