import { layouts, shardOf } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { databaseForTest } from '../support/databases.ts';
import { run } from '../cli/run.ts';
import { serversBut } from './cluster.ts';

const FIRST = 2n ** 58n;
const homeOf = (id: bigint, shards = 2) => shardOf(id, shards, layouts.sharded);
const idOn = (shard: number, from: bigint): bigint =>
  homeOf(from) === shard ? from : idOn(shard, from + 1n);

describe.each(serversBut('mysql'))('on $name', (server) => {
  /** More rows than fit a page. They are neighbours, so a rounded key would be seen as a repeat. */
  async function cluster(count = 5000) {
    const databases = [await databaseForTest(server), await databaseForTest(server)];
    const ids = Array.from({ length: count }, (_, at) => FIRST + BigInt(at));
    for (const [shard, { sql }] of databases.entries()) {
      const own = ids.filter((id) => homeOf(id) === shard).map((id) => `(${id}, ${id & 255n})`);
      await sql(
        'CREATE TABLE orders (id BIGINT PRIMARY KEY, customer_id INT)',
        `INSERT INTO orders VALUES ${own.join()}`,
      );
    }
    const args = ['shards', '--layout', 'sharded', ...databases.flatMap(({ url }) => ['--url', url])];
    const check = async (...more: string[]) => {
      const { code, stdout } = await run([...args, '--json', '--table', ' Orders ', ...more]);
      return { code, ...JSON.parse(stdout).tables[0] };
    };
    return { databases, ids, args, check };
  }

  test('sound shards give their counts, their skew and exit 0', async () => {
    const { ids, check } = await cluster();
    const rows = [0, 1].map((shard) => ids.filter((id) => homeOf(id) === shard).length);
    const none = { count: 0, examples: [] };
    expect(await check()).toEqual({
      code: 0,
      table: 'Orders',
      rows,
      skew: Math.max(...rows) / 2500 - 1,
      misplaced: none,
      repeated: none,
      misleading: none,
      orphaned: none,
    });
  });

  test('a row on the wrong shard and an ID on two are named, and --allow-copies excuses only the second', async () => {
    const { databases, args, check } = await cluster();
    const [twice, astray] = [idOn(0, FIRST + 4000n), idOn(0, FIRST + 9000n)];
    await databases[1]!.sql(`INSERT INTO orders (id) VALUES (${twice})`);
    expect(await check()).toMatchObject({
      code: 1,
      misplaced: { count: 0 },
      repeated: { count: 1, examples: [{ id: String(twice), shards: [0, 1], home: 0 }] },
    });
    expect((await check('--allow-copies')).code).toBe(0);

    await databases[1]!.sql(`INSERT INTO orders (id) VALUES (${astray}), (-5)`);
    expect(await check('--allow-copies')).toMatchObject({ code: 1, misplaced: { count: 2 } });
    expect((await run([...args, '--table', 'orders'])).stdout).toContain(
      `orders ${astray} is on shard 1, and belongs on 0`,
    );
  });

  test("with --by, an old row belongs with its owner, and a new one's ID must lead there too", async () => {
    const { databases, check } = await cluster(300);
    const customer = idOn(1, 1n);
    await databases[1]!.sql(`INSERT INTO orders VALUES (${idOn(0, 1n)}, ${customer})`);
    expect([(await check()).code, (await check('--by', 'customer_id')).code]).toEqual([1, 0]);
    await databases[1]!.sql(`INSERT INTO orders VALUES (${idOn(0, FIRST + 999n)}, ${customer})`);
    expect(await check('--by', 'customer_id')).toMatchObject({
      code: 1,
      misplaced: { count: 0 },
      misleading: { count: 1 },
    });
  });

  test('a row whose parent is on another shard is counted and named, whatever its key', async () => {
    const { databases, args } = await cluster(300);
    const [here, there] = [idOn(0, FIRST), idOn(1, FIRST)];
    for (const { sql } of databases)
      await sql(
        'CREATE TABLE labels (name VARCHAR(9) PRIMARY KEY, order_id BIGINT NOT NULL, CONSTRAINT of_order FOREIGN KEY (order_id) REFERENCES orders (id))',
      );
    const unchecked =
      server.dialect === 'postgres' ? 'SET session_replication_role = replica' : 'SET foreign_key_checks = 0';
    await databases[0]!.sql(unchecked, `INSERT INTO labels VALUES ('near', ${here}), ('far', ${there})`);
    const { code, stdout } = await run([...args, '--table', 'orders', '--table', 'labels']);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /not on their shard: 1\n +labels far is on shard 0, which lacks its parent by of_order/,
    );
    expect(stdout).toContain('labels far is on shard 0, and belongs on 1');
  });

  test('wrong options are refused by name, and no password is shown', async () => {
    const { args, databases } = await cluster(300);
    const cases = {
      'no table "ordres"': ['--table', 'ordres'],
      'placed by "customer"': ['--table', 'orders', '--by', 'customer'],
      'go together': ['--table', 'orders', '--tables-per-database', '2'],
      'given twice': ['--table', 'orders', '--url', databases[0]!.url],
    };
    for (const [message, more] of Object.entries(cases)) {
      const { code, stderr } = await run([...args, ...more]);
      expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
      expect(stderr).not.toContain(new URL(server.url).password);
    }
  });
});
