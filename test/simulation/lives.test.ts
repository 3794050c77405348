import { layouts } from '@snowlease/core';
import { expect, test } from 'vitest';
import { play } from './scene.ts';

test('a move off a spare makes no caller wait, even with ticks of a second', async () => {
  const nodes = await play(async ({ core, partsFor }) => {
    const parts = partsFor({ layout: layouts.uidGenerator(Date.UTC(2049, 0, 1)) });
    const ids = await core.leasedSource(parts).start();
    const nodes = new Set<number | undefined>();
    for (let last = 0n; parts.runtime.monotonic() < 60_000; await parts.runtime.sleep(50)) {
      const id = ids.next();
      expect(id).toBeGreaterThan(last);
      last = id;
      nodes.add(ids.node);
    }
    return [...nodes];
  });
  expect(nodes.map((node) => node! % 8 === 3)).toEqual([true, false]);
});

test('a clean restart skips no number, and makes no process wait for a node', async () => {
  const { numbers, waitedMs } = await play(async ({ core, database, partsFor }) => {
    const { store, runtime, ...parts } = partsFor({ excludedNodes: [[2, 1023]] });
    const settings = { name: 'n', start: 1n, step: 10, maxStep: 10, targetDurationMs: 1, margin: 1e9 };
    const counter = await new core.SegmentSource(store, settings, runtime).start();
    await core.leasedSource({ store, runtime, ...parts }).start();
    await runtime.sleep(60_000);

    database.promote(database.inNewLife(database.tables, 'start'));
    await core.leasedSource({ store, runtime, ...parts }).start();
    return { waitedMs: runtime.monotonic() - 60_000, numbers: await counter.take(30) };
  });
  expect(numbers.at(-1)).toBe(30n);
  expect(waitedMs).toBeLessThan(100);
});

test('a caution lasts as long as the longest reservation needs, whoever sees the new life first', async () => {
  const nodes = await play(async ({ core, database, partsFor }) => {
    const open = (reservationMs: number) => core.leasedSource(partsFor({ reservationMs })).start();
    const { runtime } = partsFor();
    await (await open(30_000)).close();
    await (await open(600_000)).close();
    await runtime.sleep(1_000_000);

    database.promote(database.inNewLife(database.tables, 'table'));
    const nodes: number[] = [];
    for (const ms of [0, 900_000, 5000]) {
      await runtime.sleep(ms);
      await using ids = await open(30_000);
      nodes.push(ids.node!);
    }
    return nodes;
  });
  expect(nodes.map((node) => node % 8 === 3)).toEqual([true, true, false]);
});
