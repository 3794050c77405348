import { setTimeout as sleep } from 'node:timers/promises';
import { openSnowflake, type SnowflakeEvent } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { tapWire } from '../conformance/wire.ts';
import { realServers } from '../support/databases.ts';
import { expectIncreasing } from '../support/ids.ts';
import { ADAPTERS, appOn, siteOn } from './support.ts';

const IDLE_MS = 200;
const RENEW_MS = 20;

describe.each(realServers)('on $name', (server) => {
  async function setUp(adapter: string, idleReleaseMs = IDLE_MS) {
    const site = await siteOn(server);
    const user = await site.addUser();
    const wire = await tapWire(user.url);
    const events: SnowflakeEvent[] = [];
    const options = { idleReleaseMs, renewEveryMs: RENEW_MS, onEvent: (event) => void events.push(event) };
    const app = await appOn(site, adapter, { url: wire.url, poolSize: 1, options });
    const count = (type: string) => events.filter((event) => event.type === type).length;
    const holders = () =>
      site.sql(`SELECT holder FROM ${site.workerTable} WHERE namespace = 'default' AND node >= 0`);
    /** Lasts at least twice the idle time, since a renewal comes no sooner than three quarters of its interval. */
    async function expectLeaseKept() {
      const renewals = count('renewed') + (3 * IDLE_MS) / RENEW_MS;
      await expect.poll(() => count('renewed')).toBeGreaterThan(renewals);
      expect(count('released')).toBe(0);
    }
    return { app, wire, user, events, count, holders, expectLeaseKept };
  }

  describe.each(ADAPTERS)('with %s', (adapter) => {
    test('an idle adapter hands its node back and sends nothing, and its next insert leases again', async () => {
      const { app, wire, user, events, count, holders } = await setUp(adapter);
      const before = await app.insertCustomer({ email: 'before' });
      expect(wire.take()).toContain('snowlease_worker');

      await expect.poll(() => count('released')).toBe(1);
      expect(await holders()).toEqual([{ holder: null }]);
      // What is left is the pool's own connection. Prisma's pool for MySQL closes that after a second, and its goodbye
      // must not be taken for the adapter's traffic.
      const pooled = adapter === 'prisma' && server.dialect === 'mysql' ? 0 : 1;
      await expect.poll(async () => (await user.sessions()).length).toBeLessThanOrEqual(pooled);
      wire.take();
      // Timers run in order, so each pause gives a renewal its turn, however starved the process is.
      for (let turn = 0; turn < 10; turn++) await sleep(2 * RENEW_MS);
      expect(wire.take()).toBe('');

      const after = await app.transaction((inside) => inside.insertCustomer({ email: 'after' }));
      expectIncreasing([before.id, after.id]);
      expect(count('acquired')).toBe(2);
      expect(events.filter(({ alert }) => alert)).toEqual([]);
    });

    test('once idsOf has given out the source, the lease is kept until that source is closed', async () => {
      const { app, count, expectLeaseKept } = await setUp(adapter);
      const ids = await app.ids();
      await expectLeaseKept();
      const early = ids.next();

      await ids.close();
      await expect.poll(() => count('released')).toBe(1);
      expectIncreasing([early, (await app.insertCustomer({ email: 'later' })).id]);
    });
  });

  test('with idleReleaseMs 0 an adapter keeps its node', async () => {
    const { app, expectLeaseKept } = await setUp('knex', 0);
    await app.insertCustomer({ email: 'a' });
    await expectLeaseKept();
  });

  test('idleReleaseMs is refused beside ids, since that source keeps its node', async () => {
    const site = await siteOn(server);
    const ids = await openSnowflake({ store: storeFor(site.url), renewEveryMs: RENEW_MS });
    onTestFinished(() => ids.close());
    await expect(appOn(site, 'knex', { options: { ids, idleReleaseMs: IDLE_MS } })).rejects.toThrow(
      'idleReleaseMs has no effect beside ids',
    );
  });
});
