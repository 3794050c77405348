import { decodeId, defaultLayout, defineLayout } from '@snowlease/core';
import { expect, test } from 'vitest';
import { errorWith } from '../../support/ids.ts';
import type { Stage } from '../stage.ts';

const layout = defineLayout({
  ...defaultLayout,
  fields: [
    { name: 'time', bits: 41 },
    { name: 'worker', bits: 6 },
    { name: 'sequence', bits: 8 },
    { name: 'shard', bits: 8 },
  ],
});
const shardField = (id) => decodeId(id, layout).shard;

export function sharding(stage: Stage) {
  test("an order's ID carries the shard of its customer", async () => {
    const app = await stage.open({ shardOrders: true, options: { namespace: 'sharded', layout } });
    for (let index = 0; index < 12; index++) {
      const customer = await app.insertCustomer({ email: `c${index}` });
      await app.insertOrder({ customer_id: customer.id, label: 'x' });
    }

    const orders = await stage.stored('orders');
    const shards = orders.map((order) => shardField(order.id));
    expect(shards).toEqual(orders.map((order) => shardField(order.customer_id)));
    expect(new Set(shards).size).toBeGreaterThan(3);
  });

  test('taking the shard from a column is refused where the layout has no shard field', async () => {
    const inserting = stage.open({ shardOrders: true }).then(async (app) => {
      const customer = await app.insertCustomer({ email: 'a' });
      return app.insertOrder({ customer_id: customer.id, label: 'x' });
    });
    await expect(inserting).rejects.toEqual(errorWith('INVALID_OPTION', 'shard field'));
    expect(await stage.stored('orders')).toEqual([]);
  });
}
