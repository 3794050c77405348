// Many holders, one after another or all at once. Each tier runs these cases at a size of its own.
import { once } from 'node:events';
import { openSnowflake } from '@snowlease/core';
import { expect, test, vi } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { startChild } from '../support/children.ts';
import { databaseForTest, type TestServer } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness } from './harness.ts';

const HOLDER = new URL('./children/holder.js', import.meta.url);

export function restartCases(server: TestServer, restarts: number) {
  const setUp = leaseHarness(server);

  test(`${restarts} restarts on 4 nodes never run out, and never repeat an ID`, async () => {
    const { database, namespace, rows } = setUp();
    const store = storeFor(database.url);
    // One connection for all, or the test would spend its time on handshakes.
    const close = vi.spyOn(store, 'close').mockResolvedValue();
    const minted = new Set<bigint>();
    for (let restart = 0; restart < restarts; restart++) {
      const ids = await openSnowflake({ store, namespace, excludedNodes: [[4, 1023]] });
      for (const id of await ids.take(50)) minted.add(id);
      await ids.close();
    }
    close.mockRestore();
    await store.close();
    expect(minted.size).toBe(restarts * 50);
    // A new table leases its spare first, and again as soon as it is released, so the other nodes may stay unused.
    const nodes = (await rows()).map(({ node }) => Number(node));
    expect(Math.max(...nodes)).toBe(3);
  });

  test(`${restarts} reloads that never close share one node under shareAs`, async () => {
    const { open, rows, namespace } = setUp();
    const reload = () => open({ shareAs: namespace, onEvent: undefined });
    const handles = [await open({ shareAs: namespace })];
    // Ten at a time, since each logs in to check that it reaches the same lease table.
    while (handles.length < restarts)
      handles.push(...(await Promise.all(Array.from({ length: 10 }, reload))));

    expectIncreasing(handles.map((ids) => ids.next()));
    await expect(open({ shareAs: namespace, datacenterId: 1 })).rejects.toEqual(
      errorWith('INVALID_OPTION', 'shareAs'),
    );
    for (const ids of handles.slice(1)) await ids.close();
    expect(() => handles[1]!.next()).toThrow(errorWith('CLOSED'));
    expect(await rows()).toMatchObject([{ holder: expect.any(String) }]);
    await handles[0]!.close();
    expect(await rows()).toMatchObject([{ holder: null }]);
  });
}

export function startAtOnceCase(server: TestServer, processes: number) {
  test(`${processes} processes that start at once on an empty database all get different nodes`, async () => {
    const { url } = await databaseForTest(server);
    const children = Array.from({ length: processes }, () => startChild(HOLDER, { url, awaitStart: true }));
    const replies = () =>
      Promise.all(
        children.map(({ child, ended }) =>
          Promise.race([once(child, 'message').then(([reply]) => reply), ended]),
        ),
      );
    await replies();
    const nodes = replies();
    for (const { child } of children) child.send('start');

    expect((await nodes).filter((node) => typeof node !== 'number')).toEqual([]);
    expect(new Set(await nodes).size).toBe(processes);
  });
}
