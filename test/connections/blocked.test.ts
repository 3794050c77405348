import { pgConnection, sqlStore } from '@snowlease/core/adapter';
import { withDatabase } from '@snowlease/test-servers';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { pgBouncerUrl, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import {
  ADAPTERS,
  closedAfterTest,
  expectAtMostTwoSessions,
  expectNoSessionAfterClose,
  expectRenewals,
  openStore,
  proxyFor,
  row,
  siteOn,
  startHolders,
} from './support.ts';

const LOCK_TABLE = {
  postgres: ['BEGIN', 'LOCK TABLE snowlease.snowlease_worker'],
  mysql: ['LOCK TABLES snowlease_worker WRITE'],
};

describe.each(realServers)('on $name', (server) => {
  test('under a table lock each holder has two sessions at most, and renews once it is lifted', async () => {
    const site = await siteOn(server);
    const holders = await startHolders(site);
    const unlock = await site.hold(LOCK_TABLE[server.dialect]);
    await expectAtMostTwoSessions(holders);
    await unlock();
    await expectRenewals(holders);
  });

  test('under a row lock each holder has two sessions at most, and none after it closes', async () => {
    const site = await siteOn(server);
    const holders = await startHolders(site);
    await site.hold(['BEGIN', `SELECT * FROM ${site.workerTable} FOR UPDATE`]);
    await expectAtMostTwoSessions(holders);
    await expectNoSessionAfterClose(holders);
  });

  test('the server gives up on a lock first, so the error names it and the connection is kept', async () => {
    const site = await siteOn(server);
    const proxy = await proxyFor(site.url);
    const store = openStore(proxy.url, { statementTimeoutMs: 3000 });
    const unlock = await site.hold(LOCK_TABLE[server.dialect]);
    await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'holds a lock'));
    await unlock();
    expect(await store.insert('a', row('one'))).toBe(true);
    await site.hold(['BEGIN', `SELECT * FROM ${site.workerTable} FOR UPDATE`]);
    await expect(store.swap('a', 'one', row('two'))).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'holds a lock'),
    );
    expect(proxy.connections().accepted).toBe(1);
  });

  test('connections that go silent one after another never use up the two', async () => {
    const proxy = await proxyFor((await siteOn(server)).url);
    const store = openStore(proxy.url, { statementTimeoutMs: 1000 });
    await store.insert('a', row('0'));
    for (const round of [1, 2, 3]) {
      proxy.loseReplyTo(/UPDATE/);
      await expect(store.swap('a', `${round - 1}`, row(`${round}`))).rejects.toEqual(
        errorWith('STORE_UNAVAILABLE', 'no reply'),
      );
      await expect.poll(async () => (await store.read('a', 0, 0)).rows).toEqual([row(`${round}`)]);
    }
    await expect.poll(() => proxy.connections().open).toBe(1);
  });

  test('logins that get no answer leave no socket open', async () => {
    const proxy = await proxyFor(server.url);
    proxy.stallLogins();
    const store = openStore(proxy.url, { statementTimeoutMs: 50 });
    for (let tries = 0; tries < 5; tries++) {
      await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', /login.*no reply/));
    }
    // The first login is waited for twice.
    await expect.poll(proxy.connections).toEqual({ accepted: 4, open: 0 });
  });

  test('after logins that got no answer, a process exits once its ORM is closed', async () => {
    const { url } = await siteOn(server);
    const endings = ADAPTERS.map(async (fixture) => {
      const proxy = await proxyFor(url);
      const config = {
        url: proxy.url,
        dialect: server.dialect,
        poolSize: 1,
        options: { statementTimeoutMs: 50 },
      };
      const { child, ended } = startChild(new URL('./children/stalled.ts', import.meta.url), {
        fixture,
        config,
      });
      child.once('message', () => {
        proxy.stallLogins();
        child.send('insert');
      });
      return ended;
    });
    for (const ending of await Promise.all(endings)) {
      expect(ending).toMatchObject({ code: 0, stdout: 'STORE_UNAVAILABLE\n', stderr: '' });
    }
  });

  if (server.dialect !== 'postgres') return;

  test('a connection with only query and close, which can set no lock timeout, still keeps to two sessions', async () => {
    const site = await siteOn(server);
    const { url, sessions } = await site.addUser();
    const connect = async () => {
      const client = new pg.Client(url);
      await client.connect();
      const full = pgConnection(client);
      return { query: (sql, values) => full.query(sql, values), close: () => full.close() };
    };
    const store = closedAfterTest(sqlStore('postgres', connect, { statementTimeoutMs: 1000 }));
    expect(await store.insert('a', row('one'))).toBe(true);
    await site.hold(LOCK_TABLE.postgres);

    await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'no reply'));
    for (let tries = 0; tries < 3; tries++) {
      await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'still waiting'));
    }
    expect(await sessions()).toHaveLength(2);
    await store.close();
    await expect.poll(sessions).toEqual([]);
  });

  test.runIf(pgBouncerUrl)(
    'behind PgBouncer the lock timeout holds, and reaches no other client',
    async () => {
      const site = await siteOn(server);
      const url = withDatabase(pgBouncerUrl!, site.name);
      const store = openStore(url, { statementTimeoutMs: 3000 });
      await store.insert('a', row('one'));
      const client = new pg.Client(url);
      await client.connect();
      expect((await client.query('SHOW lock_timeout')).rows).toEqual([{ lock_timeout: '0' }]);
      await client.end();

      await site.hold(LOCK_TABLE.postgres);
      await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'holds a lock'));
    },
  );
});
