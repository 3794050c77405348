import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  attachCachedSnowflake,
  decodeId,
  defaultLayout,
  layouts,
  openCachedSnowflake as opener,
} from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, steppableClock } from './harness.ts';

const DRAINER = new URL('./children/drainer.js', import.meta.url);
const HOUR = 3_600_000;

/** A clock that moves only when told to. */
function stillClock() {
  const start = Date.now();
  const clock = { elapsed: 0, start, now: () => start + clock.elapsed, monotonic: () => clock.elapsed };
  return clock;
}
// A still clock falls behind the database's, and must not be outvoted for it.
const STILL = { opener, clockToleranceMs: HOUR, refillEveryMs: HOUR };

describe.each(servers)('on $name', (server) => {
  const setUp = leaseHarness(server);

  test('three worker threads and the owner drain one lease, each in order, with no ID twice', async () => {
    const { open, rows } = setUp();
    const ids = await open({ opener, ringSize: 4096 });
    const workerData = { handle: ids.handle, count: 100_000 };
    const draining = Promise.all(
      [1, 2, 3].map(async () => [...(await once(new Worker(DRAINER, { workerData }), 'message'))[0]]),
    );
    const own: bigint[] = [];
    const timer = setInterval(() => own.push(...Array.from({ length: 200 }, () => ids.next())), 1);
    const threads = [...(await draining.finally(() => clearInterval(timer))), own];

    for (const drained of threads) expectIncreasing(drained);
    expect(new Set(threads.flat()).size).toBe(threads.flat().length);
    expect(threads.flat().length).toBeGreaterThan(300_000);
    expect(await rows()).toHaveLength(1);
  });

  test('IDs lead the clock up to the bound and no further, and release keeps all that entered the ring', async () => {
    const { open, rows } = setUp();
    const clock = stillClock();
    const layout = layouts.uidGenerator(defaultLayout.epoch);
    const ids = await open({ ...STILL, clock, layout, maxLeadMs: 4000, ringSize: 8192 });
    const minted: bigint[] = [];
    expect(() => {
      for (;;) minted.push(ids.next());
    }).toThrow(errorWith('SEQUENCE_EXHAUSTED'));

    expectIncreasing(minted);
    const last = decodeId(minted.at(-1)!, layout).timestamp;
    expect(last).toBe(Math.floor((clock.start + 4000) / 1000) * 1000);
    await ids.close();
    expect(await rows()).toMatchObject([{ reserved_until: String(last + 999) }]);
  });

  test('the ring is refilled when it falls below the padding factor', async () => {
    const ids = await setUp().open({ ...STILL, clock: stillClock(), ringSize: 1024, paddingFactor: 25 });
    await ids.take(700);
    expect(ids.counters.minted).toBe(1024);
    for (let count = 0; count < 100; count++) ids.next();
    expect(ids.counters.minted).toBe(1024 + 768);
  });

  test('next and take in turn stay in order, and skip no ID', async () => {
    const ids = await setUp().open({ ...STILL, clock: stillClock(), ringSize: 1024 });
    const minted: bigint[] = [];
    for (const count of [1, 10, 100]) minted.push(ids.next(), ...(await ids.take(count)));
    expect(minted).toEqual(minted.map((_, index) => minted[0]! + BigInt(index)));
  });

  test('the scheduled refill drops stale IDs, and skips to the present', async () => {
    const ids = await setUp().open({ opener, ringSize: 64, refillEveryMs: 20 });
    ids.next();
    const now = Date.now();
    await expect.poll(() => ids.counters.minted).toBeGreaterThan(64 * 3);
    expect(decodeId(ids.next()).timestamp).toBeGreaterThan(now);
  });

  test('after a failover, the IDs of the old node are gone from the ring', async () => {
    const clock = steppableClock(HOUR);
    const ids = await setUp().open({ opener, clock, clockToleranceMs: 2 * HOUR, renewEveryMs: 20 });
    ids.next();
    clock.step(-HOUR);
    await expect.poll(() => ids.counters.failovers).toBe(1);
    expect(decodeId(ids.next()).node).toBe(ids.node);
  });

  test('closing ends the source in every thread', async () => {
    const ids = await setUp().open({ opener });
    const attached = attachCachedSnowflake(structuredClone(ids.handle));
    expect(attached.next()).toBeLessThan(ids.next());
    await ids.close();

    for (const source of [ids, attached]) {
      expect(() => source.next()).toThrow(errorWith('CLOSED'));
      await expect(source.take(1)).rejects.toEqual(errorWith('CLOSED'));
    }
  });

  test.each([{ ringSize: 1000 }, { paddingFactor: 0.5 }, { maxLeadMs: 20_000 }])(
    '%j is refused',
    async (options) => {
      await expect(setUp().open({ opener, ...options })).rejects.toEqual(
        errorWith('INVALID_OPTION', Object.keys(options)[0]),
      );
    },
  );
});
