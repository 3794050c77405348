import { withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { isMysql, type OpenApp } from './app.ts';

export const TABLES = ['customers', { name: 'orders', idColumns: ['customer_id', 'ref_id'] }];

export const open: OpenApp<string> = async (url, ours) => {
  // Without the adapter, these two settings make mysql2 give a BIGINT as a string. pg does so anyway.
  const strings = ours ? {} : { supportBigNumbers: true, bigNumberStrings: true };
  const db = isMysql(url)
    ? knex({ client: 'mysql2', connection: { uri: url, ...strings } })
    : knex({ client: 'pg', connection: url });
  if (ours) withSnowflake(db, { tables: TABLES });

  return {
    toId: String,
    insertOne: (order) => db('orders').insert(order),
    insertMany: (orders) => db('orders').insert(orders),
    async readAsJson() {
      const customers = await db('customers');
      const byId = new Map(customers.map((customer) => [customer.id, (customer.orders = [] as unknown[])]));
      for (const order of await db('orders').whereIn('customer_id', [...byId.keys()])) {
        byId.get(order.customer_id)!.push(order);
      }
      return JSON.stringify(customers);
    },
    close: () => db.destroy(),
  };
};
