import { layouts, shardOf } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { importExample } from './blocks.ts';

test('every order, old or new, is found by its own key, and a new one at the first try', async () => {
  const { findOrder } = await importExample('sharding.md', 'Old rows');
  const layout = layouts.sharded;
  const ids = createTestIds({ layout });
  const stored = [0, 1, 2].map(() => new Set<string>());
  const keys = Array.from({ length: 600 }, (_, index) => {
    const customer = BigInt(1 + (index % 97));
    const key = String(index < 300 ? index + 1 : ids.next({ shardKey: customer }));
    stored[shardOf(customer, 3, layout)]!.add(key);
    return key;
  });
  let reads = 0;
  const shards = stored.map((rows) => async (key: string) => (reads++, rows.has(key) ? key : undefined));

  for (const key of keys.slice(300)) expect(await findOrder(key, shards)).toBe(key);
  expect(reads).toBe(300);
  for (const key of keys.slice(0, 300)) expect(await findOrder(key, shards)).toBe(key);
  expect(await findOrder('301', shards)).toBeUndefined();
});

test.each(realServers.filter(({ dialect }) => dialect === 'postgres'))(
  'on $name, the poller gives each row once, even one that commits after a later ID',
  async (server) => {
    const { newRowsSince } = await importExample('sharding.md', 'Polling for new rows');
    const database = await databaseForTest(server);
    const [early, late] = (await createTestIds({ start: Date.now() }).take(2)).map(String);
    const poll = newRowsSince(Date.now(), (min) => database.sql(`SELECT id FROM events WHERE id >= ${min}`));
    await database.sql('CREATE TABLE events (id BIGINT PRIMARY KEY)');
    const slow = new pg.Client(database.url);
    await slow.connect();
    onTestFinished(() => slow.end());

    await slow.query(`BEGIN; INSERT INTO events VALUES (${early})`);
    await database.sql(`INSERT INTO events VALUES (${late})`);
    expect(await poll()).toEqual([{ id: late }]);
    await slow.query('COMMIT');
    expect(await poll()).toEqual([{ id: early }]);
    expect(await poll()).toEqual([]);
  },
);
