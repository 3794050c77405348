// Stored format 1 is what the releases read and write. Each version must go on from where the other left off.
import { runSql } from '@snowlease/test-servers';
import { readdirSync } from 'node:fs';
import { layouts, type SnowflakeOptions, type StoreOptions } from '@snowlease/core';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { closedAtEnd } from '../api/stage.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { emptyFolder } from '../support/folders.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { current, releases, type Version } from './versions.ts';

const HOUR = 3_600_000;
const MARCH = Date.UTC(2026, 2);
/** Leaves node 5 alone to lease, and fills every column of the namespace's row. */
const PINNED = {
  namespace: 'shop',
  layout: layouts.twitter,
  excludedNodes: [
    [0, 4],
    [6, 999],
  ],
  backfillNodes: [[1000, 1023]],
} as const;

function storeOf({ core }: Version, url: string, options?: StoreOptions) {
  return url.startsWith('mysql:')
    ? core.mysqlStore(mysql.createPool(url), options)
    : core.postgresStore(new pg.Pool({ connectionString: url }), options);
}

const open = async (version: Version, url: string, options: Partial<SnowflakeOptions> = {}) =>
  closedAtEnd(await version.core.openSnowflake({ store: storeOf(version, url), ...PINNED, ...options }));

/** A clock that is believed, and that puts IDs ahead of the present: only what was stored keeps a successor above them. */
const aheadBy = (ms: number) => ({
  clock: { now: () => Date.now() + ms, monotonic: () => performance.now() },
});

const DIRECTIONS = releases.flatMap((released) => [
  { first: released, second: current },
  { first: current, second: released },
]);

describe.each(realServers)('on $name', (server) => {
  describe.each(DIRECTIONS)('$first.name writes, and $second.name goes on', ({ first, second }) => {
    test('a node passes from one to the other and back, and its IDs keep increasing', async () => {
      const { url, sql, namespaceTable } = await databaseForTest(server);
      const minted: bigint[] = [];
      const pinnedRows: unknown[] = [];
      for (const [turn, version] of [first, second, first].entries()) {
        const ids = await open(version, url, { renewEveryMs: 20, ...aheadBy(600 - 300 * turn) });
        await expect.poll(() => ids.counters.renewals, { interval: 10 }).toBeGreaterThan(0);
        minted.push(...(await ids.take(100)));
        await ids.close();
        pinnedRows.push(await sql(`SELECT * FROM ${namespaceTable}`));
      }
      expectIncreasing(minted);
      expect(pinnedRows.slice(1)).toEqual([pinnedRows[0], pinnedRows[0]]);
    });

    test('a node that is held, and the options that are pinned, are respected', async () => {
      const { url } = await databaseForTest(server);
      await open(first, url);
      await expect(open(second, url, { acquireTimeoutMs: 0 })).rejects.toEqual(errorWith('NO_FREE_NODE'));
      for (const other of [
        { layout: second.core.defaultLayout },
        { excludedNodes: [] },
        { backfillNodes: [] },
      ]) {
        await expect(open(second, url, other)).rejects.toEqual(errorWith('NAMESPACE_MISMATCH'));
      }
    });

    test('a holder that was cut off finds that its node has been taken', async () => {
      const { url } = await databaseForTest(server);
      const proxy = await startProxy(url);
      onTestFinished(() => proxy.close());
      const cutOff = await open(first, proxy.url, { reservationMs: 1000, onEvent() {} });
      const before = await cutOff.take(100);
      proxy.refuse();
      const successor = await open(second, url);
      expectIncreasing([...before, ...(await successor.take(100))]);
      proxy.restore();
      await expect.poll(() => cutOff.counters.losses).toBe(1);
      expect(() => cutOff.next()).toThrow(first.core.SnowleaseError);
      expect(successor.counters.losses).toBe(0);
    });

    test('a segment counter goes on, in tables from the DDL of a migration', async () => {
      const { url, sql } = await databaseForTest(server);
      await sql(...first.core.leaseTablesSql(server.dialect, { segments: true }));
      const openSegments = async (version: Version) => {
        const store = storeOf(version, url, { createTables: false });
        const start = 2n ** 60n + 1n;
        return closedAtEnd(
          await version.core.openSegments({ store, name: 'invoices', start, step: 5, maxStep: 5 }),
        );
      };
      const [one, other] = [await openSegments(first), await openSegments(second)];
      const [ones, others] = await Promise.all(
        [one, other].map(async (source) => {
          const numbers: bigint[] = [];
          while (numbers.length < 120) numbers.push(...(await source.take(4)));
          return numbers;
        }),
      );
      expect(ones![0]).toBe(2n ** 60n + 1n);
      expect(new Set([...ones!, ...others!]).size).toBe(240);
      const ids = await open(second, url, { store: storeOf(second, url, { createTables: false }) });
      expect(ids.node).toBe(5);
    });

    test('a backfill does not repeat the IDs of an earlier one', async () => {
      const { url } = await databaseForTest(server);
      const backfill = async (version: Version, time: number) => {
        const source = await version.core.openBackfill({ store: storeOf(version, url), backfillNodes: [7] });
        return source.take([time]).finally(() => source.close());
      };
      const earlier = await backfill(first, MARCH);
      await expect(backfill(second, MARCH)).rejects.toEqual(errorWith('NO_FREE_NODE'));
      expectIncreasing([...earlier, ...(await backfill(second, MARCH + HOUR))]);
    });

    test('a lease file is resumed while the database is down, and its row is renewed once that is back', async () => {
      const { url } = await databaseForTest(server);
      const proxy = await startProxy(url);
      onTestFinished(() => proxy.close());
      const options = { leaseFolder: emptyFolder(), reservationMs: HOUR, renewEveryMs: 50, onEvent() {} };
      const minted: bigint[] = [];
      for (const [turn, version] of [first, second, first].entries()) {
        if (turn > 0) proxy.refuse();
        const ids = await open(version, proxy.url, { ...options, ...aheadBy(600 - 300 * turn) });
        minted.push(...(await ids.take(100)));
        proxy.restore();
        await expect.poll(() => ids.counters.renewals).toBeGreaterThan(1);
        minted.push(...(await ids.take(100)));
        expect([ids.node, ids.counters.losses]).toEqual([5, 0]);
        await ids.close();
        expect(readdirSync(options.leaseFolder)).toEqual([expect.stringMatching(/^snowlease1\.shop\./)]);
      }
      expectIncreasing(minted);
    });
  });

  test.each(releases)(
    "a user who may not alter $name's tables leases in them, and its processes go on",
    async (released) => {
      const site = await databaseForTest(server);
      const user = `writer_${site.name.slice(-12)}`;
      const old = await open(released, site.url, { renewEveryMs: 20, excludedNodes: [] });
      await site.sql(
        `CREATE USER ${user} ${server.dialect === 'postgres' ? 'PASSWORD' : 'IDENTIFIED BY'} 'writer-secret'`,
        ...(server.dialect === 'postgres' ? [`GRANT USAGE ON SCHEMA snowlease TO ${user}`] : []),
        ...[site.namespaceTable, site.workerTable].map(
          (table) => `GRANT SELECT, INSERT, UPDATE ON ${table} TO ${user}`,
        ),
      );
      onTestFinished(async () => {
        await site.sql(
          ...(server.dialect === 'postgres' ? [`DROP OWNED BY ${user}`] : []),
          `DROP USER ${user}`,
        );
      });
      const url = Object.assign(new URL(site.url), { username: user, password: 'writer-secret' }).href;
      // MySQL asks for TLS or its public key at a user's first login alone.
      await runSql(url, 'SELECT 1');

      const store = storeOf(current, url);
      const ids = await open(current, url, { store, excludedNodes: [] });
      const { life, lifeRow } = await store.read('shop', 0, 0);
      expect([life?.table, lifeRow?.node]).toEqual([expect.stringMatching(/\d \S+ \d+$/), -1]);
      const { renewals } = old.counters;
      const newcomer = await open(released, site.url, { excludedNodes: [] });
      await expect.poll(() => old.counters.renewals).toBeGreaterThan(renewals);
      expect(new Set([old.node, ids.node, newcomer.node, -1, undefined]).size).toBe(5);
    },
  );

  test.each(releases)('$name creates the same tables', async (released) => {
    const columnsFrom = async (version: Version) => {
      const { url, name, sql } = await databaseForTest(server);
      await (await open(version, url)).close();
      await (await version.core.openSegments({ store: storeOf(version, url), name: 'invoices' })).close();
      return sql(
        `SELECT table_name, column_name, data_type, character_maximum_length, is_nullable, collation_name
         FROM information_schema.columns
         WHERE table_schema = '${server.dialect === 'mysql' ? name : 'snowlease'}' ORDER BY 1, 2`,
      );
    };
    const columns = await columnsFrom(released);
    expect(columns).toHaveLength(16);
    expect(await columnsFrom(current)).toEqual(columns);
  });
});
