// These tests lock, reconfigure or count on a whole server, so they start their own.
import { openSnowflake, postgresStore } from '@snowlease/core';
import { runSql, startBinary, type LocalServer, type ServerKind } from '@snowlease/test-servers';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { canStart, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import {
  closedAfterTest,
  expectAtMostTwoSessions,
  expectNoSessionAfterClose,
  expectRenewals,
  openStore,
  row,
  siteOn,
  startHolders,
} from './support.ts';

/** For each server: how it starts, and how its commits are made to wait for a standby that is not there. */
const KINDS = {
  postgres: {
    args: [],
    stall: (on: boolean) => [
      `ALTER SYSTEM SET synchronous_standby_names = '${on ? 'absent' : ''}'`,
      'SELECT pg_reload_conf()',
    ],
  },
  mysql: {
    args: [
      '--log-bin=binlog',
      '--plugin-load-add=semisync_source.so',
      '--rpl-semi-sync-source-timeout=600000',
    ],
    stall: (on: boolean) => [`SET GLOBAL rpl_semi_sync_source_enabled = ${on}`],
  },
  mariadb: {
    args: ['--log-bin=binlog', '--rpl-semi-sync-master-timeout=600000'],
    stall: (on: boolean) => [`SET GLOBAL rpl_semi_sync_master_enabled = ${on}`],
  },
};

describe.each(realServers.filter(({ name }) => canStart(name)))('on $name', ({ name, dialect }) => {
  const { args, stall } = KINDS[name as ServerKind];
  let own: LocalServer;
  beforeAll(async () => void (own = (await startBinary(name as ServerKind, args))!));
  afterAll(() => own.stop());
  const newSite = () => siteOn({ name, dialect, url: own.url });

  async function stallCommits() {
    async function set(on: boolean) {
      await runSql(own.url, ...stall(on));
      if (dialect !== 'postgres') return;
      // A reload takes effect a little later.
      const isSet = async () =>
        (await runSql(own.url, 'SHOW synchronous_standby_names'))[0]!.synchronous_standby_names !== '';
      await expect.poll(isSet).toBe(on);
    }
    const resume = () => set(false);
    onTestFinished(() => runSql(own.url, ...stall(false)).then(() => {}));
    await set(true);
    return resume;
  }

  test('while commits wait for a standby each holder has two sessions at most, and renews afterwards', async () => {
    const holders = await startHolders(await newSite());
    const resume = await stallCommits();
    await expectAtMostTwoSessions(holders);
    await resume();
    await expectRenewals(holders);
  });

  test('a holder that closes while commits wait for a standby leaves no session that can be ended', async () => {
    const holders = await startHolders(await newSite());
    const resume = await stallCommits();
    await Promise.all(holders.map(({ close }) => close()));
    // MySQL lets no one end a commit that waits for a replica.
    const left = name === 'mysql' ? 1 : 0;
    for (const { sessions } of holders) await expect.poll(sessions).toHaveLength(left);
    await resume();
    await expectNoSessionAfterClose(holders);
  });

  test('a read-only server is named as the cause, and the next login may find the primary', async () => {
    const site = await newSite();
    const { name: user, url } = await site.addUser();
    const readOnly = (on: boolean) =>
      site.sql(
        dialect === 'postgres'
          ? `ALTER USER ${user} SET default_transaction_read_only = ${on}`
          : `SET GLOBAL read_only = ${on}`,
      );
    const store = openStore(url);
    await readOnly(true);
    const outcome = await store.insert('a', row('one')).catch((error) => error);
    await readOnly(false);
    expect(outcome).toEqual(errorWith('STORE_UNAVAILABLE', /read-only.*primary/));
    expect(await store.insert('a', row('one'))).toBe(true);
  });

  test('a demand for TLS that the server cannot meet is named as the cause', async () => {
    // MySQL has a certificate that it signed itself, and the others have none.
    const demand = dialect === 'postgres' ? 'sslmode=verify-full' : 'ssl={"rejectUnauthorized":true}';
    await expect(openStore(`${own.url}?${demand}`).read('a', 0, 0)).rejects.toEqual(
      errorWith('STORE_DENIED', 'TLS'),
    );
  });

  if (dialect === 'postgres') {
    test('a write whose wait for the standby is cancelled does not count, even with warnings off', async () => {
      const site = await newSite();
      const pool = new pg.Pool({ connectionString: site.url, options: '-c client_min_messages=error' });
      const store = closedAfterTest(postgresStore(pool, { statementTimeoutMs: 60_000 }));
      await stallCommits();
      const outcome = store.insert('a', row('one')).catch((error) => error);
      const cancel = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
      await expect.poll(() => site.sql(cancel)).toHaveLength(1);
      expect(await outcome).toEqual(errorWith('STORE_UNAVAILABLE', 'standby was cancelled'));
    });

    test('after SET ROLE, a store still finds and ends its statement that waits', async () => {
      const site = await newSite();
      const [login, role] = [await site.addUser(), await site.addUser()];
      await site.sql(`GRANT ${role.name} TO ${login.name}`);
      const pool = new pg.Pool({ connectionString: login.url });
      pool.on('connect', (client) => void client.query(`SET ROLE ${role.name}`));
      const store = postgresStore(pool, { statementTimeoutMs: 1000 });
      await stallCommits();
      await expect(store.insert('a', row('one'))).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'no reply'));
      await expect(store.insert('b', row('one'))).rejects.toEqual(
        errorWith('STORE_UNAVAILABLE', /still waiting.*standby/),
      );
      await store.close();
      await expect.poll(login.sessions).toEqual([]);
    });
    return;
  }

  test('under FLUSH TABLES WITH READ LOCK each holder has two sessions at most, and none after it closes', async () => {
    const site = await newSite();
    const holders = await startHolders(site);
    await site.hold(['FLUSH TABLES WITH READ LOCK']);
    await expectAtMostTwoSessions(holders);
    await expectNoSessionAfterClose(holders);
  });

  test('opening, reconnecting and closing abort no connection', async () => {
    const site = await newSite();
    const aborted = () => site.sql("SHOW GLOBAL STATUS LIKE 'Aborted_clients'");
    const before = await aborted();
    const store = openStore(site.url);
    const ids = await openSnowflake({ store });
    await store.reconnect!(0);
    await ids.close();
    await expectNoSessionAfterClose(await startHolders(site, 60_000));
    expect(await aborted()).toEqual(before);
  });
});
