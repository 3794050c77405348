import { installSql } from '@snowlease/core';
import { addDatabaseDefault, snowflakeColumn, withSnowflake } from '@snowlease/kysely';
import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { warningsWith } from '../conformance/stage.ts';
import { databaseForTest, realServers, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith, expectIncreasing } from '../support/ids.ts';
import { migrationModule, openShop, stockDialect } from './shop.ts';

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  test('a compiled query gets new IDs at every run, also for runs that overlap, and its log is JSON', async () => {
    const { db, database, logged } = await openShop(server);
    const compiled = db.insertInto('orders').values({ customer_id: A, label: 'new' }).compile();
    await db.executeQuery(compiled);
    const [first] = await database.sql("SELECT id FROM orders WHERE label = 'new'");
    expect(logged.at(-1)).toContain(first!.id);

    await Promise.all([1, 2, 3].map(() => db.executeQuery(compiled)));
    expect(await database.sql("SELECT id FROM orders WHERE label = 'new'")).toHaveLength(4);
  });

  test('rows that mix values, expressions and defaults keep them, and CamelCasePlugin applies', async () => {
    const { db, database } = await openShop(server);
    const camel = db.withPlugin(new CamelCasePlugin()) as unknown as Kysely<{
      orders: Record<string, unknown>;
    }>;
    const rows = [
      { customerId: A, label: sql`lower('X')` },
      { id: 9, customerId: B, label: 'y', refId: BigInt(A) },
    ];
    await camel.insertInto('orders').values(rows).execute();

    expect(await database.sql("SELECT * FROM orders WHERE label IN ('x', 'y') ORDER BY label")).toMatchObject(
      [
        { id: expect.stringMatching(/^\d{17,}$/), customer_id: A, ref_id: null },
        { id: '9', customer_id: B, ref_id: A },
      ],
    );
    expect(await camel.selectFrom('orders').select('customerId').where('id', '=', 8).execute()).toEqual([
      { customerId: '7' },
    ]);
  });

  // MySQL has no `returning`, and PostgreSQL no `insertId`.
  const keyOf = async (insert) =>
    server.dialect === 'postgres'
      ? (await insert.returning('id').executeTakeFirstOrThrow()).id
      : String((await insert.executeTakeFirstOrThrow()).insertId);

  test('an insert tells its own key, also one that equals another of its values', async () => {
    const { db, idOf } = await openShop(server);
    expect(await keyOf(db.insertInto('customers').values({ email: 'new' }))).toBe(await idOf('new'));
    for (const id of [A, '12'])
      expect(await keyOf(db.insertInto('orders').values({ customer_id: A, id, label: 'own' }))).toBe(id);
  });

  test.each([1, 2])('overlapping runs of one builder of %i rows each tell their own key', async (count) => {
    const { db, database } = await openShop(server);
    const insert = db
      .insertInto('orders')
      .values(Array.from({ length: count }, () => ({ customer_id: A, label: 'new' })));
    const keys = await Promise.all([insert, insert, insert].map(keyOf));

    const stored = await database.sql("SELECT id FROM orders WHERE label = 'new'");
    expect(new Set(keys).size).toBe(3);
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(keys));
  });

  test('a migration makes a key that an empty insert fills, and draws no warning', async () => {
    const warnings = warningsWith('unknownTable');
    const database = await databaseForTest(server);
    const db = new Kysely<{ marks: object }>({
      dialect: withSnowflake(stockDialect(database), { tables: ['marks'] }),
    });
    onTestFinished(() => db.destroy());
    const up = (on: Kysely<unknown>) => on.schema.createTable('marks').$call(snowflakeColumn()).execute();
    const { Migrator } = await migrationModule();
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: async () => ({ first: { up } }) },
    }).migrateToLatest();
    await db.insertInto('marks').defaultValues().execute();
    await db.insertInto('marks').values({}).execute();

    expect([error, ...warnings()]).toEqual([undefined]);
    expect(await database.sql('SELECT id FROM marks')).toHaveLength(2);
    await expect(database.sql('INSERT INTO marks VALUES (0)')).rejects.toThrow(/check|constraint/i);
  });
});

describe.each(realServers)('on $name', (server) => {
  test('addDatabaseDefault lets raw SQL and an insert from a select get IDs', async () => {
    const { db, database, idOf } = await openShop(server);
    await database.sql(...installSql(server.dialect));
    await addDatabaseDefault(db, { table: 'customers', column: 'id' });
    await sql`insert into customers (email) values ('raw')`.execute(db);
    await db
      .insertInto('customers')
      .columns(['email'])
      .expression(db.selectFrom('orders').select('label'))
      .execute();
    expectIncreasing(['9007199254740992', (await idOf('raw'))!, (await idOf('of a'))!]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('an insert in a CTE is filled, beside the insert that uses it', async () => {
    const { db, idOf } = await openShop(server);
    const order = await db
      .with('added', (on) => on.insertInto('customers').values({ email: 'c' }).returning('id'))
      .insertInto('orders')
      .values((eb) => ({ customer_id: eb.selectFrom('added').select('id'), label: 'x' }))
      .returningAll()
      .executeTakeFirstOrThrow();
    expect(order.customer_id).toBe(await idOf('c'));
    expect(order.id).not.toBe(order.customer_id);
  });

  test("a merge's insert of one row is filled", async () => {
    const { db, idOf } = await openShop(server);
    await db
      .mergeInto('customers')
      .using(db.selectNoFrom(sql.lit('c').as('email')).as('given'), 'given.email', 'customers.email')
      .whenNotMatched()
      .thenInsertValues((eb) => ({ email: eb.ref('given.email') }))
      .execute();
    expect(await idOf('c')).toMatch(/^\d{17,}$/);
  });
});

describe.each([...realServers.filter(({ dialect }) => dialect === 'mysql'), ...sqlite])(
  'on $name',
  (server) => {
    const isMysql = server.dialect === 'mysql';

    test("insertId is the first row's ID on MySQL and the last's on SQLite, and is absent for an ignored row", async () => {
      const { db, idOf } = await openShop(server);
      const into = db.insertInto('customers');
      const { insertId } = await into
        .values([{ email: 'first' }, { email: 'last' }])
        .executeTakeFirstOrThrow();
      expect(String(insertId)).toBe(await idOf(isMysql ? 'first' : 'last'));
      const ignoring = isMysql ? into.ignore() : into.orIgnore();
      expect((await ignoring.values({ email: 'a' }).executeTakeFirstOrThrow()).insertId).toBeUndefined();
      expect(String((await ignoring.values({ email: 'c' }).executeTakeFirstOrThrow()).insertId)).toBe(
        await idOf('c'),
      );
    });

    test('a replace is refused for a row with no ID, and works for one that has its own', async () => {
      const { db, database } = await openShop(server);
      const replacing = isMysql ? db.replaceInto('customers') : db.insertInto('customers').orReplace();
      await expect(replacing.values({ email: 'b' }).execute()).rejects.toEqual(
        errorWith('UNSUPPORTED', 'new ID'),
      );
      await replacing.values({ id: B, email: 'changed' }).execute();
      expect(digitsOf(await database.sql("SELECT id FROM customers WHERE email = 'changed'"))).toEqual([B]);
    });
  },
);
