import { decodeId, openBackfill } from '@snowlease/core';
import { withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { describe, expect, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { A, B } from '../support/ids.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { blocksIn, importExample, sectionOf } from './blocks.ts';

const OLD_ROWS = 700;

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  async function oldDatabase() {
    const database = await databaseForTest(server);
    const key = isPostgres ? 'SERIAL PRIMARY KEY' : 'INT AUTO_INCREMENT PRIMARY KEY';
    const old = Array.from(
      { length: OLD_ROWS },
      (_, index) => `('old', '${2024 - (index % 9)}-03-01 12:00:00')`,
    );
    await database.sql(
      `CREATE TABLE customers (id ${key}, name VARCHAR(20), created_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP)`,
      `CREATE TABLE orders (id ${key}, customer_id INT NOT NULL, first_id INT,
         CONSTRAINT orders_customer FOREIGN KEY (customer_id) REFERENCES customers (id))`,
      `INSERT INTO customers (name, created_at) VALUES ${old.join()}`,
      'INSERT INTO orders (customer_id, first_id) SELECT id, id FROM customers',
    );
    const runStep = (title) => {
      const sql = blocksIn(sectionOf('migrating.md', title), 'sql')[isPostgres ? 0 : 1]!;
      return database.sql(...sql.split(';').filter((statement) => statement.trim()));
    };
    const oldWrite = () => database.sql("INSERT INTO customers (name) VALUES ('old writer')");
    return { database, runStep, oldWrite };
  }

  test('the guide moves a table with foreign keys, and loses no row and no link', async () => {
    const { database, runStep, oldWrite } = await oldDatabase();
    const { pinned } = await importExample('migrating.md', 'Choose the epoch');
    await runStep('Widen the columns');
    await oldWrite();

    const connection = isPostgres ? database.url : { uri: database.url };
    const tables = ['customers', { name: 'orders', key: false, idColumns: ['customer_id'] }];
    const db = withSnowflake(knex({ client: isPostgres ? 'pg' : 'mysql2', connection }), {
      tables,
      ...pinned,
    });
    const [{ id }] = await db('customers').insert({ name: 'new' }).returning('id');
    await db('orders').insert({ customer_id: id });
    expect(await database.sql("SELECT id FROM customers WHERE name = 'new'")).toEqual([{ id }]);
    expect(await db('customers').where({ id: '1' }).select('id', 'name')).toEqual([{ id: '1', name: 'old' }]);

    await runStep('Turn auto-increment off');
    await expect(oldWrite()).rejects.toThrow(/id/);
    await expect(database.sql(`INSERT INTO orders (customer_id) VALUES (${A})`)).rejects.toThrow(
      /orders_customer/,
    );

    await runStep('give old rows new IDs');
    const { renumber } = await importExample('migrating.md', 'give old rows new IDs');
    const backfill = await openBackfill({ store: storeFor(database.url), ...pinned });
    await renumber(db, backfill, 2 ** 31);
    await backfill.close();

    const rows = await db('orders as o')
      .join('customers as c', 'c.id', 'o.customer_id')
      .where('name', 'old')
      .select('c.*', 'o.first_id');
    await db.destroy();
    expect(rows).toHaveLength(OLD_ROWS);
    for (const row of rows) {
      expect(Number(row.legacy_id)).toBe(row.first_id);
      expect(decodeId(row.id, pinned.layout).timestamp).toBe(row.created_at.getTime());
    }
  });

  test('an old writer beside a new one is safe on PostgreSQL alone, as step 3 says', async () => {
    const { database, runStep, oldWrite } = await oldDatabase();
    await runStep('Widen the columns');
    await database.sql(`INSERT INTO customers (id, name) VALUES (${A}, 'new')`);
    await oldWrite();
    const [row] = await database.sql("SELECT id FROM customers WHERE name = 'old writer'");
    expect(row!.id === B).toBe(!isPostgres);
  });
});
