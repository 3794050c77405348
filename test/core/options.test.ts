import { layouts, leaseTablesSql, mysqlStore, openSnowflake, postgresStore } from '@snowlease/core';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { leaseHarness } from './harness.ts';

const pool = new pg.Pool();

test.each([
  [{ store: pool }, 'postgresStore(pool)'],
  [{ workerID: 1 }, '"workerID"'],
  [{ namespace: 'Orders' }, 'namespace'],
  [{ namespace: "x'; DROP TABLE y" }, 'namespace'],
  [{ datacenterId: 32 }, 'datacenterId must be a whole number from 0 to 31'],
  [{ datacenterId: '3' }, 'but is "3"'],
  [{ workerId: 3 }, 'workerId needs datacenterId'],
  [{ excludedNodes: [[5, 1]] }, 'excludedNodes'],
  [{ excludedNodes: [1024] }, 'from 0 to 1023'],
  [{ datacenterId: 0, excludedNodes: [[0, 31]] }, 'No node is left'],
  [{ reservationMs: 1000, renewEveryMs: 900 }, 'renewEveryMs'],
  [{ clockWaitMs: 600 }, 'clockWaitMs'],
  [{ onClockFault: 'ignore' }, 'onClockFault'],
])('a bad option is refused before any connection: %#', async (options, cause) => {
  const opening = openSnowflake({ store: postgresStore(pool), ...(options as object) });
  await expect(opening).rejects.toEqual(errorWith('INVALID_OPTION', cause));
});

test("Instagram's layout decodes, but does not mint", async () => {
  const opening = openSnowflake({ store: postgresStore(pool), layout: layouts.instagram });
  await expect(opening).rejects.toEqual(errorWith('INVALID_LAYOUT', 'shard field is not the last'));
});

test('a store refuses what is not its pool, and a schema name that is not a plain name', () => {
  expect(() => postgresStore(new pg.Client() as never)).toThrow(errorWith('INVALID_OPTION', 'pg.Pool'));
  expect(() => mysqlStore(pool as never)).toThrow(errorWith('INVALID_OPTION', 'mysql2 pool'));
  expect(() => postgresStore(pool, { leaseSchema: 'a"; DROP' })).toThrow(
    errorWith('INVALID_OPTION', 'leaseSchema'),
  );
  expect(() => leaseTablesSql('oracle' as never)).toThrow(errorWith('INVALID_OPTION', 'dialect'));
});

test('a connection string given in place of a pool is not repeated in the error', () => {
  expect(() => postgresStore('postgres://me:hunter2@host/db' as never)).toThrow(
    errorWith('INVALID_OPTION', /^(?!.*hunter2)/),
  );
});

describe.each(servers.slice(0, 1))('an open source', (server) => {
  const setUp = leaseHarness(server);

  test.each([-1, 1.5, NaN, 1_000_001])('refuses to take %d IDs', async (count) => {
    await expect((await setUp().open()).take(count)).rejects.toEqual(
      errorWith('INVALID_OPTION', 'number of IDs'),
    );
  });

  test('refuses an unknown event, and a shard key that its layout has no field for', async () => {
    const ids = await setUp().open();
    expect(() => ids.on('error' as never, () => {})).toThrow(errorWith('INVALID_OPTION', 'event type'));
    expect(() => ids.next({ shardKey: 1 })).toThrow(errorWith('INVALID_OPTION', 'no shard field'));
  });

  test('refuses an unknown option of next and of take', async () => {
    const ids = await setUp().open();
    const options = { shardKeys: [1n, 2n, 3n, 4n] } as object;
    expect(() => ids.next(options)).toThrow(errorWith('INVALID_OPTION', 'shardKeys'));
    await expect(ids.take(4, options)).rejects.toEqual(errorWith('INVALID_OPTION', 'shardKeys'));
  });
});
