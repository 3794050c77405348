// What a server does for each request: it enters an async context, and some make their ORM object anew.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { decodeId } from '@snowlease/core';
import { expect, onTestFinished, test } from 'vitest';
import { skippingLease } from '../clock.ts';
import { soon, warningsWith, type Stage } from '../stage.ts';
import { tapWire } from '../wire.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

async function usedHeap() {
  // A WeakRef keeps its target until the current task ends.
  await setImmediate();
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

export function requests(stage: Stage) {
  test("renewals and the release belong to no request's async context, though a request took the lease", async () => {
    const request = new AsyncLocalStorage<string>();
    // While one is enabled, every promise in the process is slower.
    onTestFinished(() => request.disable());
    const { options, events, skip } = skippingLease();
    const contexts = new Set<string | undefined>();
    const onEvent = ({ type }) => (events.push(type), contexts.add(request.getStore()));
    const idleReleaseMs = 300_000;
    const app = await stage.open({ options: { ...options, onEvent, idleReleaseMs, renewEveryMs: 10 } });

    // The second request takes the lease again, after an idle spell.
    for (const email of ['first', 'second']) {
      events.length = 0;
      const after = await request.run(email, () =>
        app.insertCustomer({ email }).then(() => request.getStore()),
      );
      expect(after).toBe(email);
      await soon(() => events).toContain('renewed');
      await soon(() => (skip(idleReleaseMs), events.at(-1))).toBe('released');
    }
    expect([...contexts]).toEqual([undefined]);
  });

  wrappers(stage, { count: 60, burst: 20 });
}

/** The heap is too noisy to measure over a few wrappers, so those are checked by what stays reachable alone. */
export function wrappers(stage: Stage, { count, burst }: { count: number; burst: number }) {
  test(
    `${count} wrappers of one pool share one lease and its connection, and none is kept`,
    { timeout: 600_000 },
    async () => {
      const warnings = warningsWith('setUpTwice');
      const wire = stage.server.dialect === 'sqlite' ? undefined : await tapWire(stage.database.url);
      const events: string[] = [];
      // A new function for each request, which holds on to it.
      const optionsFor = (request: object) => ({
        namespace: 'wrapped',
        // When a new table's caution ends, its holder moves to another node. This makes it outlast the test.
        reservationMs: 600_000,
        renewEveryMs: 3000,
        onEvent: ({ type }) => request && events.push(type),
      });
      const poolSize = stage.server.name === 'pglite' ? 1 : 2;
      const app = await stage.open({
        url: wire?.url ?? stage.database.url,
        ownPool: true,
        poolSize,
        options: optionsFor({}),
      });
      const { node } = decodeId((await app.insertCustomer({ email: 'first' })).id);
      const logins = () => wire?.leaseConnections().made ?? 0;
      const loginsAtFirst = logins();

      const inserting: WeakRef<object>[] = [];
      async function serve(index: number, inserts: boolean) {
        const request = {};
        const own = app.forRequest(optionsFor(request));
        if (!inserts) return (await own.ids()).close();
        inserting.push(new WeakRef(request));
        await own.insertCustomer({ email: `c${index}` });
      }
      await Promise.all(Array.from({ length: burst }, (_, index) => serve(index, true)));
      const isMeasured = count >= 10_000;
      let warmHeap = 0;
      for (let index = burst; index < count; index++) {
        if (isMeasured && index === count / 5) warmHeap = await usedHeap();
        await serve(index, index % Math.max(5, count / 400) === 0);
        // Promises alone would starve the lease's timers, which no server does.
        if (index % 100 === 0) await setImmediate();
      }

      const growth = (await usedHeap()) - warmHeap;
      // One entry in a Set for each wrapper would take more.
      // oxlint-disable-next-line vitest/no-conditional-expect
      if (isMeasured) expect(growth / count).toBeLessThan(20);
      // An ORM or a pool may keep its latest callers.
      expect(inserting.filter((request) => request.deref()).length).toBeLessThanOrEqual(poolSize + 1);

      const stored = await stage.stored('customers');
      expect(stored).toHaveLength(inserting.length + 1);
      expect(new Set(stored.map(({ id }) => decodeId(id!).node))).toEqual(new Set([node]));
      expect(events.filter((type) => type !== 'renewed')).toEqual(['acquired']);
      expect(warnings()).toEqual([]);
      // SQLite has no wire to tap.
      await soon(() => wire?.leaseConnections().open).toBe(wire && 1);
      // A renewal may begin with a new login, to follow the primary. One may be under way.
      expect(logins() - loginsAtFirst).toBeLessThanOrEqual(events.length);

      await app.close();
      await soon(() => stage.heldNodes('wrapped')).toEqual([]);
    },
  );
}
