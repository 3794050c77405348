import { snowflakeColumn, withSnowflake, type TableOptions } from '@snowlease/knex';
import knex, { type Knex } from 'knex';
import { expectTypeOf } from 'vitest';

interface Order {
  id: string;
  customer_id: string;
  label: string;
}

const db = withSnowflake(knex({ client: 'pg' }), { tables: ['orders'] });
expectTypeOf(db).toEqualTypeOf(knex({ client: 'pg' }));
expectTypeOf(withSnowflake(knex<Order>({ client: 'pg' }), { tables: ['orders'] })).toEqualTypeOf(
  knex<Order>({ client: 'pg' }),
);

// The key may be left out, and comes back as a string.
const [order] = await db<Order>('orders').insert({ customer_id: '7', label: 'Tea' }).returning('id');
expectTypeOf(order!.id).toEqualTypeOf<string>();

const tables = ['customers', { name: 'tags', key: false, idColumns: ['order_id'] }] as const;
withSnowflake(db, { tables, namespace: 'shop' });
expectTypeOf<TableOptions['shardFrom']>().toEqualTypeOf<string | undefined>();

declare const table: Knex.CreateTableBuilder;
expectTypeOf(snowflakeColumn(table)).toEqualTypeOf<Knex.ColumnBuilder>();

// @ts-expect-error tables is required
withSnowflake(db, {});
// @ts-expect-error the option is idColumns
withSnowflake(db, { tables: [{ name: 'orders', columns: ['customer_id'] }] });
// @ts-expect-error a configuration is not an instance
withSnowflake({ client: 'pg' }, { tables: ['orders'] });
