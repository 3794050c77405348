import type { Stack } from '../conformance/fixtures/typeorm-versions.ts';

/** Entities that several files use, declared with one version's decorators. */
export function shop({ typeorm, adapter }: Stack) {
  const { Column, Entity, JoinColumn, JoinTable, ManyToMany, ManyToOne, OneToMany } = typeorm;
  const { SnowflakeColumn, snowflakeReference } = adapter;

  @Entity('customers')
  class Customer {
    @SnowflakeColumn() id!: string;
    @Column('varchar', { length: 100, unique: true }) email!: string;
    @Column('varchar', { default: 'unnamed' }) name!: string;
    @OneToMany(() => Order, (order) => order.customer, { cascade: true }) orders!: Order[];
  }

  @Entity('tags')
  class Tag {
    @SnowflakeColumn({ name: 'tag_id' }) key!: string;
  }

  @Entity('orders')
  class Order {
    @SnowflakeColumn() id!: string;
    @Column('varchar') label!: string;
    @Column(snowflakeReference({ name: 'ref_id', nullable: true })) refId!: string | null;
    @ManyToOne(() => Customer, (customer) => customer.orders, { onDelete: 'CASCADE' })
    @JoinColumn({ name: 'customer_id' })
    customer!: Customer;
    @ManyToMany(() => Tag, { cascade: true })
    @JoinTable({
      name: 'order_tags',
      joinColumn: { name: 'order_id' },
      inverseJoinColumn: { name: 'tag_id' },
    })
    tags!: Tag[];
  }

  return { Customer, Order, Tag, entities: [Customer, Order, Tag] };
}
