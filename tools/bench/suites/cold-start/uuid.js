import knex from 'knex';
import { v7 } from 'uuid';

// With this argument it also loads the adapter, and so shows what loading alone costs.
if (process.argv[2] === 'load') await import('@snowlease/knex');

const db = knex({ client: 'pg', connection: process.env.DATABASE_URL });

const [order] = await db('uuid_orders').insert({ id: v7(), label: 'tea' }).returning('*');
console.log(order);
await db.destroy();
