import { withSnowflake } from '@snowlease/drizzle';
import * as mysql from '@snowlease/drizzle/mysql';
import { snowflake, snowflakeRef } from '@snowlease/drizzle/pg';
import * as sqlite from '@snowlease/drizzle/sqlite';
import { mysqlTable } from 'drizzle-orm/mysql-core';
import * as onMysql from 'drizzle-orm/mysql2';
import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable } from 'drizzle-orm/pg-core';
import { sqliteTable } from 'drizzle-orm/sqlite-core';
import { expectTypeOf } from 'vitest';

const orders = pgTable('orders', {
  id: snowflake().primaryKey(),
  of: snowflakeRef().notNull(),
  ref: snowflakeRef(),
});
expectTypeOf(orders.$inferSelect).toEqualTypeOf<{ id: string; of: string; ref: string | null }>();
expectTypeOf(orders.$inferInsert).toEqualTypeOf<{ id?: string; of: string; ref?: string | null }>();
expectTypeOf(sqliteTable('a', { id: sqlite.snowflake().primaryKey() }).$inferInsert).toEqualTypeOf<{
  id?: string;
}>();

const stock = drizzle('postgres://');
expectTypeOf(withSnowflake(stock)).toEqualTypeOf(stock);

const items = mysqlTable('items', { id: mysql.snowflake({ unsigned: true }).primaryKey() });
const ids = await withSnowflake(onMysql.drizzle('mysql://')).insert(items).values({}).$returningId();
expectTypeOf(ids).toEqualTypeOf<{ id: string }[]>();

// @ts-expect-error a number may have lost digits
await stock.insert(orders).values({ of: 7 });
// @ts-expect-error only PostgreSQL has a default that drizzle-kit can write
mysql.snowflake({ databaseMints: true });
