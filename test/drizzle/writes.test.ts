import { decodeId, layouts } from '@snowlease/core';
import { idsOf } from '@snowlease/drizzle';
import { eq, inArray, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { isDrizzle1 } from '../conformance/fixtures/drizzle-schema.ts';
import { realServers, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith, expectIncreasing } from '../support/ids.ts';
import { openShop, TWINS } from './shop.ts';

const email = sql.placeholder('email');

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  async function open(settings = {}) {
    const shop = await openShop(server, settings);
    if (server.dialect === 'sqlite') await idsOf(shop.db);
    return shop;
  }

  test('a prepared insert gets new IDs at every run, also for runs that overlap, and the log shows them', async () => {
    const { db, customers, stored, logged } = await open();
    const insert = db
      .insert(customers)
      .values([{ email }, { email: sql.placeholder('other') }])
      .prepare('add');
    await Promise.all(['a', 'b', 'c'].map((each) => insert.execute({ email: each, other: `${each}2` })));

    const ids = digitsOf(await stored('customers'));
    expect(ids).toHaveLength(6);
    expect(logged.flat()).toEqual(expect.arrayContaining(ids));
  });

  test("a prepared insert takes each run's shard from its placeholder", async () => {
    const layout = layouts.sharded;
    const { db, customers, orders, stored } = await open({ shardOrders: true, options: { layout } });
    await db.insert(customers).values(Array.from({ length: 8 }, (_, at) => ({ email: `c${at}` })));
    const insert = db
      .insert(orders)
      .values({ customer_id: sql.placeholder('of'), label: 'x' })
      .prepare('order');
    for (const { id } of await stored('customers')) await insert.execute({ of: id });

    const shards = (await stored('orders')).map((row) =>
      [row.id, row.customer_id].map((id) => decodeId(id!, layout).shard),
    );
    expect(shards.filter(([own, parent]) => own === parent)).toHaveLength(8);
    expect(new Set(shards.flat()).size).toBeGreaterThan(1);
  });

  test('a placeholder is checked as a value is, and compared exactly beside null', async () => {
    const { db, database, customers } = await open();
    await database.sql(...TWINS);
    const [id, other] = [sql.placeholder('id'), sql.placeholder('other')];
    const find = db.select().from(customers).where(eq(customers.id, id)).prepare('find');
    const list = db
      .select()
      .from(customers)
      .where(inArray(customers.id, [id, other]))
      .prepare('list');
    const insert = db.insert(customers).values({ id, email }).prepare('add');

    expect(digitsOf(await find.execute({ id: BigInt(A) }))).toEqual([A]);
    expect(digitsOf(await list.execute({ id: A, other: null }))).toEqual([A]);
    await expect(async () => find.execute({ id: Number(A) })).rejects.toEqual(errorWith('ID_PRECISION_LOST'));
    await expect(async () => list.execute({ id: A, other: 'x' })).rejects.toEqual(errorWith('INVALID_ID'));
    await expect(async () => insert.execute({ id: 1.5, email: 'x' })).rejects.toEqual(
      errorWith('INVALID_ID', 'customers.id'),
    );
  });

  test("the application's rows are not changed, and a builder that runs twice stores two rows", async () => {
    const { db, database, orders, stored } = await open();
    await database.sql(TWINS[0]!);
    const insert = db.insert(orders).values(Object.freeze({ customer_id: A, label: 'x' }));
    await insert;
    await insert;
    expect(await stored('orders')).toHaveLength(2);
  });

  test('an insert on a database that was not wrapped says so', async () => {
    const { db, customers } = await openShop(server, { adapted: false });
    await expect(async () => db.insert(customers).values({ email: 'a' })).rejects.toEqual(
      errorWith('INVALID_OPTION', 'withSnowflake'),
    );
  });

  test('toSQL takes no lease, and its values say what is missing', async () => {
    const { db, database, customers } = await openShop(server);
    expect(JSON.stringify(db.insert(customers).values({ email: 'a' }).toSQL().params)).toContain(
      'a Snowflake ID',
    );
    await expect(database.sql(`SELECT 1 FROM ${database.workerTable}`)).rejects.toThrow(
      /exist|no such table/,
    );
  });
});

describe.each(realServers)('on $name', (server) => {
  test('in a nested transaction, statements that start together keep their order', async () => {
    const { db, customers } = await openShop(server);
    const seen = await db.transaction((outer) =>
      outer.transaction(async (inner) => {
        const [, found] = await Promise.all([
          inner.insert(customers).values({ email: 'a' }),
          inner.select().from(customers),
        ]);
        return found;
      }),
    );
    expect(seen).toMatchObject([{ email: 'a', id: expect.stringMatching(/^\d{17,}$/) }]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('an insert in a CTE is filled, beside the insert that uses it', async () => {
    const { db, customers, orders, stored } = await openShop(server);
    const added = db.$with('added').as(db.insert(customers).values({ email: 'a' }).returning());
    const [order] = await db
      .with(added)
      .insert(orders)
      .values({ customer_id: sql`(select id from ${added})`, label: 'x' })
      .returning();

    expect(await stored('customers')).toMatchObject([{ id: order!.customer_id }]);
    expectIncreasing([order!.customer_id, order!.id]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))(
  'on $name, $returningId',
  (server) => {
    async function open() {
      const shop = await openShop(server);
      await shop.database.sql(...TWINS);
      return {
        ...shop,
        into: () => shop.db.insert(shop.customers) as never as Record<string, (values?) => never>,
      };
    }

    test("gives each run's IDs for a prepared insert, and those that were supplied", async () => {
      const { into, stored } = await open();
      const rows = [{ email }, { id: sql.placeholder('id'), email: sql.placeholder('other') }];
      const insert = (into().values!(rows) as { $returningId() }).$returningId().prepare();
      const [first, second] = await Promise.all(
        [1, 2].map((id) => insert.execute({ id, email: `x${id}`, other: `y${id}` })),
      );

      const idOf = async (text: string) => (await stored('customers')).find((row) => row.email === text)!.id;
      expect([first, second]).toEqual([
        [{ id: await idOf('x1') }, { id: '1' }],
        [{ id: await idOf('x2') }, { id: '2' }],
      ]);
    });

    test('leaves out the rows that were ignored', async () => {
      const { into, stored } = await open();
      const ids = await (into().ignore!() as { values(rows) })
        .values([{ email: 'b' }, { email: 'new' }])
        .$returningId();
      expect(ids).toEqual([{ id: (await stored('customers')).find((row) => row.email === 'new')!.id }]);
    });

    test('is refused for an upsert of several rows, before it runs', async () => {
      const { into, stored } = await open();
      const upsert = (
        into().values!([{ email: 'b' }, { email: 'new' }]) as { onDuplicateKeyUpdate(update) }
      ).onDuplicateKeyUpdate({ set: { name: 'x' } });
      await expect(async () => upsert.$returningId()).rejects.toThrow(
        isDrizzle1 ? /cannot be used/ : /one at a time/,
      );
      expect(digitsOf(await stored('customers'))).toEqual(['7', A, B]);
    });
  },
);

describe.each(sqlite)('on $name, which Drizzle runs synchronously', (server) => {
  const run = (db, table, values) => db.insert(table).values(values).returning().all();

  test('an insert needs idsOf first, even if an awaited one has leased, and the error says so', async () => {
    const { db, customers } = await openShop(server);
    await db.insert(customers).values({ email: 'awaited' });
    expect(() => run(db, customers, { email: 'a' })).toThrow(errorWith('NO_RESERVATION', 'await idsOf(db)'));
  });

  test('a transaction gets IDs at once, and its rollback undoes its rows', async () => {
    const { db, customers, stored } = await openShop(server);
    await idsOf(db);
    const kept = db.transaction((tx) => run(tx, customers, [{ email: 'a' }, { email: 'b' }]));
    const undone = (tx) => (run(tx, customers, { email: 'c' }), tx.rollback());
    expect(() => db.transaction(undone)).toThrow(/rollback/i);
    expect(digitsOf(await stored('customers'))).toEqual(digitsOf(kept));
  });

  test('a bulk insert waits for later ticks of a coarse layout', async () => {
    const { db, customers } = await openShop(server, {
      options: { layout: layouts.sonyflake, clockBorrowMs: 0 },
    });
    await idsOf(db);
    const rows = run(
      db,
      customers,
      Array.from({ length: 2000 }, (_, at) => ({ email: `c${at}` })),
    );
    expect(rows).toHaveLength(2000);
    expectIncreasing(digitsOf(rows));
  });
});
