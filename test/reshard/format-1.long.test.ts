// Moves that the command line of commit ebec380 began, which stored no plan and no receipts.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { releasedFile } from '../../tools/support/release.ts';
import { run } from '../cli/run.ts';
import { type TestServer } from '../support/databases.ts';
import {
  exits,
  MOVING,
  openCluster,
  orderOf,
  SHOP,
  SHOP_JOIN,
  SHOP_ROWS,
  sqlStateOf,
  type Setup,
  serversBut,
} from './cluster.ts';

const [ann, bob] = MOVING as [number, number];
const released = (args: string[]) =>
  promisify(execFile)(process.execPath, [releasedFile('ebec380', 'cli', 'main.js'), ...args]);

async function beginMove(server: TestServer, setup: Setup, steps: string[]) {
  const cluster = await openCluster(server, {
    ...setup,
    more: ['--by', 'customer_id'],
    install: (url) => released(['install', '--url', url, '--layout', 'sharded']),
  });
  const options = [...cluster.urls, ...cluster.tableArgs];
  // That version left reference tables to the user.
  await cluster.added.sql(SHOP.rows(() => true)[0]!);
  const before = await cluster.union(...setup.tables.map((table) => `SELECT * FROM ${table}`));
  for (const step of steps) await released(['reshard', step, ...options]);
  const again = (step: string, ...more: string[]) => run(['reshard', step, ...options, ...more]);
  return { ...cluster, before, again };
}

/** That version placed these tables rightly. */
const SHALLOW: Setup = {
  ...SHOP,
  schema: SHOP.schema.filter((sql) => !sql.includes('items')),
  rows: (owns) => SHOP.rows(owns).filter((sql) => !sql.includes('items')),
  tables: ['orders', 'customers'],
};

describe.each(serversBut('mariadb'))('on $name', (server) => {
  test('a copy is shown, and undone unless the new shard has a row of its own', async () => {
    const { before, again, reshard, union, leftovers, added } = await beginMove(server, SHOP, ['copy']);
    expect((await reshard('status')).stdout).toContain('is copied');
    expect(await reshard('abort')).toMatchObject(exits(2, 'Give the options that it began with'));
    expect(await again('abort', '--by', 'order_id')).toMatchObject(exits(2, 'with other options'));
    await added.sql("INSERT INTO customers VALUES (777, 'free', 0)");
    expect(await again('abort')).toMatchObject(exits(1, 'customers 777 on shard 1'));
    await added.sql('DELETE FROM customers WHERE id = 777');
    expect(await again('abort')).toMatchObject({ code: 0 });
    expect(await union(...SHOP.tables.map((table) => `SELECT * FROM ${table}`))).toEqual(before);
    expect([await leftovers(), (await added.sql('SELECT * FROM plans')).length]).toEqual([[], 2]);
  });

  test('a copy that parted items from their orders is finished with each beside its own', async () => {
    const { first, again, union, leftovers, shards } = await beginMove(server, SHOP, ['copy']);
    await first.sql('UPDATE items SET quantity = 2', `DELETE FROM customers WHERE id = ${ann}`);
    expect(await again('switch', '--announce', 'UPDATE shard_count SET shards = 2')).toMatchObject({
      code: 0,
    });
    expect(await again('delete')).toMatchObject({ code: 0 });
    expect([
      (await union(`${SHOP_JOIN} WHERE quantity = 2`)).length,
      await leftovers(),
      (await shards()).code,
    ]).toEqual([590, [], 0]);
  });

  test('a switch is finished, but a row that its new shard lacks is left to the user, under guard', async () => {
    const { first, added, again, union, leftovers, shards } = await beginMove(server, SHALLOW, [
      'copy',
      'switch',
    ]);
    const cancel = `DELETE FROM orders WHERE id = ${orderOf(ann)}`;
    await added.sql(cancel, `UPDATE customers SET balance = 5 WHERE id = ${bob}`);
    expect(await again('delete')).toMatchObject(exits(1, `orders ${orderOf(ann)} as shard 0 has it`));
    expect(await first.sql(cancel).catch(sqlStateOf)).toBe('SL001');

    await first.sql(
      server.dialect === 'postgres' ? 'SET snowlease.moving = on' : 'SET @snowlease_moving = 1',
      cancel,
    );
    expect(await again('delete')).toMatchObject({ code: 0 });
    expect(await union('SELECT id FROM orders')).toHaveLength(119);
    expect(await union('SELECT id FROM customers WHERE balance = 5')).toHaveLength(1);
    expect([await leftovers(), (await shards()).code]).toEqual([[], 0]);
  });

  test('after a switch that parted items from their orders, nothing is deleted', async () => {
    const { again, union } = await beginMove(server, SHOP, ['copy', 'switch']);
    const before = await union(...SHOP_ROWS);
    expect(await again('delete')).toMatchObject(exits(1, /items \d+ on shard 1 lacks its parent/));
    expect(await union(...SHOP_ROWS)).toEqual(before);
  });
});
