import { decodeId, defaultLayout, defineLayout, layouts, openSnowflake } from '@snowlease/core';
import { layoutGeometry, LeaseInspector, type Query } from '@snowlease/core/inspect';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { databaseForTest, realServers, type TestDatabase } from '../support/databases.ts';

function inspectorOf({ dialect, url }: TestDatabase, options?: { leaseSchema?: string }) {
  const pool = dialect === 'postgres' ? new pg.Pool({ connectionString: url }) : mysql.createPool(url);
  onTestFinished(() => pool.end());
  const query: Query =
    pool instanceof pg.Pool
      ? async (sql) => (await pool.query(sql)).rows
      : async (sql) => (await pool.query<mysql.RowDataPacket[]>(sql))[0];
  return new LeaseInspector(dialect, query, options);
}

describe.each(realServers)('on $name', (server) => {
  test('a database with no lease tables has no leases and no namespace', async () => {
    const inspector = inspectorOf(await databaseForTest(server));
    expect((await inspector.leases()).leases).toEqual([]);
    expect(await inspector.namespace()).toBeUndefined();
  });

  test('it reads what sources have pinned and leased', async () => {
    const database = await databaseForTest(server);
    const inspector = inspectorOf(database);
    const open = (options) => openSnowflake({ store: storeFor(database.url), ...options });
    const layout = defineLayout({ ...defaultLayout, epoch: Date.UTC(2020, 0, 1), tickMs: 10 });
    const held = await open({ namespace: 'b', layout, excludedNodes: [[0, 9]], backfillNodes: [5, 20] });
    onTestFinished(() => held.close());
    await (await open({ namespace: 'a' })).close();

    expect(await inspector.namespace('b')).toEqual({
      layout,
      excludedNodes: [[0, 9]],
      backfillNodes: [
        [5, 5],
        [20, 20],
      ],
      leasableNodes: [
        [10, 19],
        [21, 1023],
      ],
    });
    const heldLease = { namespace: 'b', node: held.node, state: 'held' };
    const releasedLease = { namespace: 'a', holder: null, state: 'released' };
    expect((await inspector.leases()).leases).toMatchObject([releasedLease, heldLease]);
    expect((await inspector.leases({ namespace: 'a' })).leases).toMatchObject([releasedLease]);
    expect((await inspector.leases({ heldOnly: true })).leases).toMatchObject([heldLease]);
    expect((await inspector.leases({ limit: 1 })).leases).toMatchObject([heldLease]);
  });
});

test("a driver's failure is an error with a code, and is the error's cause", async () => {
  const cause = Object.assign(new Error('permission denied'), { code: '42501' });
  const inspector = new LeaseInspector('postgres', () => Promise.reject(cause));
  await expect(inspector.leases()).rejects.toMatchObject({ code: 'STORE_DENIED', cause });
});

test.each([{ limit: '1; SELECT 1' }, { limit: 0 }, { namespace: 'Upper' }, { held: true }])(
  'the filter %j is refused before any statement',
  async (filter) => {
    const inspector = new LeaseInspector('mysql', () => Promise.reject(new Error('sent')));
    await expect(inspector.leases(filter as never)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  },
);

test('a geometry gives the limits of its layout', () => {
  expect(layoutGeometry(defaultLayout)).toEqual({
    width: 63,
    nodeCount: 1024,
    idsPerTick: 4096,
    shardCount: undefined,
    endsAt: defaultLayout.epoch + 2 ** 41,
  });
  // A layout of 64 bits ends where the sign bit would be set.
  const { endsAt, shardCount } = layoutGeometry(layouts.instagram);
  expect(endsAt).toBe(decodeId(2n ** 63n - 1n, layouts.instagram).timestamp + 1);
  expect(shardCount).toBe(8192);
});
