import { idsOf, snowflakeColumn, withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import mysql from 'mysql2';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { warningsWith } from '../conformance/stage.ts';
import { realServers } from '../support/databases.ts';
import { A, configFor, NEW_ID, useShop } from './shop.ts';

const refusal = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

describe('withSnowflake', () => {
  test.each(['mysql', 'mariadb', 'cockroachdb', 'pgnative', 'mssql'])('refuses the %s client', (client) => {
    expect(() => withSnowflake(knex({ client }), { tables: ['a'] })).toThrow(
      refusal('UNSUPPORTED', `"${client}"`),
    );
  });

  test.each([
    [undefined, 'at least one table'],
    [{ tables: 'orders' }, 'at least one table'],
    [{ tables: [null] }, 'Each entry'],
    [{ tables: [' '] }, 'Each entry'],
    [{ tables: ['orders', ' orders '] }, 'twice'],
    [{ tables: [{ name: 'orders', columns: [] }] }, 'no option "columns"'],
    [{ tables: [{ name: 'orders', key: true }] }, 'as its key'],
    [{ tables: [{ name: 'orders', idColumns: 'a' }] }, 'idColumns'],
    [{ tables: [{ name: 'orders', shardFrom: 'id' }] }, 'shardFrom'],
    [{ tables: ['orders'], workerID: 1 }, 'workerID'],
  ])('refuses the options %j, and leaves the instance as it was', (options, text) => {
    const db = knex({ client: 'pg' });
    expect(() => withSnowflake(db, options as never)).toThrow(refusal('INVALID_OPTION', text));
    expect(withSnowflake(db, { tables: ['orders'] })).toBe(db);
  });

  test('refuses a configuration, and the knex function', () => {
    for (const db of [{ client: 'pg' }, knex]) {
      expect(() => withSnowflake(db as never, { tables: ['a'] })).toThrow(
        refusal('INVALID_OPTION', 'knex(config)'),
      );
    }
  });

  test.each(['pg', 'mysql2'])('on %s, changes no other instance', (client) => {
    withSnowflake(knex({ client }), { tables: ['orders'] });
    expect(knex({ client })('orders').where('id', '12zz').toQuery()).toContain("'12zz'");
  });

  test('idsOf refuses an instance that was not set up', async () => {
    await expect(idsOf(knex({ client: 'pg' }))).rejects.toEqual(refusal('INVALID_OPTION', 'withSnowflake()'));
  });

  test('snowflakeColumn refuses an unknown option', () => {
    const create = knex({ client: 'pg' }).schema.createTable('a', (table) => {
      snowflakeColumn(table, 'id', { primary: false } as never);
    });
    expect(() => create.toSQL()).toThrow(refusal('INVALID_OPTION', '"primary"'));
  });

  test('a Knex that lacks an internal is refused with the supported versions, and is left as it was', () => {
    const db = knex({ client: 'pg' });
    const stock = Object.getPrototypeOf(db.client);
    db.client._stream = undefined;
    expect(() => withSnowflake(db, { tables: ['a'] })).toThrow(/from 3\.0\.1 on.*lacks _stream/);
    expect(Object.getPrototypeOf(db.client)).toBe(stock);
  });

  test('building a query takes no ID, and its text holds none', () => {
    const take = vi.fn<() => never>();
    const db = withSnowflake(knex({ client: 'pg' }), { tables: ['orders'], ids: { take } as never });
    expect(db('orders').insert({ label: 'x' }).toSQL().toNative()).toEqual({
      sql: 'insert into "orders" ("label") values ($1)',
      bindings: ['x'],
    });
    const supplied = db('orders').insert({ id: BigInt(A) });
    expect(supplied.toQuery()).toBe(`insert into "orders" ("id") values ('${A}')`);
    expect(take).not.toHaveBeenCalled();
  });
});

describe.each(realServers)('the lease of Knex on $name', (server) => {
  const shop = useShop(server);
  const insert = async (db) => (await db('customers').insert({ email: 'a' }, 'id'))[0].id;
  const settings = () => {
    const { hostname: host, port, username: user, password } = new URL(shop.database.url);
    return {
      host,
      port: Number(port),
      user,
      password: decodeURIComponent(password),
      database: shop.database.name,
    };
  };

  test.each([
    ['a URL', () => shop.database.url],
    ['an object with a password', settings],
    ['a function', () => async () => settings()],
  ])('is taken through a connection given as %s', async (_, connection) => {
    expect(await insert(shop.open({ connection: connection() }))).toMatch(NEW_ID);
  });

  test("is taken through the settings of a driver's own pool", async () => {
    const pool = server.dialect === 'mysql' ? mysql.createPool(settings()) : new pg.Pool(settings());
    onTestFinished(() => new Promise<void>((resolve) => pool.end(() => resolve())));
    expect(await insert(shop.open({ connection: undefined, connectionPool: pool } as never))).toMatch(NEW_ID);
  });

  test('is refused for a tarn pool, naming ids', async () => {
    const db = shop.open({ connection: undefined, connectionPool: shop.db.client.pool } as never);
    await expect(insert(db)).rejects.toEqual(refusal('UNSUPPORTED', 'ids'));
  });

  test('is the one that idsOf gives in a transaction', async () => {
    const db = shop.open();
    const inside = await db.transaction((trx) => idsOf(trx));
    const outside = await idsOf(db);
    inside.next();
    expect([inside.node, inside.counters.minted]).toEqual([outside.node, outside.counters.minted]);
  });

  test('is not taken by a transaction that only reads', async () => {
    const onEvent = vi.fn<() => void>();
    const db = shop.open({}, { namespace: 'reader', onEvent });
    await db.transaction((trx) => trx('customers'));
    expect(onEvent).not.toHaveBeenCalled();
    await insert(db);
    expect(onEvent).toHaveBeenCalled();
  });

  test("is released before destroy's callback, and is not taken again afterwards", async () => {
    const events: string[] = [];
    const db = withSnowflake(knex(configFor(shop.database)), {
      tables: ['customers'],
      namespace: 'callback',
      onEvent: ({ type }) => void events.push(type),
    });
    await insert(db);
    await new Promise((resolve) => db.destroy(resolve));
    await expect(insert(db)).rejects.toThrow('Unable to acquire a connection');
    expect(events).toEqual(['acquired', 'released']);
  });
});

describe.each(realServers)('the names in tables on $name', (server) => {
  const shop = useShop(server);

  test('follow a wrapIdentifier that is set after withSnowflake', async () => {
    const db = shop.open({}, { tables: ['shopCustomers'] });
    db('customers').toSQL();
    db.client.config.wrapIdentifier = (name, wrap) => wrap(name.replace('shopC', 'c'));
    await db('customers').insert({ email: 'a' });
    await db.transaction((trx) => trx('shopCustomers').insert({ email: 'b' }));
    expect((await shop.customers()).map(({ id }) => id)).toEqual(
      Array(2).fill(expect.stringMatching(NEW_ID)),
    );
  });

  test('are looked for once, with their columns and schemas, after a first query in a transaction too', async () => {
    const warnings = warningsWith('unknownTable');
    const tables = ['nowhere.customers', { name: 'orders', idColumns: ['custmer_id', 'ref_id'] }];
    const db = shop.open({ pool: { min: 0, max: 1 } }, { tables });
    await db.transaction((trx) => trx('notes'));
    await db('notes');
    await db('notes');
    expect(warnings()).toEqual([
      expect.stringContaining('lists the table nowhere.customers and the column orders.custmer_id, which'),
    ]);
  });

  test('warn of a text column on MySQL, which would compare it with an ID as a double', async () => {
    const warnings = warningsWith('textIdColumn');
    const db = shop.open({}, { tables: [{ name: 'notes', idColumns: ['order_id', 'body'] }] });
    await db('notes');
    await db('notes');
    const aboutText = expect.stringContaining('notes.body, which is text');
    expect(warnings()).toEqual(server.dialect === 'mysql' ? [aboutText] : []);
  });

  test('are not looked for during migrations, which may be about to make them', async () => {
    const warnings = warningsWith('unknownTable');
    const db = shop.open({}, { tables: ['later'] });
    const up = (trx) => trx.schema.createTable('later', (table) => void snowflakeColumn(table));
    const migrationSource = {
      getMigrations: async () => ['later'],
      getMigrationName: String,
      getMigration: async () => ({ up, down: async () => {} }),
    };
    await db.migrate.latest({ migrationSource });
    await db('later').insert({});
    expect(warnings()).toEqual([]);
  });
});
