import { describe, expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import {
  exits,
  itemOf,
  MOVING,
  openCluster,
  orderOf,
  sessionOn,
  SHOP,
  SHOP_JOIN,
  SHOP_ROWS,
  sqlStateOf,
  STAYING,
} from './cluster.ts';

const [ann, bob, cy] = MOVING as [number, number, number];
const [sam, tom] = STAYING as [number, number];

describe.each(realServers)('on $name', (server) => {
  test('each row follows its owner, also one that changes hands, and the table that they refer to is copied', async () => {
    const { first, added, step, shards, union, leftovers } = await openCluster(server, SHOP);
    const { stdout } = await step('plan');
    expect(stdout).toMatch(`600   ${MOVING.length * 10}`);
    expect(stdout).toMatch('order_id -> orders: customer_id -> customers: id');
    expect(stdout).toMatch(/plans .* copied whole[^]*Not copied: shard_count/);
    expect(await leftovers()).toEqual([]);

    await step('copy');
    // No statement names an item, and on MySQL no trigger sees what the cascades do.
    await first.sql(
      `UPDATE orders SET customer_id = ${ann} WHERE id = ${orderOf(sam)}`,
      `UPDATE orders SET customer_id = ${sam} WHERE id = ${orderOf(ann)}`,
      `DELETE FROM customers WHERE id = ${bob}`,
      `UPDATE customers SET id = ${bob} WHERE id = ${tom}`,
      "UPDATE plans SET code = 'gold' WHERE code = 'paid'",
    );
    const before = await first.sql(SHOP_JOIN);
    await step('switch');
    await step('delete');

    expect(before).toHaveLength(590);
    expect(await union(SHOP_JOIN)).toEqual(before.map((row) => `0 ${JSON.stringify(row)}`).sort());
    expect(await union('SELECT id FROM items')).toHaveLength(590);
    expect((await added.sql('SELECT id FROM customers ORDER BY id')).map(({ id }) => Number(id))).toEqual(
      MOVING,
    );
    expect([(await shards()).code, await leftovers()]).toEqual([0, []]);
  });

  test('only a sound announcement switches; then old copies refuse writes, ordinary writes raise no alarm, and no flag deletes an only copy', async () => {
    const cluster = await openCluster(server, { ...SHOP, more: ['--by', 'customer_id'] });
    const { first, added, reshard, step, shards, union, leftovers } = cluster;
    await step('copy');
    const twice = 'UPDATE shard_count SET shards = 2; DELETE FROM shard_count';
    expect(await reshard('switch', '--announce', twice)).toMatchObject(exits(2, '--announce cannot be run'));
    const vain = 'UPDATE shard_count SET shards = 2 WHERE shards = 7';
    expect(await reshard('switch', '--announce', vain)).toMatchObject(
      exits(2, /take all writes again .*matched no row/),
    );
    expect(await first.sql('UPDATE customers SET balance = 1', 'SELECT shards FROM shard_count')).toEqual([
      { shards: 1 },
    ]);

    // The statement runs on the session that compared the rows, so it sees any setting that was left there.
    const isClean =
      server.dialect === 'postgres'
        ? "current_setting('enable_seqscan') = 'on'"
        : "@@sql_mode NOT LIKE '%ALLOW_INVALID_DATES%' AND @@time_zone = @@global.time_zone";
    await step('switch', '--announce', `UPDATE shard_count SET shards = 2 WHERE ${isClean}`);
    expect(await first.sql('SELECT shards FROM shard_count')).toEqual([{ shards: 2 }]);

    const session = await sessionOn(first);
    const attempt = (sql: string) => session.query(sql).then(() => 'done', sqlStateOf);
    const stale = `UPDATE items SET quantity = 2 WHERE order_id = ${orderOf(cy)}`;
    expect([
      await attempt(stale),
      await attempt(`INSERT INTO items VALUES (1, ${orderOf(cy)}, 1)`),
      await attempt(`UPDATE orders SET customer_id = ${cy} WHERE id = ${orderOf(sam)}`),
      await attempt(`UPDATE items SET quantity = 2 WHERE order_id = ${orderOf(sam)}`),
      await attempt('UPDATE plans SET price = 10'),
    ]).toEqual(['SL001', 'SL001', 'SL001', 'done', 'done']);
    await added.sql(
      `DELETE FROM customers WHERE id = ${ann}`,
      `UPDATE customers SET balance = 0 WHERE id = ${bob}`,
    );
    expect(await shards('--allow-copies')).toMatchObject({ code: 0 });

    const passGuards =
      server.dialect === 'postgres' ? 'SET snowlease.moving = on' : 'SET @snowlease_moving = 1';
    const [fresh, changed] = [
      `(2, ${orderOf(cy)}, 7)`,
      `UPDATE items SET quantity = 8 WHERE id = ${itemOf(orderOf(cy))}`,
    ];
    await first.sql(passGuards, `INSERT INTO items VALUES ${fresh}`, changed);
    const before = await union(...SHOP_ROWS);
    expect(await reshard('delete')).toMatchObject(
      exits(1, new RegExp(`(?=.*items 2 )(?=.*items ${itemOf(orderOf(cy))} )`)),
    );
    expect([await union(...SHOP_ROWS), await attempt(stale)]).toEqual([before, 'SL001']);

    await added.sql(`INSERT INTO items VALUES ${fresh}`, changed);
    await step('delete');
    expect([(await union(SHOP_JOIN)).length, (await union('SELECT id FROM items')).length]).toEqual([
      591, 591,
    ]);
    expect(await leftovers()).toEqual([]);
  });
});
