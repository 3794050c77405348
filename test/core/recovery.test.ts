import { once } from 'node:events';
import { decodeId } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, onlyNodes, refusalOf, steppableClock } from './harness.ts';

const HOLDER = new URL('./children/holder.js', import.meta.url);

describe.each(realServers)('on $name', (server) => {
  const setUp = leaseHarness(server);

  test('a holder whose node was taken leases another, and its IDs keep increasing', async () => {
    const { open, update } = setUp();
    const ids = await open({ renewEveryMs: 20 });
    const [before, oldNode] = [ids.next(), ids.node];
    await update("token = 'of another holder'");

    await expect.poll(() => ids.counters.acquisitions).toBe(2);
    expect(ids.alerts()).toMatchObject([{ type: 'lost', node: oldNode }]);
    expect(ids.node).not.toBe(oldNode);
    expectIncreasing([before, ids.next()]);
  });

  test('a process frozen until its node is taken mints next under a valid lease', async () => {
    const { open, database, namespace, rows } = setUp();
    const options = { namespace, ...onlyNodes(2), reservationMs: 1000 };
    const { child } = startChild(HOLDER, { url: database.url, options });
    const take = async () => (child.send('take'), decodeId((await once(child, 'message'))[0]));
    await once(child, 'message');
    const before = await take();

    child.kill('SIGSTOP');
    await open({ ...options, reservationMs: 30_000, datacenterId: 0, workerId: before.node });
    child.kill('SIGCONT');
    const after = await take();

    expect(after.node).toBe(1 - before.node);
    expect((await rows())[after.node]!.holder).toMatch(`:${child.pid}`);
  });

  test('after a crash, a restart with the clock 2 s behind repeats no ID', async () => {
    const { open, proxy } = setUp();
    const network = await proxy();
    const options = { ...onlyNodes(1), reservationMs: 500, acquireTimeoutMs: 30_000 };
    const crashed = await open({ ...options, url: network.url });
    const before = await crashed.take(100_000);
    network.refuse();

    const restarted = await open({ ...options, clock: steppableClock(-2000) });
    expectIncreasing([before.at(-1)!, ...(await restarted.take(100_000))]);
  });

  test.each(['refuse', 'silence'] as const)(
    'through an outage (%s) a holder mints to its limit, then fails clearly, then recovers unaided',
    async (outage) => {
      const { open, proxy, rows } = setUp();
      const network = await proxy();
      const ids = await open({ url: network.url, reservationMs: 1500, store: { statementTimeoutMs: 1000 } });
      network[outage]();
      const minted: bigint[] = [];
      await expect
        .poll(() => refusalOf(() => minted.push(ids.next())), { interval: 5 })
        .toBe('NO_RESERVATION');

      expect(decodeId(minted.at(-1)!).timestamp).toBeLessThanOrEqual(
        Number((await rows())[0]!.reserved_until),
      );
      await expect(ids.take(1)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'snowlease_worker'));
      expect(ids.alerts()).toMatchObject([{ type: 'renewalFailed' }]);

      network.restore();
      const { renewals } = ids.counters;
      await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals);
      expectIncreasing([...minted, ...(await ids.take(1))]);
    },
  );

  test('a renewal whose reply is lost keeps the node', async () => {
    const { open, proxy } = setUp();
    const network = await proxy();
    const ids = await open({ url: network.url, renewEveryMs: 50, store: { statementTimeoutMs: 1000 } });
    network.loseReplyTo(/UPDATE/);

    await expect.poll(() => ids.counters.failedRenewals).toBeGreaterThan(0);
    const { renewals } = ids.counters;
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals);
    expect(ids.counters).toMatchObject({ acquisitions: 1, losses: 0 });
  });

  test('a claim whose reply is lost is recognized, and wastes no node', async () => {
    const { open, proxy, rows } = setUp();
    // This makes the tables, and records their life.
    const { node } = await open();
    const network = await proxy();
    network.loseReplyTo(/INSERT INTO \S*snowlease_worker/);
    const ids = await open({ url: network.url, store: { statementTimeoutMs: 1000 } });
    expect(new Set((await rows()).map((row) => row.node))).toEqual(new Set([node, ids.node]));
  });

  test('closing while the database is away resolves, and leaves the reservation to run out', async () => {
    const { open, proxy, rows } = setUp();
    const network = await proxy();
    const ids = await open({ url: network.url, store: { statementTimeoutMs: 1000 } });
    network.silence();
    await ids.close();
    expect(await rows()).toMatchObject([{ holder: expect.any(String) }]);
  });

  test('a busy loop that starves the timers for longer than a reservation goes on minting', async () => {
    const ids = await setUp().open({ reservationMs: 200 });
    const first = decodeId(ids.next()).timestamp;
    let last = first;
    while (last < first + 700) last = decodeId((await ids.take(1))[0]!).timestamp;
    expect(ids.counters.renewals).toBeGreaterThan(0);
  });

  test('tables dropped under a running holder are made again, and it continues above its last ID', async () => {
    const { open, database, rows } = setUp();
    const ids = await open({ renewEveryMs: 50 });
    const before = ids.next();
    await database.sql(
      server.dialect === 'postgres'
        ? 'DROP SCHEMA snowlease CASCADE'
        : 'DROP TABLE snowlease_worker, snowlease_namespace',
    );

    await expect
      .poll(() => ids.alerts())
      .toContainEqual(expect.objectContaining({ type: 'tableRewound', kept: true }));
    expectIncreasing([before, ids.next()]);
    expect(await rows()).toMatchObject([{ node: ids.node }]);
    expect(await database.sql(`SELECT 1 FROM ${database.namespaceTable}`)).toHaveLength(1);
  });
});
