import { decodeId, defaultLayout, layouts, openBackfill } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { A, errorWith, expectIncreasing } from '../support/ids.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { leaseHarness } from './harness.ts';

const MARCH = Date.UTC(2026, 2, 1);
const backfillNodes = [[0, 2]];
const everySecond = (from, count) => Array.from({ length: count }, (_, index) => from + index * 1000);
const nodesOf = (ids) => [...new Set(ids.map((id) => decodeId(id).node))];

describe.each(realServers)('on $name', (server) => {
  const harness = leaseHarness(server);
  function setUp() {
    const context = harness();
    const { database, namespace } = context;
    async function backfill({
      url = database.url,
      ...options
    }: { url?: string; [option: string]: unknown } = {}) {
      const store = storeFor(url, { statementTimeoutMs: 1000 });
      const source = await openBackfill({ store, namespace, backfillNodes: [[0, 2]], ...options });
      onTestFinished(() => source.close());
      return source;
    }
    return { ...context, backfill };
  }

  test('each ID holds its time, in the order given, on a node that is never leased live', async () => {
    const { backfill, open } = setUp();
    const times = [MARCH + 5, defaultLayout.epoch, MARCH, MARCH];
    const ids = await (await backfill()).take(times.map((time) => new Date(time)));

    expect(ids.map((id) => decodeId(id).timestamp)).toEqual(times);
    expectIncreasing([0n, ids[1]!, ids[2]!, ids[3]!, ids[0]!]);
    expect(nodesOf(ids)).toEqual([0]);
    const live = open({ backfillNodes, datacenterId: 0, workerId: 0 });
    await expect(live).rejects.toEqual(errorWith('INVALID_OPTION', 'No node is left'));
    await expect(open()).rejects.toEqual(errorWith('NAMESPACE_MISMATCH', 'backfillNodes'));
  });

  test('20,000 rows with one timestamp, over many calls, spill into the next ticks of one node', async () => {
    const source = await setUp().backfill();
    const batches = await Promise.all(Array.from({ length: 20 }, () => source.take(Array(1000).fill(MARCH))));
    expectIncreasing(batches.flat());
    expect(nodesOf(batches.flat())).toEqual([0]);
    expect(decodeId(batches.flat().at(-1)!).timestamp - MARCH).toBeLessThanOrEqual(5);
  });

  test('after a crash, a rerun of the same times takes another node, and later times resume on the first', async () => {
    const { backfill } = setUp();
    const crashed = await (await backfill()).take(everySecond(MARCH, 100));
    const resumed = await (await backfill()).take(everySecond(MARCH + 100_000, 100));
    const rerun = await (await backfill()).take(everySecond(MARCH, 100));
    expect([crashed, resumed, rerun].map(nodesOf)).toEqual([[0], [0], [1]]);
  });

  test('a batch whose reply is lost is not handed out, and its retry uses another node', async () => {
    const { backfill, proxy } = setUp();
    const network = await proxy();
    const source = await backfill({ url: network.url });
    await source.take([MARCH]);
    network.loseReplyTo(/UPDATE/);
    await expect(source.take([MARCH + 1000])).rejects.toEqual(errorWith('STORE_UNAVAILABLE'));
    expect(nodesOf(await source.take([MARCH + 1000]))).toEqual([1]);
  });

  test('backfills of the same times that run at once never share a tick of a node', async () => {
    const { backfill } = setUp();
    const ticks = await Promise.all(
      [0, 1, 2].map(async () => {
        const source = await backfill();
        const ids: bigint[] = [];
        for (let batch = 0; batch < 30; batch++)
          ids.push(...(await source.take(everySecond(MARCH + batch * 10_000, 10))));
        return ids.map((id) => id >> 12n);
      }),
    );
    expect(new Set(ticks.flat()).size).toBe(900);
  });

  test('more passes over a time than there are nodes is a clear error', async () => {
    const source = await setUp().backfill();
    for (const offset of [3, 2, 1]) await source.take([MARCH + offset]);
    await expect(source.take([MARCH])).rejects.toEqual(errorWith('NO_FREE_NODE', 'go in order of time'));
  });

  test('a time before the epoch is refused, naming the epoch, and uses nothing up', async () => {
    const { backfill } = setUp();
    const source = await backfill();
    const taking = source.take([MARCH, new Date('2019-05-01')]);
    await expect(taking).rejects.toEqual(errorWith('INVALID_OPTION', 'epoch, 2026-01-01T00:00:00.000Z'));
    expect(nodesOf(await source.take([MARCH]))).toEqual([0]);
  });

  test('shard keys co-locate past IDs too', async () => {
    const source = await setUp().backfill({ layout: layouts.sharded });
    const ids = await source.take([MARCH + 1, MARCH], { shardKeys: [A, 200] });
    expect(ids.map((id) => decodeId(id, layouts.sharded).shard)).toEqual([5, 200]);
  });
});
