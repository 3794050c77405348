import { withSnowflake } from '@snowlease/kysely';
import { Kysely, MysqlDialect, PostgresDialect, type Generated } from 'kysely';
import pg from 'pg';
import { asJson, isMysql, TABLES, type OpenApp } from './app.ts';
import { mysqlPool } from './pools.ts';

interface Database {
  customers: { id: Generated<string>; email: string };
  orders: { id: Generated<string>; customer_id: string; label: string };
}

/** With `tables`, through the adapter. */
export function connect(url: string, tables: typeof TABLES | undefined) {
  const dialect = isMysql(url)
    ? new MysqlDialect({ pool: mysqlPool(url, !!tables) })
    : new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) });
  return new Kysely<Database>({ dialect: tables ? withSnowflake(dialect, { tables }) : dialect });
}

export const open: OpenApp<string> = async (url, ours) => {
  const db = connect(url, ours ? TABLES : undefined);
  return {
    toId: String,
    insertOne: (order) => db.insertInto('orders').values(order).execute(),
    insertMany: (orders) => db.insertInto('orders').values(orders).execute(),
    // Not jsonArrayFrom: Kysely alone rounds its IDs, so the sides would give different JSON.
    readAsJson: async () =>
      asJson(
        await db.selectFrom('customers').selectAll().execute(),
        await db.selectFrom('orders').selectAll().execute(),
      ),
    close: () => db.destroy(),
  };
};
