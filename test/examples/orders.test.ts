import { compareIds, defineId, layouts, shardOf } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { customerId as customer, itemId, orderId, orders } from '../../tools/examples/applications.ts';
import { startInstance } from '../../tools/examples/instance.ts';
import { ROOT } from '../docs/blocks.ts';
import { run } from '../install/shell.ts';
import { pagesOf, testCommonRules, testUnderLoad, useService } from './service.ts';
import { realServers, sqlite } from '../support/databases.ts';
import { A } from '../support/ids.ts';

const mysql = realServers.filter(({ dialect }) => dialect === 'mysql');
const item = { sku: 'tea', quantity: 1 };

describe.each(mysql)('on $name', (server) => {
  const service = useService(orders, server);

  testCommonRules(orders, service, `/customers/${customer.encode(A)}/orders`, [
    { customerId: '12zz' },
    { customerId: undefined },
    { customerId: A },
    { customerId: Number(A) },
    { customerId: orderId.encode(A) },
    { customerId: [customer.encode(A)] },
    { items: [] },
    { items: [null] },
    { items: Array.from({ length: 101 }, () => item) },
    { items: [{ ...item, id: A }] },
    { items: [{ ...item, sku: 'x'.repeat(65) }] },
    { items: [{ ...item, quantity: 2 ** 31 }] },
    { items: [{ ...item, quantity: 1.5 }] },
  ]);

  test('no response has the digits of an ID, and only the sealed form finds an order', async () => {
    const { body } = await service.app.post(orders.body('sealed', 0));
    const digits = orderId.decode(body.id);
    const page = await service.app.request('/orders?limit=1');
    expect(page.body).toMatchObject({ orders: [body] });
    expect(JSON.stringify([body, page.body])).not.toMatch(/"\d+"|:\d{10}/);

    const altered = body.id.slice(0, -1) + (body.id.endsWith('0') ? '1' : '0');
    for (const id of [digits, defineId('ord').encode(digits), altered, body.items[0].id]) {
      expect((await service.app.request(`/orders/${id}`)).status).toBe(400);
      expect((await service.app.request(`/orders?before=${id}`)).status).toBe(400);
    }
  });

  test('with a new key in front, old links still work, and with no key it does not start', async () => {
    const { body } = await service.app.post(orders.body('rotated', 0));
    const { SNOWLEASE_ID_KEYS: oldKey, ...rest } = service.environment;
    const newKey = Buffer.alloc(32, 1).toString('base64');
    const app = await startInstance(
      orders,
      { ...rest, SNOWLEASE_ID_KEYS: `${newKey}, ${oldKey}` },
      service.signal,
    );
    const id = defineId('ord', { keys: [newKey] }).encode(orderId.decode(body.id));
    expect(await app.request(`/orders/${body.id}`)).toMatchObject({ status: 200, body: { id } });
    await app.stop('SIGTERM');
    await expect(startInstance(orders, rest, service.signal)).rejects.toThrow(/at SNOWLEASE_ID_KEYS/);
  });

  test("orders and items are in their customer's tables, and all eight shards are used", async () => {
    const answers = await Promise.all(
      Array.from({ length: 64 }, (_, n) => service.app.post(orders.body('spread', n))),
    );
    const rows = await orders.storedRows(service.databases.map(({ url }) => url));
    expect(rows.filter(({ shard, home }) => shard !== home)).toEqual([]);
    expect(new Set(rows.map(({ shard }) => shard)).size).toBe(8);
    const answered = answers.flatMap(({ body }) => [
      orderId.decode(body.id),
      ...body.items.map(({ id }) => itemId.decode(id)),
    ]);
    expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(answered));
  });

  test('only the first database has a lease table', async () => {
    const found = await Promise.all(
      service.databases.map(({ sql }) => sql(`SHOW TABLES LIKE 'snowlease_worker'`)),
    );
    expect(found.map((tables) => tables.length)).toEqual([1, 0]);
  });

  test("the cursor gives one customer's orders once, newest first, with their items", async () => {
    // These two share a shard, and are equal as JavaScript numbers.
    const [customerId, neighbour] = ['9000000000000000001', '9000000000000000257'].map(customer.encode);
    await service.app.post({ customerId: neighbour, items: [item] });
    const placed: unknown[] = [];
    while (placed.length < 21)
      placed.unshift((await service.app.post({ customerId, items: [item, item] })).body);

    const pages = await pagesOf(service.app, `/customers/${customerId}/orders?limit=7`, 'orders');
    expect(pages).toEqual([placed.slice(0, 7), placed.slice(7, 14), placed.slice(14)]);
    expect((await service.app.request(`/customers/${customerId}/orders`)).body.orders).toHaveLength(20);
  });

  test("the list of all customers gives every shard's orders once, newest first", async () => {
    const listed = (await pagesOf(service.app, '/orders?limit=30', 'orders'))
      .flat()
      .map(({ id }) => orderId.decode(id));
    const rows = await orders.storedRows(service.databases.map(({ url }) => url));
    const stored = rows.filter(({ mark }) => mark !== undefined).map(({ id }) => id);
    expect(listed).toEqual(stored.sort(compareIds).reverse());
    expect(listed.length).toBeGreaterThan(60);
  });

  test('an old order, which its customer placed, is found by its own auto-increment key', async () => {
    const old = Array.from({ length: 24 }, (_, at) => ({
      id: String(at + 1),
      customerId: String(1000 + 7 * at),
    }));
    for (const { id, customerId } of old) {
      const shard = shardOf(customerId, 8, layouts.sharded);
      await service.databases[shard >> 2]!.sql(
        `INSERT INTO orders_${shard % 4} VALUES (${id}, ${customerId})`,
      );
    }
    for (const { id, customerId } of old) {
      const order = { id: orderId.encode(id), customerId: customer.encode(customerId) };
      expect((await service.app.request(`/orders/${order.id}`)).body).toMatchObject(order);
    }
  });

  test('a customer with no orders has an empty page, and a malformed one gets 400', async () => {
    expect((await service.app.request(`/customers/${customer.encode(7)}/orders`)).body).toEqual({
      orders: [],
      next: null,
    });
    expect((await service.app.request('/customers/7zz/orders')).status).toBe(400);
  });
});

test.for(sqlite)('its own tests pass under Jest', async () => {
  const report = await run(`${ROOT}/examples/${orders.name}`, ['npm', '-s', 'test', '--', '--json']);
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 4 });
});

testUnderLoad(orders, mysql, 8);
