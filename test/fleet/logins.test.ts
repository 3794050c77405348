import { setTimeout as sleep } from 'node:timers/promises';
import { openSnowflake } from '@snowlease/core';
import { mysqlConnection, pgConnection, sqlStore, type LeaseConnection } from '@snowlease/core/adapter';
import mysql from 'mysql2';
import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';

describe.each(realServers)('on $name', (server) => {
  /** A store on an empty database, whose every login is held up first. */
  async function storeWithLoginDelay(delayMs: number, statementTimeoutMs?: number) {
    const { url } = await databaseForTest(server);
    const logIn = vi.fn<() => Promise<LeaseConnection>>(async () => {
      await sleep(delayMs);
      if (server.dialect === 'mysql') return mysqlConnection(mysql.createConnection(url));
      const client = new pg.Client(url);
      await client.connect();
      return pgConnection(client);
    });
    return { logIn, store: sqlStore(server.dialect, logIn, { statementTimeoutMs }) };
  }

  test('a holder that finds no lease tables creates them without logging in again', async () => {
    const { logIn, store } = await storeWithLoginDelay(0);
    await (await openSnowflake({ store })).close();
    expect(logIn).toHaveBeenCalledTimes(1);
  });

  test('a first login that queues for longer than the timeout keeps its place, and is used', async () => {
    const { logIn, store } = await storeWithLoginDelay(2200, 2000);
    await (await openSnowflake({ store })).close();
    expect(logIn).toHaveBeenCalledTimes(1);
  });

  test('a first login that is lost in the queue is followed by another, however late it fails', async () => {
    const { logIn, store } = await storeWithLoginDelay(0, 2000);
    logIn.mockImplementationOnce(() =>
      sleep(3200).then(() => Promise.reject(new Error('connect ETIMEDOUT'))),
    );
    await (await openSnowflake({ store })).close();
    expect(logIn).toHaveBeenCalledTimes(2);
  });
});

test('a first login that never ends is given up for another, and opening fails with the cause', async () => {
  const logIn = vi.fn<() => Promise<never>>(() => new Promise(() => {}));
  const store = sqlStore('postgres', logIn, { statementTimeoutMs: 20 });
  await expect(openSnowflake({ store })).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'no reply within'));
  expect(logIn.mock.calls.length).toBeGreaterThan(1);
});
