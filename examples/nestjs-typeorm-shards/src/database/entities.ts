import { snowflakeColumn, snowflakeReference } from '@snowlease/typeorm';
import { EntitySchema } from 'typeorm';

export interface Order {
  id: string;
  customerId: string;
  items: Item[];
}

export interface Item {
  id: string;
  sku: string;
  quantity: number;
  order?: Order;
}

/** The entities of `orders_<n>` and `order_items_<n>`. TypeORM binds an entity to one table. */
export function entitiesOf(table: number) {
  const order = new EntitySchema<Order>({
    name: `orders_${table}`,
    columns: {
      // The order's ID carries its customer's shard, so that the ID alone leads to the row.
      id: snowflakeColumn({ shardFrom: 'customerId' }),
      customerId: snowflakeReference({ name: 'customer_id' }),
    },
    relations: {
      items: {
        type: 'one-to-many',
        target: `order_items_${table}`,
        inverseSide: 'order',
        cascade: ['insert'],
      },
    },
  });
  const item = new EntitySchema<Item>({
    name: `order_items_${table}`,
    columns: {
      id: snowflakeColumn({ shardFrom: 'order' }),
      sku: { type: 'varchar', length: 64 },
      quantity: { type: 'int' },
    },
    relations: {
      order: {
        type: 'many-to-one',
        target: `orders_${table}`,
        inverseSide: 'items',
        joinColumn: { name: 'order_id' },
        nullable: false,
      },
    },
  });
  return { order, item };
}
