// The README's program, which then closes its client.
import { withSnowflake } from '@snowlease/knex';
import knex from 'knex';

const db = withSnowflake(knex({ client: 'pg', connection: process.env.DATABASE_URL }), {
  tables: ['orders'],
});

const [order] = await db('orders').insert({ label: 'tea' }).returning('*');
console.log(order);
await db.destroy();
