import { SnowflakeColumn, snowflakeColumn, snowflakeReference, withSnowflake } from '@snowlease/typeorm';
import { Column, DataSource, Entity, EntitySchema } from 'typeorm';
import { expectTypeOf } from 'vitest';

@Entity()
class Order {
  @SnowflakeColumn({ shardFrom: 'customerId' }) id!: string;
  @Column(snowflakeReference({ name: 'customer_id' })) customerId!: string;
}

const Note = new EntitySchema<{ id: string; orderId: string | null }>({
  name: 'Note',
  columns: { id: snowflakeColumn(), orderId: snowflakeReference({ nullable: true }) },
});

class Tenant extends DataSource {
  readonly tenant = 'a';
}
const dataSource = withSnowflake(new Tenant({ type: 'postgres' }), { namespace: 'shop' });
expectTypeOf(dataSource).toEqualTypeOf<Tenant>();

expectTypeOf((await dataSource.getRepository(Order).save({ customerId: '1' })).id).toEqualTypeOf<string>();
expectTypeOf((await dataSource.getRepository(Note).save({})).id).toEqualTypeOf<string>();

// @ts-expect-error A number would round the ID.
await dataSource.getRepository(Order).findOneBy({ id: 1 });
// @ts-expect-error The type is always BIGINT.
SnowflakeColumn({ type: 'int' });
// @ts-expect-error A reference is never filled, so it has no shard to take.
snowflakeReference({ shardFrom: 'customerId' });
// @ts-expect-error There is no such option.
withSnowflake(dataSource, { workerID: 1 });
withSnowflake({ type: 'postgres', autoLoadEntities: true }, { columns: { 'Order.id': 'filled' } });
// @ts-expect-error Options need a type.
withSnowflake({ url: 'postgres://' });
