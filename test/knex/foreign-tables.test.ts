import { snowflakeColumn, withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { configFor } from './shop.ts';

test.each(realServers.filter(({ dialect }) => dialect === 'postgres'))(
  'on $name, rows of a table whose hash partitions are foreign tables are stored and found by their IDs',
  async (server) => {
    const shards = [await databaseForTest(server), await databaseForTest(server)];
    const db = withSnowflake(knex(configFor(await databaseForTest(server))), { tables: ['orders'] });
    onTestFinished(() => db.destroy());
    await db.raw('create extension postgres_fdw');
    await db.raw('create table orders (id bigint not null, label text) partition by hash (id)');
    for (const [index, shard] of shards.entries()) {
      const plain = knex(configFor(shard));
      await plain.schema.createTable('orders', (table) => {
        snowflakeColumn(table);
        table.text('label');
      });
      await plain.destroy();
      const { username, password } = new URL(shard.url);
      // The server connects to itself, on the port that it knows: in a container the URL has another.
      await db.raw(`
        do $$ begin execute format(
          'create server s${index} foreign data wrapper postgres_fdw options (dbname %L, host %L, port %L)',
          '${shard.name}', '127.0.0.1', current_setting('port')); end $$;
        create user mapping for current_user server s${index}
          options (user '${username}', password '${decodeURIComponent(password)}');
        create foreign table orders_${index} partition of orders for values with (modulus 2, remainder ${index})
          server s${index} options (table_name 'orders')`);
    }

    const rows = Array.from({ length: 60 }, (_, index) => ({ label: String(index) }));
    const returned = await db.transaction((trx) => trx('orders').insert(rows).returning(['id', 'label']));
    const stored = await Promise.all(shards.map((shard) => shard.sql('SELECT id, label FROM orders')));
    expect(stored.map((each) => each.length > 0)).toEqual([true, true]);
    expect(stored.flat().sort((a, b) => Number(a.label) - Number(b.label))).toEqual(returned);
    expect(await db('orders').where({ id: returned[0].id })).toEqual([returned[0]]);
  },
);
