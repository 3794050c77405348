import { withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { asJson, isMysql, TABLES, type OpenApp } from './app.ts';
import { mysqlSettings } from './pools.ts';

/** With `tables`, through the adapter. */
export function connect(url: string, tables: typeof TABLES | undefined) {
  const db = isMysql(url)
    ? knex({ client: 'mysql2', connection: mysqlSettings(url, !!tables) })
    : knex({ client: 'pg', connection: url });
  return tables ? withSnowflake(db, { tables }) : db;
}

export const open: OpenApp<string> = async (url, ours) => {
  const db = connect(url, ours ? TABLES : undefined);
  return {
    toId: String,
    insertOne: (order) => db('orders').insert(order),
    insertMany: (orders) => db('orders').insert(orders),
    async readAsJson() {
      const customers = await db('customers');
      const ids = customers.map(({ id }) => id);
      return asJson(customers, await db('orders').whereIn('customer_id', ids));
    },
    close: () => db.destroy(),
  };
};
