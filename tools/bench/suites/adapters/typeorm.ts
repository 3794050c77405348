import { snowflakeColumn, snowflakeReference, withSnowflake } from '@snowlease/typeorm';
import { DataSource, EntitySchema, type ObjectLiteral } from 'typeorm';
import { isMysql, type OpenApp } from './app.ts';

/** `prepare` may change the data source before the adapter sees it. */
export async function connect(url: string, ours: boolean, prepare?: (dataSource: DataSource) => void) {
  const id = () => (ours ? snowflakeColumn() : ({ type: 'bigint', primary: true } as const));
  const Customer = new EntitySchema<ObjectLiteral>({
    name: 'customers',
    columns: { id: id(), email: { type: 'varchar' }, name: { type: 'varchar' } },
    relations: { orders: { type: 'one-to-many', target: 'orders', inverseSide: 'customer', cascade: true } },
  });
  const Order = new EntitySchema<ObjectLiteral>({
    name: 'orders',
    columns: {
      id: id(),
      customer_id: { type: 'bigint' },
      label: { type: 'varchar' },
      ref_id: ours ? snowflakeReference({ nullable: true }) : { type: 'bigint', nullable: true },
      amount: { type: 'bigint', nullable: true },
    },
    relations: {
      customer: { type: 'many-to-one', target: 'customers', joinColumn: { name: 'customer_id' } },
    },
  });
  const type = isMysql(url) ? 'mysql' : 'postgres';
  const dataSource = new DataSource({ type, url, entities: [Customer, Order] });
  prepare?.(dataSource);
  await (ours ? withSnowflake(dataSource) : dataSource).initialize();
  return {
    dataSource,
    customers: dataSource.getRepository(Customer),
    orders: dataSource.getRepository(Order),
  };
}

export const open: OpenApp<string> = async (url, ours) => {
  const { dataSource, customers, orders } = await connect(url, ours);
  return {
    toId: String,
    // Not save(): given a ready-made ID it first selects that row, which would slow only the side without the adapter.
    insertOne: (order) => orders.insert(order),
    insertMany: (rows) => orders.insert(rows),
    // TypeORM gives a BIGINT as a string, so the side without the adapter has nothing to convert.
    readAsJson: async () => JSON.stringify(await customers.find({ relations: { orders: true } })),
    close: () => dataSource.destroy(),
  };
};
