// A table that loses commits is made here by writing back an earlier row. test/failover promotes real replicas,
// and lives.test.ts restores and drops tables.
import { decodeId, openSegments, openSnowflake, type LeaseStore, type SnowleaseError } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, onlyNodes } from './harness.ts';

/** As behind a proxy that sends reads to a replica: each read gives what the same read gave `lag` reads ago. */
function withLaggingReads(store: LeaseStore, lag: number): LeaseStore {
  const lagging = (read) => {
    const answers = new Map<string, unknown[]>();
    return async (...args) => {
      const earlier = answers.get(String(args)) ?? [];
      answers.set(String(args), [...earlier, await read(...args)].slice(-lag - 1));
      return answers.get(String(args))![0];
    };
  };
  const [read, readSegment] = [store.read.bind(store), store.readSegment.bind(store)];
  const staleSnapshot = lagging(read);
  return Object.assign(store, {
    // A replica's rows lag, but its clock does not.
    read: async (...args: Parameters<typeof read>) => ({
      ...((await staleSnapshot(...args)) as object),
      databaseTime: (await read(...args)).databaseTime,
    }),
    readSegment: lagging(readSegment),
  });
}

describe.each(realServers)('on $name', (server) => {
  const setUp = leaseHarness(server);
  const segmentTable = server.dialect === 'postgres' ? 'snowlease.snowlease_segment' : 'snowlease_segment';

  async function afterRenewals(ids, count: number) {
    const { renewals } = ids.counters;
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals + count);
  }

  test('a holder whose row has gone back to an earlier renewal keeps its node, and raises tableRewound', async () => {
    const { open, rows, update } = setUp();
    const ids = await open({ renewEveryMs: 20, datacenterId: 0, workerId: 7 });
    const [earlier] = await rows();
    await afterRenewals(ids, 2);
    const [before, { reservedUntil }] = [ids.next(), ids.status];
    await update(`token = '${earlier!.token}', reserved_until = ${earlier!.reserved_until}`);

    await afterRenewals(ids, 2);
    expect(ids.alerts()).toMatchObject([
      {
        type: 'tableRewound',
        node: 7,
        kept: true,
        message: expect.stringContaining('was kept'),
      },
    ]);
    expect(ids.counters).toMatchObject({ acquisitions: 1, losses: 0 });
    expect(Number((await rows())[0]!.reserved_until)).toBeGreaterThanOrEqual(reservedUntil!);
    expectIncreasing([before, ids.next()]);
  });

  test('a holder takes its node again over a row from before it had it', async () => {
    const { open, update } = setUp();
    const ids = await open({ renewEveryMs: 20, ...onlyNodes(2) });
    const [before, node] = [ids.next(), ids.node];
    await update("token = 'of an earlier holder', reserved_until = 1000, holder = NULL");

    await afterRenewals(ids, 2);
    expect(ids.alerts()).toMatchObject([{ type: 'tableRewound', node, kept: true }]);
    expect(ids.counters).toMatchObject({ acquisitions: 1, losses: 0 });
    expectIncreasing([before, ...(await ids.take(1))]);
  });

  test.each(['of an older release', 'database-1'])(
    'but not over a live row with the token "%s"',
    async (token) => {
      const { open, update } = setUp();
      const ids = await open({ renewEveryMs: 20, reservationMs: 600_000, ...onlyNodes(2) });
      const { node } = ids;
      await afterRenewals(ids, 1);
      await update(`token = '${token}', reserved_until = ${Date.now() + 300_000}, holder = 'another'`);

      await expect.poll(() => ids.counters.acquisitions).toBe(2);
      expect(ids.alerts()).toMatchObject([{ type: 'tableRewound', node, kept: false }]);
      expect(ids.node).not.toBe(node);
    },
  );

  test('a holder whose reads lag its writes keeps its node with no alert, and releases it', async () => {
    const { database, namespace, rows } = setUp();
    const events: string[] = [];
    const ids = await openSnowflake({
      store: withLaggingReads(storeFor(database.url), 3),
      namespace,
      renewEveryMs: 20,
      onEvent: ({ type }) => events.push(type),
    });
    onTestFinished(() => ids.close());
    const { node } = ids;
    await afterRenewals(ids, 10);
    expect(decodeId(ids.next()).node).toBe(node);

    await ids.close();
    expect(new Set(events)).toEqual(new Set(['acquired', 'renewed', 'released']));
    expect(await rows()).toMatchObject([{ node, holder: null }]);
  });

  test('two segment sources whose reads lag get no number twice, and raise no alert', async () => {
    const { database, namespace: name } = setUp();
    const errors: SnowleaseError[] = [];
    const taken: bigint[] = [];
    const options = { name, step: 10, maxStep: 10, onError: (error) => errors.push(error) };
    const open = () => openSegments({ store: withLaggingReads(storeFor(database.url), 2), ...options });
    await using first = await open();
    await using second = await open();
    for (const source of [first, first, first, second, first, second]) taken.push(...(await source.take(25)));

    expect(new Set(taken).size).toBe(150);
    expect(errors).toEqual([]);
  });

  test('a segment source whose counter has gone back raises it past its own numbers by the margin', async () => {
    const { database, namespace: name } = setUp();
    const errors: SnowleaseError[] = [];
    const onError = (error) => errors.push(error);
    await using numbers = await openSegments({ store: storeFor(database.url), name, step: 10, onError });
    const before = await numbers.take(50);
    await expect.poll(() => numbers.counters.fetches).toBe(3);
    await database.sql(`UPDATE ${segmentTable} SET next_id = 11, token = 'earlier' WHERE name = '${name}'`);

    const after = await numbers.take(500);
    expectIncreasing([...before, ...after]);
    expect(after.at(-1)).toBeGreaterThan(1_000_000_000n);
    expect(errors).toEqual([errorWith('TABLE_REWOUND', 'It goes on from 1000000')]);
  });
});
