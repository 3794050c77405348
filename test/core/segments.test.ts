import { leaseTablesSql, openSegments } from '@snowlease/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { A, B, errorWith, expectIncreasing } from '../support/ids.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { leaseHarness } from './harness.ts';

const range = (first, count) => Array.from({ length: count }, (_, index) => BigInt(first + index));

describe.each(realServers)('on $name', (server) => {
  const harness = leaseHarness(server);
  function setUp() {
    const { database, namespace: name, proxy } = harness();
    async function open({
      url = database.url,
      store = {},
      ...options
    }: { url?: string; [option: string]: unknown } = {}) {
      const segments = await openSegments({ store: storeFor(url, store!), name, ...options });
      onTestFinished(() => segments.close());
      return segments;
    }
    return { open, proxy };
  }

  test('numbers are dense from 1, across segments and batches larger than the step', async () => {
    const segments = await setUp().open({ step: 10 });
    expect([segments.next(), ...(await segments.take(25)), ...(await segments.take(5000))]).toEqual(
      range(1, 5026),
    );
  });

  test('nothing is fetched until more than a tenth of a segment is used', async () => {
    const segments = await setUp().open({ step: 100, maxStep: 100 });
    await segments.take(10);
    // Closing waits for any fetch that is under way.
    await segments.close();
    expect(segments.counters).toMatchObject({ fetches: 1, failedFetches: 0 });
  });

  test('the next segment is fetched once a tenth of this one is used, so no caller waits', async () => {
    const segments = await setUp().open({ step: 100, maxStep: 100 });
    await segments.take(10);
    segments.next();
    await expect.poll(() => segments.counters.fetches).toBe(2);

    expect(await segments.take(189)).toEqual(range(12, 189));
    expect(segments.counters).toMatchObject({ minted: 200, waits: 0 });
    expect(() => segments.next()).toThrow(errorWith('NO_RESERVATION', 'Both buffers'));
  });

  test('the step doubles under demand up to maxStep, and halves when segments last long', async () => {
    const now = performance.now.bind(performance);
    let skippedMs = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skippedMs);
    onTestFinished(() => clock.mockRestore());
    const segments = await setUp().open({ step: 10, maxStep: 80, targetDurationMs: 600_000 });
    /** Uses up one segment, and gives the size of the next. */
    async function nextStep() {
      const { fetches, step } = segments.counters;
      await segments.take(step);
      await expect.poll(() => segments.counters.fetches).toBe(fetches + 1);
      return segments.counters.step;
    }

    for (const step of [20, 40, 80, 80]) expect(await nextStep()).toBe(step);
    skippedMs = 1_200_000;
    expect(await nextStep()).toBe(40);
  });

  test('10 processes that compete for small segments get no number twice', async () => {
    const { open } = setUp();
    const all = await Promise.all(
      Array.from({ length: 10 }, async () => {
        const segments = await open({ step: 7, maxStep: 7 });
        const ids: bigint[] = [];
        while (ids.length < 200) ids.push(...(await segments.take(5)));
        expectIncreasing(ids);
        return ids;
      }),
    );
    expect(new Set(all.flat()).size).toBe(2000);
  });

  test('a counter past 2^53 is exact, and start never sends it back', async () => {
    const { open } = setUp();
    await open();
    expect((await open({ start: A, step: 1 })).next()).toBe(BigInt(A));
    expect((await open({ start: 5, step: 1 })).next()).toBeGreaterThanOrEqual(BigInt(B));
  });

  test('a counter stops at the end of BIGINT', async () => {
    const segments = await setUp().open({ start: 2n ** 63n - 3n, onError() {} });
    expect(await segments.take(2)).toEqual([2n ** 63n - 3n, 2n ** 63n - 2n]);
    await expect(segments.take(1)).rejects.toEqual(errorWith('LAYOUT_EXHAUSTED'));
  });

  test('a segment whose reply is lost is discarded', async () => {
    const { open, proxy } = setUp();
    const network = await proxy();
    const errors: unknown[] = [];
    const options = { step: 10, maxStep: 10, onError: (error) => errors.push(error) };
    const segments = await open({ ...options, url: network.url, store: { statementTimeoutMs: 1000 } });
    network.loseReplyTo(/UPDATE/);

    expect(await segments.take(20)).toEqual([...range(1, 10), ...range(21, 10)]);
    expect(errors).toEqual([errorWith('STORE_UNAVAILABLE')]);
  });

  test('an outage is ridden out on the buffers, then fails clearly, then recovers', async () => {
    const { open, proxy } = setUp();
    const network = await proxy();
    const segments = await open({ url: network.url, step: 10, onError() {} });
    network.refuse();
    expect(await segments.take(10)).toEqual(range(1, 10));
    await expect(segments.take(1)).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'snowlease_segment'));
    network.restore();
    expect(await segments.take(1)).toEqual([11n]);
    await segments.close();
    await expect(segments.take(1)).rejects.toEqual(errorWith('CLOSED'));
  });

  test("a migration's table serves with creation off", async () => {
    const database = await databaseForTest(server);
    await database.sql(...leaseTablesSql(server.dialect, { segments: true }));
    expect((await setUp().open({ url: database.url, store: { createTables: false } })).next()).toBe(1n);
  });
});
