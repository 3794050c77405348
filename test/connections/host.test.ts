// Nothing that goes wrong around the lease may end, hang or outlive the process that hosts it.
import {
  openCachedSnowflake,
  openFixedSnowflake,
  openSegments,
  openSnowflake,
  type Snowflake,
} from '@snowlease/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { startChild } from '../support/children.ts';
import { realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { ADAPTERS, appOn, proxyFor, siteOn } from './support.ts';

const FAILED_SOURCE = new URL('./children/failed-source.ts', import.meta.url);

function processWarnings() {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.map(([message, options]) => ({ message, ...(options as object) }));
}

// No server plays a part in these, so one is enough.
describe.each(realServers.slice(0, 1))('on $name', (server) => {
  describe.each(ADAPTERS)('with %s', (adapter) => {
    test('a promise given as ids that fails leaves the process alive, and an insert fails with the cause', async () => {
      const site = await siteOn(server);
      const network = await proxyFor(site.url);
      network.refuse();
      const config = { url: site.url, dialect: site.dialect };
      const { ended } = startChild(FAILED_SOURCE, { fixture: adapter, config, leaseUrl: network.url });
      expect(await ended).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^STORE_UNAVAILABLE .*primary database is reachable/),
      });
    });

    test('a function given as ids is called again after a failure, and not after a success', async () => {
      const site = await siteOn(server);
      const network = await proxyFor(site.url);
      network.refuse();
      const ids = vi.fn<() => Promise<Snowflake>>(async () => {
        const source = await openSnowflake({ store: storeFor(network.url) });
        onTestFinished(() => source.close());
        return source;
      });
      const app = await appOn(site, adapter, { options: { ids } });
      await expect(app.insertCustomer({ email: 'a' })).rejects.toEqual(errorWith('STORE_UNAVAILABLE'));

      network.restore();
      ids.mockClear();
      await app.insertCustomer({ email: 'b' });
      await app.insertCustomer({ email: 'c' });
      expect(await site.sql('SELECT email FROM customers ORDER BY id')).toEqual([
        { email: 'b' },
        { email: 'c' },
      ]);
      expect(ids).toHaveBeenCalledOnce();
    });
  });

  // Vitest fails the run on an unhandled rejection.
  test('an async onEvent that throws is a warning, and the source goes on', async () => {
    const warnings = processWarnings();
    const site = await siteOn(server);
    const onEvent = () => Promise.reject(new Error('a bug in the listener'));
    const ids = await openSnowflake({ store: storeFor(site.url), onEvent });
    onTestFinished(() => ids.close());

    await expect
      .poll(warnings)
      .toMatchObject([{ code: 'listenerFailed', message: expect.stringContaining('a bug in the listener') }]);
    expect(await ids.take(2)).toHaveLength(2);
  });

  test("so is a segment source's async onError", async () => {
    const warnings = processWarnings();
    const network = await proxyFor((await siteOn(server)).url);
    const onError = () => Promise.reject(new Error('a bug in the listener'));
    const numbers = await openSegments({ store: storeFor(network.url), name: 'a', step: 10, onError });
    onTestFinished(() => numbers.close());
    network.refuse();

    expect(await numbers.take(5)).toEqual([1n, 2n, 3n, 4n, 5n]);
    await expect.poll(warnings).toMatchObject([{ code: 'listenerFailed' }]);
  });

  describe.each([
    ['a leased source', (url) => openSnowflake({ store: storeFor(url) })],
    ['a fixed source', () => openFixedSnowflake({ datacenterId: 0, workerId: 1 })],
    ['a cached source', (url) => openCachedSnowflake({ store: storeFor(url), ringSize: 1024, maxLeadMs: 0 })],
  ])('under fake timers that stop both clocks, %s', (_, open) => {
    async function openAndStopClocks() {
      const ids = await open((await siteOn(server)).url);
      onTestFinished(() => ids.close());
      vi.useFakeTimers({ toFake: ['Date', 'performance'] });
      onTestFinished(() => void vi.useRealTimers());
      return ids;
    }
    const stopped = errorWith('CLOCK_FAULT', 'The clock has stopped');

    test('names the stopped clock when next() runs out of IDs, and mints again once it moves', async () => {
      const ids = await openAndStopClocks();
      expect(() => Array.from({ length: 20_000 }, () => ids.next())).toThrow(stopped);
      vi.advanceTimersByTime(5);
      expect(ids.next()).toBeTypeOf('bigint');
    });

    test('names it when take() does', async () => {
      await expect((await openAndStopClocks()).take(20_000)).rejects.toEqual(stopped);
    });
  });
});
