import { openSnowflake, SnowleaseError, type SnowflakeEvent } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { ADAPTERS, appOn, siteOn, type Site } from './support.ts';

// Short, so that a lease that could not be renewed would run out within the test.
const LEASE = { reservationMs: 3000, renewEveryMs: 100 };

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';
  const refuseLogins = (site: Site, name: string) =>
    site.sql(`ALTER USER ${name} ${isPostgres ? 'NOLOGIN' : 'ACCOUNT LOCK'}`);

  async function revoke(site: Site, user: Awaited<ReturnType<Site['addUser']>>) {
    await refuseLogins(site, user.name);
    for (const id of await user.sessions()) {
      // The session may have ended by itself since it was listed.
      await site.sql(isPostgres ? `SELECT pg_terminate_backend(${id})` : `KILL ${id}`).catch(() => {});
    }
    await expect.poll(user.sessions).toEqual([]);
  }

  describe.each(ADAPTERS)('with %s', (adapter) => {
    test.each(['closed', 'left open'])(
      'when the first of two clients is %s and its login revoked, the second and a new one go on inserting',
      async (fate) => {
        const site = await siteOn(server);
        const [oldUser, newUser] = [await site.addUser(), await site.addUser()];
        const events: SnowflakeEvent[] = [];
        const options = { ...LEASE, onEvent: (event) => void events.push(event) };
        const first = await appOn(site, adapter, { url: oldUser.url, options: { ...LEASE, onEvent() {} } });
        const second = await appOn(site, adapter, { url: newUser.url, options });
        const rows = [
          await first.insertCustomer({ email: 'a' }),
          await second.insertCustomer({ email: 'b' }),
        ];

        if (fate === 'closed') await first.close();
        await revoke(site, oldUser);
        events.length = 0;
        await expect.poll(() => events.map(({ type }) => type)).toContain('renewed');
        await expect.poll(() => events.filter(({ type }) => type === 'renewed').length).toBeGreaterThan(3);

        const third = await appOn(site, adapter, { url: newUser.url, options });
        rows.push(await second.insertCustomer({ email: 'c' }), await third.insertCustomer({ email: 'd' }));
        expectIncreasing(rows.map(({ id }) => id));
        expect(
          await site.sql(`SELECT node FROM ${site.workerTable} WHERE namespace = 'default' AND node >= 0`),
        ).toHaveLength(1);
      },
    );
  });

  test('a shared lease keeps its node when a login is revoked between a renewal and its reply', async () => {
    const { url } = await siteOn(server);
    const events: SnowflakeEvent[] = [];
    const store = storeFor(url);
    const first = await openSnowflake({ store, shareAs: url, ...LEASE, onEvent() {} });
    onTestFinished(() => first.close());
    const onEvent = (event) => void events.push(event);
    const second = await openSnowflake({ store: storeFor(url), shareAs: url, ...LEASE, onEvent });
    onTestFinished(() => second.close());
    const { node } = second;

    // The write is applied and its reply is lost. The store logs in again to repeat it, and is refused.
    const swap = store.swap.bind(store);
    await new Promise<void>((resolve) => {
      store.swap = async (...args) => {
        await swap(...args);
        resolve();
        throw new SnowleaseError('STORE_DENIED', 'The account is locked.');
      };
    });

    const { renewals } = second.counters;
    await expect.poll(() => second.counters.renewals).toBeGreaterThan(renewals + 3);
    expect([second.node, second.counters.losses]).toEqual([node, 0]);
    expect(events.filter(({ type }) => type === 'acquired')).toEqual([]);
  });

  test('a holder whose new logins are refused keeps its connection, and says so once', async () => {
    const site = await siteOn(server);
    const { name, url } = await site.addUser();
    const alerts: SnowflakeEvent[] = [];
    const onEvent = (event) => event.alert && alerts.push(event);
    const ids = await openSnowflake({ store: storeFor(url), ...LEASE, onEvent });
    onTestFinished(() => ids.close());
    await refuseLogins(site, name);

    await expect.poll(() => alerts).not.toEqual([]);
    const { renewals } = ids.counters;
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals + 3);
    expect(alerts).toMatchObject([
      { type: 'reconnectFailed', error: errorWith('STORE_DENIED', 'goes on over its old connection') },
    ]);
  });
});
