import { decodeId, defaultLayout, defineLayout, openSnowflake } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { A } from '../support/ids.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { Bench, realTargets } from './setup.ts';

const layout = defineLayout({
  ...defaultLayout,
  fields: [
    { name: 'time', bits: 41 },
    { name: 'worker', bits: 6 },
    { name: 'sequence', bits: 10 },
    { name: 'shard', bits: 6 },
  ],
});
const shardOf = (id: string) => decodeId(id, layout).shard;

describe.each(realTargets)('$title', (target) => {
  const { Column, Entity, EntitySchema, ManyToOne, OneToMany } = target.typeorm;
  const { SnowflakeColumn, snowflakeColumn, snowflakeReference } = target.adapter;

  @Entity('orders')
  class Order {
    @SnowflakeColumn({ shardFrom: 'customerId' }) id!: string;
    @Column(snowflakeReference()) customerId!: string;
    @OneToMany(() => Item, (item) => item.order, { cascade: true }) items!: Item[];
  }
  @Entity('items')
  class Item {
    @SnowflakeColumn({ shardFrom: 'order' }) id!: string;
    @ManyToOne(() => Order, (order) => order.items, { nullable: false }) order!: Order;
  }
  const bench = new Bench(target, [Order, Item], { layout });

  test("orders take their customer's shard, and cascaded items that of their order's new ID", async () => {
    const customers = [0n, 1n, 2n, 3n].map((offset) => String(BigInt(A) + offset));
    const orders = await bench.manager.save(
      Order,
      customers.map((customerId) => ({ customerId, items: [new Item(), new Item()] })),
    );
    expect(orders.map(({ id, items }) => [id, ...items.map((item) => item.id)].map(shardOf))).toEqual(
      customers.map((id) => [id, id, id].map(shardOf)),
    );
  });

  test('a row that lacks the column is refused, and nothing is stored', async () => {
    const before = await bench.manager.count(Order);
    await expect(bench.manager.insert(Order, [{ customerId: A }, {}])).rejects.toThrow(
      'takes its shard from Order.customerId',
    );
    expect(await bench.manager.count(Order)).toBe(before);
  });

  test('a column takes its shard from one that is filled in the same row, in any order of declaration', async () => {
    const Chain = new EntitySchema<Record<string, string>>({
      name: 'chain',
      columns: {
        id: snowflakeColumn({ shardFrom: 'publicId' }),
        publicId: snowflakeColumn({ primary: false, shardFrom: 'customerId' }),
        customerId: snowflakeReference(),
      },
    });
    const { manager } = await bench.open({ entities: [Chain], synchronize: true }, { layout });
    const row = await manager.save(Chain, { customerId: A } as Record<string, string>);
    expect([row.id!, row.publicId!].map(shardOf)).toEqual([shardOf(A), shardOf(A)]);
  });

  test('a shardFrom that names nothing is refused at start', async () => {
    const Wrong = new EntitySchema({
      name: 'Wrong',
      columns: { id: snowflakeColumn({ shardFrom: 'customer' }) },
    });
    await expect(bench.open({ entities: [Wrong] })).rejects.toThrow('shardFrom of Wrong.id is "customer"');
  });

  test('tables made from one set of columns, in two data sources, share a source', async () => {
    const ids = await openSnowflake({ store: storeFor(bench.database.url), layout });
    onTestFinished(() => ids.close());
    const columns = { id: snowflakeColumn({ shardFrom: 'customerId' }), customerId: snowflakeReference() };
    const entities = [0, 1].map(
      (n) => new EntitySchema<Omit<Order, 'items'>>({ name: `part_${n}`, columns }),
    );
    const made: string[] = [];
    for (const dataSource of [
      await bench.open({ entities, synchronize: true }, { ids }),
      await bench.open({ entities }, { ids }),
    ]) {
      for (const entity of entities) made.push((await dataSource.manager.save(entity, { customerId: A })).id);
    }
    expect(new Set(made).size).toBe(4);
    expect(made.map(shardOf)).toEqual(made.map(() => shardOf(A)));
  });
});
