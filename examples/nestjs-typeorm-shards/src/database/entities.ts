import { SnowflakeColumn, snowflakeReference } from '@snowlease/typeorm';
import { Column, Entity, JoinColumn, ManyToOne, OneToMany, PrimaryColumn, type ObjectType } from 'typeorm';
import type { CustomerId, ItemId, OrderId } from '../ids';

/** One row, which only the first database's copy decides. */
@Entity('shard_count')
export class ShardCount {
  @PrimaryColumn()
  shards!: number;
}

export abstract class Order {
  // The order's ID carries its customer's shard, so that the ID alone leads to the row.
  @SnowflakeColumn({ shardFrom: 'customerId' })
  id!: OrderId;

  @Column(snowflakeReference({ name: 'customer_id' }))
  customerId!: CustomerId;

  abstract items: Item[];
}

export abstract class Item {
  @SnowflakeColumn({ shardFrom: 'order' })
  id!: ItemId;

  @Column({ length: 64 })
  sku!: string;

  @Column()
  quantity!: number;

  abstract order?: Order;
}

/** The entities of `orders_<n>` and `order_items_<n>`. TypeORM binds an entity to one table. */
export function entitiesOf(table: number): { order: ObjectType<Order>; item: ObjectType<Item> } {
  @Entity(`orders_${table}`)
  class ShardOrder extends Order {
    @OneToMany(() => ShardItem, (item) => item.order, { cascade: ['insert'] })
    items!: Item[];
  }

  @Entity(`order_items_${table}`)
  class ShardItem extends Item {
    @ManyToOne(() => ShardOrder, (order) => order.items, { nullable: false })
    @JoinColumn({ name: 'order_id' })
    order?: Order;
  }

  return { order: ShardOrder, item: ShardItem };
}
