// A node is claimed by a process, by the SQL of `install`, and by `install` for a shard. All three meet these cases.
import { decodeId, defaultLayout, openSnowflake, SnowleaseError } from '@snowlease/core';
import { RemoteLease, resolveSettings } from '@snowlease/core/internal';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { realServers } from '../support/databases.ts';
import { layoutOf, mintingDatabase, type Minting } from './minting.ts';

const HOUR_MS = 3_600_000;
const only = (...nodes: number[]) => ({
  excludedNodes: Array.from({ length: 1024 }, (_, node) => node).filter((node) => !nodes.includes(node)),
});

function storeOf({ url }: Minting) {
  const store = storeFor(url);
  onTestFinished(() => store.close());
  return store;
}

/** Each claims a node, and gives the earliest time that it could put in an ID. */
const CLAIMERS = {
  async 'a process'(database: Minting, options) {
    const ids = await openSnowflake({ store: storeOf(database), acquireTimeoutMs: 0, ...options });
    onTestFinished(() => ids.close());
    const { node, timestamp } = decodeId(ids.next(), options.layout ?? defaultLayout);
    return { node, from: timestamp, release: () => ids.close() };
  },
  async 'a database'(database: Minting, options) {
    await database.install(options);
    const { node, timestamp } = decodeId(await database.nextId(), options.layout ?? defaultLayout);
    return { node, from: timestamp, release: () => database.uninstall(options) };
  },
  async 'a shard'(database: Minting, options) {
    const lease = new RemoteLease(storeOf(database), resolveSettings(options));
    const held = await lease.claim('shard');
    return { node: held.node, from: held.floor + 1, release: () => lease.release(held, held.floor + 1) };
  },
};

describe.each(realServers)('on $name', (server) => {
  /** A lease table with rows, each a node and the end of its reservation. */
  async function tableWith(options, rows: [node: number, until: number][] = []) {
    const database = await mintingDatabase(server);
    const store = storeOf(database);
    await store.pin('default', resolveSettings(options).definition);
    await store.read('default', 0, 0);
    const values = rows.map(([node, until]) => `('default', ${node}, 'old', ${until}, 'another', 0)`);
    if (rows.length > 0) await database.sql(`INSERT INTO ${database.workerTable} VALUES ${values.join()}`);
    return database;
  }
  const rowOf = async (database: Minting, node: number) =>
    (await database.workers()).find((row) => Number(row.node) === node)!;

  describe.each(Object.entries(CLAIMERS))('%s', (_, claim) => {
    test('takes a node that has run out, mints above its floor, and releases no lower than its IDs', async () => {
      const [options, floor] = [only(7, 30, 500), Date.now() - HOUR_MS];
      const database = await tableWith(options, [
        [7, floor],
        [30, Date.now() + HOUR_MS],
        [500, Date.now() + HOUR_MS],
      ]);
      const { node, from, release } = await claim(database, options);
      expect([node, from > floor]).toEqual([7, true]);
      const held = await rowOf(database, 7);
      expect([held.token === 'old', Number(held.reserved_until) > Date.now()]).toEqual([false, true]);

      await release();
      const released = await rowOf(database, 7);
      expect([released.holder, released.token === held.token]).toEqual([null, false]);
      expect(released.token).not.toMatch(/^database-/);
      expect(Number(released.reserved_until)).toSatisfy(
        (end: number) => end >= from && end < Date.now() + 1000,
      );
      expect([(await rowOf(database, 30)).token, (await rowOf(database, 500)).token]).toEqual(['old', 'old']);
    });

    test('finds the last free node, also one that is first choice for no one', async () => {
      const others = Array.from({ length: 1024 }, (__, node) => node).filter((node) => node !== 515);
      const database = await tableWith(
        {},
        others.map((node) => [node, Date.now() + HOUR_MS]),
      );
      expect((await claim(database, {})).node).toBe(515);
    });

    test('keeps to its datacenter, and off the nodes that are set aside', async () => {
      const options = { datacenterId: 2, excludedNodes: [[64, 80]], backfillNodes: [[82, 95]] };
      expect((await claim(await tableWith(options), options)).node).toBe(81);
    });

    test('finds one of two nodes among a million', async () => {
      const layout = layoutOf(defaultLayout.epoch, 1, { time: 41, worker: 20, sequence: 2 });
      const options = { layout, excludedNodes: [0, [2, 2 ** 20 - 10], [2 ** 20 - 8, 2 ** 20 - 1]] };
      const database = await tableWith(options, [[2 ** 20 - 9, Date.now() + HOUR_MS]]);
      expect((await claim(database, options)).node).toBe(1);
    });

    test('does not take a node whose last holder may have used the present tick', async () => {
      const epoch = Date.now() - 1.5 * HOUR_MS;
      const options = { layout: layoutOf(epoch, 60_000, { time: 30, worker: 10, sequence: 12 }), ...only(9) };
      const database = await tableWith(options, [[9, epoch + 1.5 * HOUR_MS]]);
      await expect(claim(database, options)).rejects.toThrow('No node is free in namespace "default"');
      expect((await rowOf(database, 9)).token).toBe('old');
    });

    test('loses to a write that came between its read and its own', async () => {
      const database = await tableWith(only(9), [[9, 5]]);
      const rival = await database.session();
      await rival.query('BEGIN');
      await rival.query(
        `UPDATE ${database.workerTable} SET token = 'rival', reserved_until = ${Date.now() + HOUR_MS} WHERE namespace = 'default' AND node = 9`,
      );
      const outcome = claim(database, only(9)).then(String, ({ message }) => message);
      const waiting = database.postgres
        ? "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        : "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'UPDATE%snowlease_worker%'";
      await expect.poll(() => database.sql(waiting), { timeout: 20_000 }).toHaveLength(1);
      await rival.query('COMMIT');
      expect(await outcome).toContain('No node is free');
      expect((await rowOf(database, 9)).token).toBe('rival');
    });

    test("leaves another holder's row alone when it releases", async () => {
      const database = await tableWith(only(9));
      const { release } = await claim(database, only(9));
      await database.sql(
        `UPDATE ${database.workerTable} SET token = 'rival', holder = 'rival' WHERE node = 9`,
      );
      await release();
      expect(await rowOf(database, 9)).toMatchObject({ token: 'rival', holder: 'rival' });
    });

    test('refuses settings other than the pinned ones', async () => {
      const database = await tableWith(only(9));
      await expect(claim(database, only(8))).rejects.toThrow('was set up differently');
      expect(await database.workers()).toEqual([]);
    });
  });

  test.each(['a database', 'a shard'] as const)(
    '%s takes a random node of those kept for databases',
    async (name) => {
      const database = await tableWith({});
      const nodes: number[] = [];
      for (let round = 0; round < 6; round++) {
        const { node, release } = await CLAIMERS[name](database, {});
        nodes.push(node);
        await release();
        await database.sql(`DELETE FROM ${database.workerTable}`);
      }
      expect(nodes.filter((node) => node % 32 < 28)).toEqual([]);
      // Six equal draws of 128 come once in 3 × 10^10.
      expect(new Set(nodes).size).toBeGreaterThan(1);
    },
  );

  test("a shard's claim that gets no reply does not hold its node for good", async () => {
    const database = await tableWith(only(9));
    const store = storeOf(database);
    const insert = store.insert.bind(store);
    store.insert = async (...args) => {
      await insert(...args);
      throw new SnowleaseError('STORE_UNAVAILABLE', 'The reply was lost.');
    };
    await expect(new RemoteLease(store, resolveSettings(only(9))).claim('shard')).rejects.toThrow('lost');
    expect(await rowOf(database, 9)).toMatchObject({ holder: null, reserved_until: '0' });
  });
});
