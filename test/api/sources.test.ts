// The sources of IDs: their members, and the options that each has alone.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import * as core from '@snowlease/core';
import { expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { emptyFolder } from '../support/folders.ts';
import { A, errorWith, expectIncreasing } from '../support/ids.ts';
import { closedAtEnd, useStages, type Stage } from './stage.ts';

async function expectWorkingSource(ids: core.Snowflake) {
  const { sharded } = core.layouts;
  expect(ids.layout).toEqual(sharded);
  const minted = [ids.next({ shardKey: A }), ...(await ids.take(2, { shardKey: A }))];
  const shard = core.decodeId(A, sharded).shard;
  for (const id of minted) expect(core.decodeId(id, sharded)).toMatchObject({ node: ids.node, shard });
  expectIncreasing([...minted, ids.next(), ...(await ids.take(2))]);
  expect(ids.counters.minted).toBeGreaterThanOrEqual(6);
  await ids.close();
  expect(() => ids.next()).toThrow(errorWith('CLOSED'));
}

type RingOptions = Partial<Parameters<typeof core.openCachedSnowflake>[0]>;
const openRing = async ({ store, namespace }: Stage, options: RingOptions) =>
  closedAtEnd(await core.openCachedSnowflake({ store: store(), namespace, ...options }));

type SegmentOptions = Partial<Parameters<typeof core.openSegments>[0]>;
const openSegments = async ({ store, namespace }: Stage, options: SegmentOptions) =>
  closedAtEnd(await core.openSegments({ store: store(), name: namespace, ...options }));

const stages = useStages();

test.each(stages)('openSnowflake mints, tells its listeners, and closes, on $name', async (stage) => {
  const ids = await stage.open({ layout: core.layouts.sharded });
  const { node } = ids;
  const heard: unknown[] = [];
  ids.on('released', (event) => void heard.push(event));
  ids.on('released', () => void heard.push('by a removed listener'))();
  expect(ids.counters).toMatchObject({ minted: 0, acquisitions: 1, losses: 0 });
  await expectWorkingSource(ids);
  expect(heard).toMatchObject([{ type: 'released', node, namespace: stage.namespace, alert: false }]);
});

test('openFixedSnowflake mints and closes', async () => {
  const { openFixedSnowflake, layouts } = core;
  await expectWorkingSource(await openFixedSnowflake({ workerId: 7, layout: layouts.sharded }));
});

test.each(stages)(
  'sources with the same shareAs hold one node, on $name',
  async ({ open, leases, namespace }) => {
    const [first, second] = [await open({ shareAs: namespace }), await open({ shareAs: namespace })];
    expectIncreasing([first.next(), second.next(), first.next()]);
    expect(await leases()).toHaveLength(1);
  },
);

for (const opener of [core.openSnowflake, core.openCachedSnowflake]) {
  test.each(stages)(`${opener.name} takes its node again from leaseFolder, on $name`, async (stage) => {
    const leaseFolder = emptyFolder();
    const open = () => opener({ store: stage.store(), namespace: stage.namespace, leaseFolder });
    const first = await open();
    const { node } = first;
    await first.close();
    expect(readdirSync(leaseFolder)).toHaveLength(1);
    expect(closedAtEnd(await open()).node).toBe(node);
  });
}

test.each(stages)('openCachedSnowflake mints and closes, on $name', async (stage) => {
  await expectWorkingSource(await openRing(stage, { layout: core.layouts.sharded }));
});

test.each(stages)('a worker thread draws from the ring through its handle, on $name', async (stage) => {
  const ids = await openRing(stage, {});
  const script = `
      const { parentPort, workerData } = require('node:worker_threads');
      const ids = require(workerData.corePath).attachCachedSnowflake(workerData.handle);
      ids.take(2).then((taken) => parentPort.postMessage([ids.layout, [...taken, ids.next()]]));`;
  const worker = new Worker(script, {
    eval: true,
    workerData: { corePath: createRequire(import.meta.url).resolve('@snowlease/core'), handle: ids.handle },
  });
  const [[layout, minted]] = await once(worker, 'message');
  expect(layout).toEqual(ids.layout);
  expectIncreasing([...minted, ids.next()]);
  expect(core.decodeId(minted[0]).node).toBe(ids.node);
});

test.each(stages)('the ring is refilled by paddingFactor and refillEveryMs, on $name', async (stage) => {
  // An ID counts as minted once it enters the ring.
  const rare = await openRing(stage, { ringSize: 1024, paddingFactor: 10, refillEveryMs: 60_000 });
  for (let count = 0; count < 700; count++) rare.next();
  expect(rare.counters.minted).toBe(1024);
  for (let count = 0; count < 300; count++) rare.next();
  expect(rare.counters.minted).toBeGreaterThan(1024);
  const frequent = await openRing(stage, { ringSize: 64, refillEveryMs: 5 });
  await expect.poll(() => frequent.counters.minted).toBeGreaterThan(64 * 40);
});

test.each(stages)('the ring leads the clock by no more than maxLeadMs, on $name', async (stage) => {
  // At this layout's rate, a full ring would lead the clock by over a second.
  const layout = core.layouts.safeInteger;
  const ids = await openRing(stage, { layout, maxLeadMs: 100 });
  const last = (await ids.take(30_000)).at(-1)!;
  expect(core.decodeId(last, layout).timestamp).toBeLessThanOrEqual(Date.now() + 110);
});

test.each(stages)('segments begin at start, and grow from step to maxStep, on $name', async (stage) => {
  const numbers = await openSegments(stage, { start: 500, step: 10, maxStep: 20 });
  expect(numbers.counters).toEqual({ minted: 0, fetches: 1, failedFetches: 0, waits: 0, step: 10 });
  expect([numbers.next(), ...(await numbers.take(2))]).toEqual([500n, 501n, 502n]);
  for (let count = 0; count < 20; count++) await numbers.take(5);
  expect([numbers.counters.step, numbers.layout]).toEqual([20, undefined]);
  await numbers.close();
  expect(() => numbers.next()).toThrow(errorWith('CLOSED'));
  expect((await openSegments(stage, {})).next()).toBeGreaterThan(602n);
  expect((await openSegments(stage, { name: `${stage.namespace}-2` })).next()).toBe(1n);
});

test.each(stages)('segments shrink by targetDurationMs, and report to onError, on $name', async (stage) => {
  const proxy = await startProxy(stage.database.url);
  onTestFinished(() => proxy.close());
  const errors: unknown[] = [];
  const onError = (error: unknown) => void errors.push(error);
  const store = storeFor(proxy.url);
  const numbers = await openSegments(stage, { store, step: 10, targetDurationMs: 1, onError });
  // Segments that last longer than the target bring the step back down, where the default would double it.
  const isBackDown = () => numbers.counters.fetches > 4 && numbers.counters.step === 10;
  await expect.poll(() => numbers.take(10).then(isBackDown)).toBe(true);
  proxy.refuse();
  await expect(numbers.take(10_000)).rejects.toEqual(errorWith('STORE_UNAVAILABLE'));
  expect(errors).toEqual([errorWith('STORE_UNAVAILABLE')]);
});

test.each(stages)(
  'a backfill mints on its own nodes, for the times and shards given, on $name',
  async ({ store, namespace, leases }) => {
    const layout = core.layouts.sharded;
    const nodes = { excludedNodes: [100], backfillNodes: [100, 101] };
    const backfill = closedAtEnd(await core.openBackfill({ store: store(), namespace, layout, ...nodes }));
    const march = Date.UTC(2026, 2);
    const ids = await backfill.take([new Date(march), march + 1], { shardKeys: [A, A] });
    const { shard } = core.decodeId(A, layout);
    expect(ids.map((id) => core.decodeId(id, layout))).toMatchObject([
      { timestamp: march, node: 101, shard },
      { timestamp: march + 1, node: 101, shard },
    ]);
    await backfill.close();
    expect(await leases()).toMatchObject([{ node: 101 }]);
    await expect(backfill.take([march + 2])).rejects.toEqual(errorWith('CLOSED'));
  },
);
