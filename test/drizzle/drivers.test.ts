import { PGlite } from '@electric-sql/pglite';
import { decodeId } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import { idsOf, withSnowflake } from '@snowlease/drizzle';
import Database from 'better-sqlite3';
import * as onMysql from 'drizzle-orm/mysql2';
import * as onPg from 'drizzle-orm/node-postgres';
import * as overHttp from 'drizzle-orm/pg-proxy';
import * as onPglite from 'drizzle-orm/pglite';
import * as sqliteOverHttp from 'drizzle-orm/sqlite-proxy';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isDrizzle1, schemaFor } from '../conformance/fixtures/drizzle-schema.ts';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, realServers, servers, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith } from '../support/ids.ts';
import { TWINS, type Db } from './shop.ts';

const ORDERS_OF_A = { id: A, orders: [{ id: B, customer_id: A }] };
const withOrders = (db: Db) => db.query.customers.findMany({ with: { orders: true } });

describe.each(realServers)('on $name', (server) => {
  test('a lone connection leases beside its transaction, and ending it releases the node', async () => {
    const database = await databaseForTest(server);
    await database.sql(...createTables());
    const { customers } = schemaFor(server);
    const client =
      server.dialect === 'mysql' ? await mysql.createConnection(database.url) : new pg.Client(database.url);
    if (client instanceof pg.Client) await client.connect();
    const db = withSnowflake(
      ((server.dialect === 'mysql' ? onMysql : onPg) as typeof onPg).drizzle({ client: client as never }),
    );
    const held = () => database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);

    const undone = db.transaction(
      async (tx) => (await tx.insert(customers).values({ email: 'a' }), tx.rollback()),
    );
    await expect(undone).rejects.toThrow(/rollback/i);
    expect(await held()).toHaveLength(1);
    await client.end();
    expect(await held()).toEqual([]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test("a lone connection's iterator is exact", async () => {
    const database = await databaseForTest(server);
    await database.sql(...createTables(), ...TWINS);
    const { customers } = schemaFor(server);
    const client = await mysql.createConnection(database.url);
    onTestFinished(() => client.end());
    const db = withSnowflake(onMysql.drizzle({ client }));

    const ids: unknown[] = [];
    for await (const row of db
      .select()
      .from(customers as never)
      .iterator())
      ids.push((row as { id: string }).id);
    expect(new Set(ids)).toEqual(new Set(['7', A, B]));
  });
});

describe.each(servers.filter(({ name }) => name === 'pglite'))('on $name itself', () => {
  test('a transaction gets IDs, relations are exact, and closing releases the node', async () => {
    const client = await PGlite.create();
    await client.exec([...createTables(), ...TWINS].join(';'));
    const { customers, settings } = schemaFor({ dialect: 'postgres' });
    const events: string[] = [];
    const db = withSnowflake(onPglite.drizzle({ client, ...settings }), {
      onEvent: ({ type }) => events.push(type),
    });

    const [added] = await db.transaction((tx) => tx.insert(customers).values({ email: 'c' }).returning());
    expect(await db.transaction((tx) => withOrders(tx as never))).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: added!.id }),
        expect.objectContaining({ id: '7' }),
      ]),
    );
    expect((await withOrders(db as never)).find(({ id }) => id === A)).toMatchObject(ORDERS_OF_A);
    await client.close();
    expect(events.filter((type) => type !== 'renewed')).toEqual(['acquired', 'released']);
  });
});

describe.each(realServers.filter(({ name }) => name === 'postgres'))('through a proxy to $name', (server) => {
  async function open(options = {}, types?: pg.CustomTypesConfig) {
    const database = await databaseForTest(server);
    await database.sql(...createTables(), ...TWINS);
    const pool = new pg.Pool({ connectionString: database.url, types });
    onTestFinished(() => pool.end());
    const schema = schemaFor(server);
    // Both directions pass through JSON, as they do over HTTP.
    const wire = (value: unknown) => JSON.parse(JSON.stringify(value));
    const send = async (text: string, values: unknown[], method: string) => {
      const rowMode = ['all', 'array', 'arrays'].includes(method) ? 'array' : undefined;
      return wire({
        rows: (await pool.query({ text, values: wire(values), rowMode } as pg.QueryConfig)).rows,
      });
    };
    const db = overHttp.drizzle(send, schema.settings);
    return { db: withSnowflake(db, options) as unknown as Db, ...schema };
  }

  test('with ids, inserts are filled and relations are exact', async () => {
    const { db, customers } = await open({ ids: createTestIds() });
    expect(await db.insert(customers).values({ email: 'c' }).returning()).toMatchObject([
      { id: expect.stringMatching(/^\d+$/) },
    ]);
    expect((await withOrders(db)).find(({ id }) => id === A)).toMatchObject(ORDERS_OF_A);
  });

  test('without ids, it leases through the proxy', async () => {
    const { db, customers } = await open();
    const [row] = await db.insert(customers).values({ email: 'c' }).returning();
    expect(decodeId(row!.id).node).toBe((await idsOf(db)).node);
  });

  test('an ID that the proxy has rounded is refused', async () => {
    const { db, customers } = await open({}, {
      getTypeParser: (oid: number) => (oid === 20 ? Number : String),
    } as never);
    await expect(db.select().from(customers)).rejects.toEqual(errorWith('UNSAFE_DRIVER'));
  });
});

describe.each(sqlite)('through a proxy to $name', () => {
  test('a batch gets IDs', async () => {
    const client = new Database(':memory:').defaultSafeIntegers().exec(createTables('sqlite').join(';'));
    const send = async (text: string, values: unknown[]) => {
      const rows = client.prepare(text).raw().all(values);
      return isDrizzle1 ? (rows as never) : { rows };
    };
    const batch = (queries) => Promise.all(queries.map((query) => send(query.sql, query.params)));
    const stock = isDrizzle1
      ? sqliteOverHttp.drizzle({ all: send, batch } as never)
      : sqliteOverHttp.drizzle(send, batch);
    const db = withSnowflake(stock, { ids: createTestIds() });
    const insert = (email: string) =>
      db
        .insert(schemaFor({ dialect: 'sqlite' }).customers as never)
        .values({ email } as never)
        .returning();

    const rows = [await insert('alone'), ...(await db.batch([insert('a'), insert('b')]))].flat();
    expect(digitsOf(rows)).toEqual(digitsOf(client.prepare('SELECT id FROM customers ORDER BY id').all()));
    expect(rows).toHaveLength(3);
  });
});
