import { withSnowflake } from '@snowlease/drizzle';
import { snowflake, snowflakeRef } from '@snowlease/drizzle/pg';
import { sql } from 'drizzle-orm';
import { bigint, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { describe, expect, test } from 'vitest';
import { realServers, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith } from '../support/ids.ts';
import { openShop, TWINS } from './shop.ts';

describe.each([...realServers.filter(({ name }) => name !== 'mariadb'), ...sqlite])('on $name', (server) => {
  test('a relational query is exact through many, one and many again, for old keys too', async () => {
    const { db, database } = await openShop(server);
    await database.sql(...TWINS);
    const found = await db.query.customers.findMany({
      with: { orders: { with: { customer: { with: { orders: true } } } } },
      orderBy: (row) => row.id,
    });
    const nested = (id: string, order: object) => ({
      id,
      orders: [{ ...order, customer: { id, orders: [order] } }],
    });
    expect(found).toMatchObject([
      nested('7', { id: '8', customer_id: '7', ref_id: null }),
      nested(A, { id: B, customer_id: A, ref_id: B }),
      { id: B, orders: [] },
    ]);
  });
});

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  test('raw SQL is not rounded', async () => {
    const { db, database } = await openShop(server);
    await database.sql(...TWINS);
    const query = sql`select id from customers where email = 'a'`;
    expect(
      JSON.stringify(await (server.dialect === 'sqlite' ? db['get'](query) : db.execute(query))),
    ).toContain(`{"id":"${A}"}`);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test('an iterator is exact', async () => {
    const { db, database, customers } = await openShop(server);
    await database.sql(...TWINS);
    const rows: unknown[] = [];
    for await (const row of db.select().from(customers).orderBy(customers.id)['iterator']()) rows.push(row);
    expect(digitsOf(rows)).toEqual(['7', A, B]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('an array of IDs is exact, and a stored document is as Drizzle gives it', async () => {
    const { db, database } = await openShop(server);
    await database.sql('CREATE TABLE lists (id BIGINT PRIMARY KEY, members BIGINT[], meta JSONB)');
    const lists = pgTable('lists', {
      id: snowflake().primaryKey(),
      members: snowflakeRef().array(),
      meta: jsonb(),
    });
    const values = { members: [A, B], meta: { id: 7, large: 2 ** 60 } };
    expect(await db.insert(lists).values(values).returning()).toMatchObject([values]);
  });

  test('a foreign key to an ID that is read as a number is refused', async () => {
    const { db, customers } = await openShop(server);
    const notes = pgTable('notes', {
      about: bigint('about', { mode: 'number' }).references(() => customers.id),
    });
    await expect(async () => db.insert(notes).values({ about: 7 })).rejects.toEqual(
      errorWith('INVALID_OPTION', /notes.about.*snowflakeRef/),
    );
  });

  test('withSnowflake refuses a transaction, and what is no database', async () => {
    const { db } = await openShop(server);
    await expect(db.transaction(async (tx) => withSnowflake(tx))).rejects.toEqual(
      errorWith('INVALID_OPTION'),
    );
    expect(() => withSnowflake('postgres://' as never)).toThrow(errorWith('INVALID_OPTION', 'drizzle()'));
    expect(() => snowflake({ shard: 'x' } as never)).toThrow(errorWith('INVALID_OPTION', 'shard'));
  });
});
