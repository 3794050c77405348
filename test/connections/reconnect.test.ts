import { setTimeout as sleep } from 'node:timers/promises';
import dns from 'node:dns';
import { mysqlStore } from '@snowlease/core';
import mysql from 'mysql2';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { closedAfterTest, openStore, proxyFor, row, siteOn } from './support.ts';

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test('reconnect replaces only a connection that exists and is old enough', async () => {
    const proxy = await proxyFor((await siteOn(server)).url);
    const store = openStore(proxy.url);
    await store.reconnect!(0);
    expect(proxy.connections().accepted).toBe(0);
    await store.read('a', 0, 0);
    await store.reconnect!(60_000);
    expect(proxy.connections().accepted).toBe(1);

    await sleep(20);
    await store.reconnect!(10);
    expect(await store.insert('a', row('one'))).toBe(true);
    await expect.poll(proxy.connections).toEqual({ accepted: 2, open: 1 });
  });

  test('each login resolves the host name again', async () => {
    const { url } = await siteOn(server);
    const lookUp = vi.spyOn(dns, 'lookup');
    onTestFinished(() => lookUp.mockRestore());
    const store = openStore(url.replace('127.0.0.1', 'localhost'));
    await store.read('a', 0, 0);
    await store.reconnect!(0);
    expect(lookUp).toHaveBeenCalledTimes(2);
  });

  test('when the password has changed, the old connection is kept', async () => {
    const site = await siteOn(server);
    const { name, url, sessions } = await site.addUser();
    const store = openStore(`${url}${isPostgres ? '' : '?allowPublicKeyRetrieval=true'}`);
    await store.read('a', 0, 0);
    await site.sql(`ALTER USER ${name} ${isPostgres ? 'PASSWORD' : 'IDENTIFIED BY'} 'changed'`);
    await expect(store.reconnect!(0)).rejects.toEqual(errorWith('STORE_DENIED', /password.*old connection/));
    expect(await store.insert('a', row('one'))).toBe(true);
    await expect.poll(sessions).toHaveLength(1);
  });

  test('a user with room for one connection keeps it, and moves as soon as there is room', async () => {
    const site = await siteOn(server);
    const { name, url, sessions } = await site.addUser(1);
    const store = openStore(url);
    await store.read('a', 0, 0);
    const [first] = await sessions();
    await expect(store.reconnect!(0)).rejects.toEqual(errorWith('STORE_DENIED', /no room.*old connection/));
    expect(await store.insert('a', row('one'))).toBe(true);
    await expect.poll(sessions).toEqual([first]);

    await site.sql(`ALTER USER ${name} ${isPostgres ? 'CONNECTION LIMIT' : 'WITH MAX_USER_CONNECTIONS'} 2`);
    await store.reconnect!(0);
    await expect.poll(sessions).toEqual([expect.not.stringMatching(`^${first}$`)]);
  });

  test('when the address no longer answers, the old connection is given up too', async () => {
    const proxy = await proxyFor((await siteOn(server)).url);
    const store = openStore(proxy.url, { statementTimeoutMs: 1000 });
    await store.read('a', 0, 0);
    proxy.stallLogins();
    await expect(store.reconnect!(0)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'no reply'));
    await expect.poll(() => proxy.connections().open).toBe(0);
  });

  test('after an idle timeout, a read and a write succeed on a new connection', async () => {
    const site = await siteOn(server);
    const { name, url, sessions } = await site.addUser();
    if (isPostgres) await site.sql(`ALTER USER ${name} SET idle_session_timeout = 1000`);
    const store = isPostgres ? openStore(url) : storeWithWaitTimeout(url);
    await store.read('a', 0, 0);
    await expect.poll(sessions).toEqual([]);
    expect(await store.insert('a', row('one'))).toBe(true);
    await expect.poll(sessions).toEqual([]);
    expect((await store.read('a', 0, 0)).rows).toEqual([row('one')]);
  });

  test('a write that was applied before its connection broke is not reported as lost', async () => {
    const site = await siteOn(server);
    const proxy = await proxyFor(site.url);
    const store = openStore(proxy.url, { statementTimeoutMs: 60_000 });
    await store.insert('a', row('one'));
    proxy.loseReplyTo(/UPDATE/);
    const outcome = store.swap('a', 'one', row('two')).catch((error) => error);
    await expect
      .poll(() => site.sql(`SELECT 1 FROM ${site.workerTable} WHERE token = 'two'`))
      .toHaveLength(1);
    proxy.cut();
    expect(await outcome).toEqual(errorWith('STORE_UNAVAILABLE'));
  });
});

function storeWithWaitTimeout(url: string) {
  const pool = mysql
    .createPool(url)
    .on('connection', (connection) => connection.query('SET wait_timeout = 1'));
  return closedAfterTest(mysqlStore(pool));
}
