import prismaPostgres from '@prisma/orm-postgres/runtime';
import { decodeId, defaultLayout, defineLayout } from '@snowlease/core';
import { idsOf } from '@snowlease/prisma/8';
import { startPglite } from '@snowlease/test-servers';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { countingSource, LOOKALIKES } from '../conformance/stage.ts';
import { createDatabase, realServers, type TestDatabase } from '../support/databases.ts';
import { A, B, digitsOf, errorWith, expectIncreasing } from '../support/ids.ts';
import { connect, control, SHOP } from './shop.ts';

const layout = defineLayout({
  ...defaultLayout,
  fields: [
    { name: 'time', bits: 41 },
    { name: 'worker', bits: 6 },
    { name: 'sequence', bits: 8 },
    { name: 'shard', bits: 8 },
  ],
});
const SHARDED = { namespace: 'sharded', layout, shardFrom: { Order: 'customerId' } };

describe.each(realServers.filter(({ name }) => name === 'postgres'))('on $name', (server) => {
  let database: TestDatabase;
  let hasTables = false;
  beforeAll(async () => void (database = await createDatabase(server)));
  afterAll(() => database.drop());
  beforeEach(async () => {
    if (!hasTables) await (await control(database.url, SHOP)).init();
    hasTables = true;
    await database.sql('TRUNCATE "Customer", "Tag", "Task" CASCADE');
  });
  const open = (snowlease?: object) => connect({ url: database.url, snowlease });
  const stored = (table: string) => database.sql(`SELECT * FROM "${table}" ORDER BY 1`);
  const held = () => database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);

  test('nested writes are filled in both directions and through a join table, as includes then show', async () => {
    const { Customer, Order } = open().orm.public;
    const tags = (relation) => relation.create([{ name: 'x' }, { name: 'y' }]);
    const a = await Customer.create({ email: 'a', orders: (orders) => orders.create([{ tags }, {}, {}]) });
    const ofB = await Order.create({ customer: (customer) => customer.create({ email: 'b' }) });
    await Customer.where({ id: a.id }).updateFirst({ orders: (orders) => orders.create([{}]) });

    const orders = await stored('orders');
    expect(orders.map((order) => order.customer_id!).sort()).toEqual([
      a.id,
      a.id,
      a.id,
      a.id,
      ofB.customerId,
    ]);
    const read = await Customer.include('orders', (each) => each.include('tags')).first({ id: a.id });
    expect(digitsOf(read.orders).sort()).toEqual(digitsOf(orders).filter((id) => id !== ofB.id));
    expect(read.orders.flatMap((order) => order.tags.map((tag) => tag.id)).sort()).toEqual(
      digitsOf(await stored('Tag')),
    );
  });

  test('a nested create or an upsert that conflicts keeps the stored ID', async () => {
    const { Customer, Order, Tag } = open().orm.public;
    await Tag.create({ id: A, name: 'old' });
    const names = ['new', 'old', 'newer'].map((name) => ({ name }));
    await Order.create({
      customer: (customer) => customer.create({ email: 'a' }),
      tags: (tags) => tags.create(names, { onConflict: 'connect', conflictOn: ['name'] }),
    });
    const { id } = await Customer.upsert({ create: { email: 'b' }, update: {} });

    const linked = (await stored('OrderTag')).map(({ tagId }) => tagId!);
    expect(linked.sort()).toEqual(digitsOf(await stored('Tag')).sort());
    expect(linked).toHaveLength(3);
    expect(linked).toContain(A);
    expect(await stored('Customer')).toMatchObject([{ email: 'a' }, { id, email: 'b' }]);
  });

  test('a variant with a table of its own has one ID in both tables', async () => {
    const ids = countingSource();
    const { Feature } = open({ ids }).orm.public;
    const rows = [
      await Feature.create({ priority: 1 }),
      ...(await Feature.createAll([{ priority: 2 }, { priority: 3 }])),
    ];

    expect(await stored('features')).toEqual(rows.map(({ id, priority }) => ({ id, priority })));
    expect(digitsOf(await stored('Task'))).toEqual([A, B, '319807291392151559']);
  });

  test('a plan gets new IDs at every run, also where its key is undefined or null', async () => {
    const db = open();
    const plan = db.sql.public.orders
      .insert([{}, { id: undefined }, { id: null }].map((row) => ({ ...row, customer_id: A })))
      .build();
    await db.orm.public.Customer.create({ id: A, email: 'a' });
    await Promise.all([db.execute(plan), db.execute(plan)]);
    expect(await stored('orders')).toHaveLength(6);
  });

  test("a prepared insert gets a new ID at every run, and a prepared statement's parameters are checked", async () => {
    const db = open();
    const { Task } = db.sql.public;
    const insert = await db.prepare({}, () =>
      Task.insert([{ type: 'feature' }])
        .returning('id')
        .build(),
    );
    const find = await db.prepare({ id: 'snowlease/id@1' }, ({ id }) =>
      Task.select('id')
        .where((row, fns) => fns.eq(row.id, id))
        .build(),
    );
    const rows = [...(await insert.query(db.runtime(), {})), ...(await insert.query(db.runtime(), {}))];

    expect(digitsOf(await stored('Task'))).toEqual(digitsOf(rows));
    expect(await find.query(db.runtime(), rows[1])).toEqual([rows[1]]);
    await expect(find.query(db.runtime(), { id: Number(A) }).toArray()).rejects.toEqual(
      errorWith('ID_PRECISION_LOST', 'Task.id'),
    );
  });

  test('shardFrom follows a new parent, a new child and a connect by email', async () => {
    const { Customer, Order } = open(SHARDED).orm.public;
    for (const email of ['a', 'b', 'c', 'd']) {
      await Customer.create({ email, orders: (orders) => orders.create([{}, {}]) });
      await Order.create({ customer: (customer) => customer.connect({ email }) });
      await Order.create({ customer: (customer) => customer.create({ email: `new ${email}` }) });
    }
    const shards = async (column: string) =>
      (await stored('orders')).map((row) => decodeId(row[column]!, layout).shard);
    expect(await shards('id')).toEqual(await shards('customer_id'));
    expect(new Set(await shards('id')).size).toBeGreaterThan(1);
  });

  test('a bad ID is refused by its column in a cursor, a having, an include, an upsert and db.sql', async () => {
    const db = open();
    const { Customer, Order } = db.orm.public;
    const bad = Number(A);
    const uses = [
      () =>
        Order.orderBy((order) => order.refId.asc())
          .cursor({ refId: bad })
          .all(),
      () =>
        Order.groupBy('customerId')
          .having((group) => group.max('refId').gt(bad))
          .aggregate((all) => ({ n: all.count() })),
      () => Customer.include('orders', (orders) => orders.where({ refId: bad })).all(),
      () => Order.upsert({ create: { customerId: A }, update: { refId: bad } }),
      () =>
        db.query(
          db.sql.public.orders
            .select('id')
            .where((row, fns) => fns.eq(row.refId, bad))
            .build(),
        ),
    ];
    for (const use of uses)
      await expect((async () => use())()).rejects.toEqual(errorWith('ID_PRECISION_LOST', 'refId'));
  });

  test('in an include, an ID in a document is exact, and text under the same name is unchanged', async () => {
    const text = `{"refId": ${LOOKALIKES[0]}, "other": ${A}, "small": 7}`;
    await database.sql(
      `INSERT INTO "Customer" (id, email, note) VALUES (1, 'a', '${text}')`,
      `INSERT INTO orders (id, customer_id, note) VALUES (2, 1, '${text}')`,
    );
    const read = await open()
      .orm.public.Customer.include('orders', (orders) => orders.include('customer'))
      .first();
    const note = { refId: LOOKALIKES[0], other: A, small: 7 };
    expect(read).toMatchObject({ note: text, orders: [{ note, customer: { note: text } }] });
  });

  test('the lease follows a URL, a pool or a client, however and whenever it is given', async () => {
    const { url } = database;
    const [pool, client] = [new pg.Pool({ connectionString: url }), new pg.Client(url)];
    onTestFinished(() => pool.end().then(() => client.end()));
    const ids: string[] = [];
    for (const binding of [
      { url },
      { binding: { kind: 'url', url } },
      { binding: { kind: 'pgPool', pool } },
      { pg: client },
    ]) {
      const db = connect({ snowlease: { workerId: 1, datacenterId: 1 } });
      await expect(idsOf(db)).rejects.toEqual(errorWith('CLOSED', 'connect'));
      await db.connect(binding);
      ids.push((await db.transaction((tx) => tx.orm.public.Customer.create({ email: `c${ids.length}` }))).id);
      expect(await held()).toHaveLength(1);
      await db[Symbol.asyncDispose]();
      expect(await held()).toEqual([]);
    }
    expectIncreasing(ids);
  });

  test('on PGlite, the first ID may be needed inside a transaction or a nested write', async () => {
    const pglite = await startPglite();
    onTestFinished(() => pglite.stop());
    const tables = await control(pglite.url, SHOP);
    await tables.init();
    const first = connect({ url: pglite.url, poolOptions: { max: 1 } });
    const { id } = await first.transaction((tx) => tx.orm.public.Customer.create({ email: 'a' }));
    await first.close();
    const { Customer } = connect({ url: pglite.url, poolOptions: { max: 1 } }).orm.public;
    await Customer.create({ email: 'b', orders: (orders) => orders.create([{}]) });
    expect(await Customer.include('orders').all()).toMatchObject([{ id }, { orders: [{}] }]);
  });
});

test("Prisma's own postgres() refuses a contract with our types", () => {
  expect(() => prismaPostgres({ contract: JSON.parse(SHOP.contractJson) })).toThrow('snowlease');
});

test.each([
  ['customerId'],
  [{ Order: 'note' }],
  [{ Order: 'id' }],
  [{ Order: 'customer_id' }],
  [{ OrderTag: 'tagId' }],
])('shardFrom %j is refused', (shardFrom) => {
  expect(() => connect({ snowlease: { shardFrom } })).toThrow(errorWith('INVALID_OPTION', 'shardFrom'));
});
