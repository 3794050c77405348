import { decodeId, defaultLayout, layouts } from '@snowlease/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { databaseForTest, servers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, onlyNodes } from './harness.ts';

describe.each(servers)('on $name', (server) => {
  const setUp = leaseHarness(server);

  test('opening reserves a node for 10 s, and mints on it at once', async () => {
    const { open, rows } = setUp();
    const before = Date.now();
    const ids = await open();
    const after = Date.now();

    const [row] = await rows();
    expect(row).toMatchObject({
      node: decodeId(ids.next()).node,
      holder: expect.stringMatching(`:${process.pid}$`),
    });
    expect(Number(row!.reserved_until)).toBeGreaterThanOrEqual(before + 9999);
    expect(Number(row!.reserved_until)).toBeLessThanOrEqual(after + 10_000);
    expect(ids.events).toMatchObject([{ type: 'acquired', node: ids.node, alert: false }]);
  });

  test('a renewal reserves 30 s, under a fresh token', async () => {
    const { open, rows } = setUp();
    const ids = await open({ renewEveryMs: 200 });
    const [first] = await rows();
    const renewals = ids.counters.renewals;
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals + 1);

    const [later] = await rows();
    expect(later!.token).not.toBe(first!.token);
    expect(Number(later!.reserved_until)).toBeGreaterThan(Date.now() + 15_000);
  });

  test('release lowers the row to the last tick used, and minting is over for good', async () => {
    const { open, rows } = setUp();
    const ids = await open();
    const last = (await ids.take(10_000)).at(-1)!;
    const closing = ids.close();
    expect(() => ids.next()).toThrow(errorWith('CLOSED'));
    await closing;

    expect(await rows()).toMatchObject([{ reserved_until: String(decodeId(last).timestamp), holder: null }]);
    await expect(ids.take(1)).rejects.toEqual(errorWith('CLOSED'));
    expect(ids.counters).toMatchObject({ minted: 10_000, acquisitions: 1 });
  });

  test('a holder that minted nothing releases to its floor, not below', async () => {
    const { open, rows } = setUp();
    const first = await open(onlyNodes(1));
    const floor = decodeId(first.next()).timestamp;
    await first.close();
    await (await open(onlyNodes(1))).close();
    expect(await rows()).toMatchObject([{ reserved_until: String(floor) }]);
  });

  test('20 holders with one host name and pid, starting at once on 20 nodes, all get different ones', async () => {
    const { open } = setUp();
    const holders = await Promise.all(Array.from({ length: 20 }, () => open(onlyNodes(20))));
    expect(new Set(holders.map((ids) => decodeId(ids.next()).node)).size).toBe(20);
  });

  test('shareAs is refused on a second lease table, whose nodes the shared lease does not hold', async () => {
    const { open, namespace, rows } = setUp();
    const first = await open({ shareAs: namespace });
    const other = await databaseForTest(server);
    await expect(open({ shareAs: namespace, url: other.url })).rejects.toEqual(
      errorWith('INVALID_OPTION', 'on another lease table'),
    );
    expect(await rows()).toMatchObject([{ node: decodeId(first.next()).node, holder: expect.any(String) }]);
  });

  test('when every node is held, the error says how many and until when', async () => {
    const { open } = setUp();
    await open(onlyNodes(2));
    await open(onlyNodes(2));
    const third = open({ ...onlyNodes(2), acquireTimeoutMs: 200 });
    await expect(third).rejects.toEqual(
      errorWith('NO_FREE_NODE', /2 of 2 .* next is free at \d{4}-\d\d-\d\dT/),
    );
  });

  test('a pinned node is waited for, and its next holder mints above the last', async () => {
    const { open } = setUp();
    const pinned = { datacenterId: 3, workerId: 7 };
    const first = await open(pinned);
    const waiting = open(pinned);
    const before = await first.take(50_000);
    await first.close();

    const after = (await waiting).next();
    expect(decodeId(after)).toMatchObject({ datacenter: 3, worker: 7 });
    expect(decodeId(after).timestamp).toBeGreaterThan(decodeId(before.at(-1)!).timestamp);
  });

  test('datacenterId and the nodes set aside narrow the choice', async () => {
    const { open } = setUp();
    const options = {
      datacenterId: 1,
      excludedNodes: [
        [0, 40],
        [43, 62],
      ],
      backfillNodes: [42],
    };
    const holders = [await open(options), await open(options)];
    expect(new Set(holders.map((ids) => ids.node))).toEqual(new Set([41, 63]));
  });

  test('namespaces lease the same node independently', async () => {
    const [one, other] = [await setUp().open(onlyNodes(1)), await setUp().open(onlyNodes(1))];
    expect([one.node, other.node]).toEqual([0, 0]);
  });

  test.each([
    [
      { layout: { ...defaultLayout, epoch: 1700000000000 } },
      'epoch is 1767225600000 there and 1700000000000 here',
    ],
    [{ layout: layouts.sonyflake }, 'tickMs is 1 there and 10 here'],
    [{ excludedNodes: [3, 1, 2, 9] }, 'excludedNodes is empty there and 1-3,9 here'],
  ])('settings unlike the namespace are refused: %j', async (options, cause) => {
    const { open } = setUp();
    await open();
    await expect(open(options)).rejects.toEqual(errorWith('NAMESPACE_MISMATCH', cause));
  });

  test('an epoch in the future is refused, and is not pinned', async () => {
    const { open } = setUp();
    const layout = { ...defaultLayout, epoch: Date.now() + 86_400_000 };
    await expect(open({ layout })).rejects.toEqual(errorWith('INVALID_LAYOUT', 'in the future'));
    expect((await open()).next()).toBeGreaterThan(0n);
  });

  test('a time field in its last year raises one alert, and one that is used up is refused', async () => {
    const endingIn = (ms) => ({ ...layouts.uidGenerator(Date.now() + ms - 2 ** 28 * 1000) });
    const ids = await setUp().open({ layout: endingIn(86_400_000), renewEveryMs: 20 });
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(2);
    expect(ids.alerts()).toMatchObject([{ type: 'epochRunningOut' }]);
    await expect(setUp().open({ layout: endingIn(-5000) })).rejects.toEqual(errorWith('LAYOUT_EXHAUSTED'));
  });

  test('with one-second ticks, next throws where take waits', async () => {
    const ids = await setUp().open({ layout: layouts.uidGenerator(defaultLayout.epoch) });
    expect(() => Array.from({ length: 100_000 }, () => ids.next())).toThrow(errorWith('SEQUENCE_EXHAUSTED'));
    expectIncreasing(await ids.take(100));
  });

  test('an alert with no listener is a process warning, and a listener that throws harms nothing', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { open, update } = setUp();
    const ids = await open({ renewEveryMs: 20, onEvent: undefined });
    ids.on('acquired', () => {
      throw new Error('a bug in the listener');
    });
    await update("token = 'of another holder'");

    await expect
      .poll(() => warn.mock.calls.map(([, options]) => options))
      .toMatchObject([{ code: 'lost' }, { code: 'listenerFailed' }]);
    expect(decodeId(ids.next()).node).toBe(ids.node);
  });
});
