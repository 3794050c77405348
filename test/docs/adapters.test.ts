import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { importExample } from './blocks.ts';

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('the example adapter fills and checks IDs, reads them through a parser that rounds, and releases its node', async () => {
    const { openOrders, idsOf } = await importExample('adapters.md', 'A whole adapter');
    const database = await databaseForTest(server);
    await database.sql('CREATE TABLE orders (id BIGINT PRIMARY KEY, label TEXT)');
    // A connection may still be closing when the database is dropped.
    const pool = new pg.Pool({ connectionString: database.url }).on('error', () => {});
    pool.on('connect', (client) => client.setTypeParser(20, Number));
    const orders = openOrders(pool);

    const early = (await idsOf(orders)).next();
    const rows = await orders.insert([{ id: 7n, label: 'given' }, { label: 'new' }]);
    expect(rows[0].id).toBe('7');
    expect(BigInt(rows[1].id)).toBeGreaterThan(early);
    expect(await orders.after(-1)).toEqual(rows);
    await expect(orders.after(Number(A))).rejects.toEqual(errorWith('ID_PRECISION_LOST'));

    await orders.close();
    expect(await database.sql(`SELECT holder FROM ${database.workerTable} WHERE node >= 0`)).toEqual([
      { holder: null },
    ]);
  });
});
