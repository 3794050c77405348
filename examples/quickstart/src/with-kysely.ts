import { withSnowflake } from '@snowlease/kysely';
import { Kysely, MysqlDialect, PostgresDialect, type Generated } from 'kysely';
import mysql from 'mysql2';
import pg from 'pg';
import { NAMESPACE, TABLE, type Database, type Demo } from './demo.js';

interface Tables {
  [TABLE]: { id: Generated<string>; text: string };
}

export async function withKysely({ url, dialect }: Database): Promise<Demo> {
  const stock =
    dialect === 'postgres'
      ? new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) })
      : new MysqlDialect({ pool: mysql.createPool(url) });
  const db = new Kysely<Tables>({ dialect: withSnowflake(stock, { tables: [TABLE], namespace: NAMESPACE }) });

  await db.insertInto(TABLE).values({ text: 'Kysely, single' }).execute();
  await db
    .insertInto(TABLE)
    .values([{ text: 'Kysely, bulk 1' }, { text: 'Kysely, bulk 2' }])
    .execute();

  const rows = await db.selectFrom(TABLE).selectAll().orderBy('id', 'desc').limit(3).execute();
  return { rows, close: () => db.destroy() };
}
