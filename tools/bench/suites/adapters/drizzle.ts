import { withSnowflake } from '@snowlease/drizzle';
import * as mysqlIds from '@snowlease/drizzle/mysql';
import * as pgIds from '@snowlease/drizzle/pg';
import * as mysqlCore from 'drizzle-orm/mysql-core';
import { drizzle as onMysql } from 'drizzle-orm/mysql2';
import { drizzle as onPostgres } from 'drizzle-orm/node-postgres';
import * as pgCore from 'drizzle-orm/pg-core';
import { asJson, isMysql, type OpenApp } from './app.ts';
import { mysqlPool } from './pools.ts';

const POSTGRES = {
  ...pgIds,
  table: pgCore.pgTable,
  varchar: () => pgCore.varchar({ length: 100 }),
  custom: pgCore.customType,
  connect: (url: string, _ours: boolean) => onPostgres(url),
};
const MYSQL = {
  ...mysqlIds,
  table: mysqlCore.mysqlTable,
  varchar: () => mysqlCore.varchar({ length: 100 }),
  custom: mysqlCore.customType,
  connect: (url: string, ours: boolean) => onMysql(mysqlPool(url, ours).promise()),
};

/** Drizzle's types differ by dialect, and the calls that are used here do not. */
export const dialectOf = (url: string) => (isMysql(url) ? (MYSQL as unknown as typeof POSTGRES) : POSTGRES);

export const open: OpenApp<string> = async (url, ours) => {
  const { table, varchar, custom, snowflake, snowflakeRef, connect } = dialectOf(url);
  // Passes on the driver's string, which is the least that Drizzle alone can do for an exact BIGINT.
  const bigint = custom<{ data: string }>({ dataType: () => 'bigint' });
  const [key, reference] = (ours ? [snowflake, snowflakeRef] : [bigint, bigint]) as [
    typeof snowflake,
    typeof snowflakeRef,
  ];
  const customers = table('customers', { id: key().primaryKey(), email: varchar(), name: varchar() });
  const orders = table('orders', {
    id: key().primaryKey(),
    customer_id: reference(),
    label: varchar(),
    ref_id: reference(),
    amount: bigint(),
  });
  const db = ours ? withSnowflake(connect(url, ours)) : connect(url, ours);

  return {
    toId: String,
    insertOne: (order) => db.insert(orders).values(order),
    insertMany: (rows) => db.insert(orders).values(rows),
    // Not the relational `with`: Drizzle alone rounds its IDs, so the sides would give different JSON.
    readAsJson: async () => asJson(await db.select().from(customers), await db.select().from(orders)),
    close: () => db.$client.end(),
  };
};
