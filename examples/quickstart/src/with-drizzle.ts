import { withSnowflake } from '@snowlease/drizzle';
import * as mysqlColumns from '@snowlease/drizzle/mysql';
import { snowflake } from '@snowlease/drizzle/pg';
import { desc } from 'drizzle-orm';
import { mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import * as onMysql from 'drizzle-orm/mysql2';
import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import mysql from 'mysql2/promise';
import { NAMESPACE, TABLE, type Database, type Demo } from './demo.js';

const SINGLE = { text: 'Drizzle, single' };
const BULK = [{ text: 'Drizzle, bulk 1' }, { text: 'Drizzle, bulk 2' }];

// A Drizzle schema is written for one dialect.
export const withDrizzle = ({ url, dialect }: Database) =>
  dialect === 'postgres' ? withPg(url) : withMysql(url);

async function withPg(url: string): Promise<Demo> {
  const notes = pgTable(TABLE, { id: snowflake().primaryKey(), text: text().notNull() });
  const db = withSnowflake(drizzle(url), { namespace: NAMESPACE });

  await db.insert(notes).values(SINGLE);
  await db.insert(notes).values(BULK);
  return {
    rows: await db.select().from(notes).orderBy(desc(notes.id)).limit(3),
    close: () => db.$client.end(),
  };
}

async function withMysql(url: string): Promise<Demo> {
  const notes = mysqlTable(TABLE, {
    id: mysqlColumns.snowflake().primaryKey(),
    text: varchar({ length: 255 }).notNull(),
  });
  const db = withSnowflake(onMysql.drizzle({ client: mysql.createPool(url) }), { namespace: NAMESPACE });

  await db.insert(notes).values(SINGLE);
  await db.insert(notes).values(BULK);
  return {
    rows: await db.select().from(notes).orderBy(desc(notes.id)).limit(3),
    close: () => db.$client.end(),
  };
}
