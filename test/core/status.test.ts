import { openCachedSnowflake, openFixedSnowflake, openSegments, openSnowflake } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, steppableClock } from './harness.ts';

const CLOSED = { canMint: false, node: undefined, reservedUntil: undefined, lastError: undefined };

describe.each(realServers.slice(0, 1))('on $name', (server) => {
  const setUp = leaseHarness(server);

  test('status follows an outage: it can mint to its limit, then cannot, then can again', async () => {
    const { open, proxy, rows } = setUp();
    const network = await proxy();
    const ids = await open({ url: network.url, reservationMs: 3000 });
    expect(ids.status).toMatchObject({ canMint: true, node: ids.node, lastError: undefined });

    network.refuse();
    const lastError = errorWith('STORE_UNAVAILABLE');
    await expect.poll(() => ids.status).toMatchObject({ canMint: true, lastError });
    await expect.poll(() => ids.status).toMatchObject({ canMint: false, lastError });
    expect(() => ids.next()).toThrow(errorWith('NO_RESERVATION'));
    expect(ids.status.reservedUntil).toBeLessThanOrEqual(Number((await rows())[0]!.reserved_until));

    network.restore();
    await expect.poll(() => ids.status).toMatchObject({ canMint: true, lastError: undefined });
    expect(ids.status.reservedUntil).toBeGreaterThan(Date.now());
  });

  test('reading status mints nothing, and shows the reservation that is stored', async () => {
    const { open, rows } = setUp();
    const ids = await open({ reservationMs: 600_000 });
    const [row] = await rows();
    expect(ids.status).toEqual({
      canMint: true,
      node: row!.node,
      reservedUntil: Number(row!.reserved_until),
      lastError: undefined,
    });
    expect(ids.counters.minted).toBe(0);
  });

  test("under 'refuse', a clock that has stepped back shows before anyone asks for an ID", async () => {
    const clock = steppableClock();
    const ids = await setUp().open({ clock, onClockFault: 'refuse' });
    ids.next();
    clock.step(-60_000);
    expect(ids.status.canMint).toBe(false);
    clock.step(60_000);
    await expect.poll(() => ids.status.canMint).toBe(true);
  });

  test('segments that ran dry in an outage become ready again with no call but status', async () => {
    const { namespace: name, proxy } = setUp();
    const network = await proxy();
    const numbers = await openSegments({ store: storeFor(network.url), name, step: 10, onError() {} });
    onTestFinished(() => numbers.close());
    network.refuse();
    await numbers.take(10);
    await expect
      .poll(() => numbers.status)
      .toMatchObject({ canMint: false, lastError: errorWith('STORE_UNAVAILABLE') });

    network.restore();
    await expect.poll(() => numbers.status).toMatchObject({ canMint: true, lastError: undefined });
  });

  describe.each([
    ['a leased source', (store, namespace) => openSnowflake({ store, namespace })],
    ['a shared source', (store, namespace) => openSnowflake({ store, namespace, shareAs: namespace })],
    ['a cached source', (store, namespace) => openCachedSnowflake({ store, namespace })],
    ['a fixed source', () => openFixedSnowflake({ datacenterId: 0, workerId: 1 })],
    ['a segment source', (store, name) => openSegments({ store, name })],
  ])('%s', (_, opener) => {
    function open() {
      const { database, namespace } = setUp();
      return opener(storeFor(database.url), namespace);
    }

    test('is closed at the end of an `await using` block', async () => {
      const source = await open();
      {
        await using ids = source;
        expect(ids.status.canMint).toBe(true);
      }
      expect(source.status).toEqual(CLOSED);
      expect(() => source.next()).toThrow(errorWith('CLOSED'));
    });

    test('has methods that work apart from it', async () => {
      const { next, take, close } = await open();
      expectIncreasing([next(), ...(await take(2)), next()]);
      await close();
      expect(() => next()).toThrow(errorWith('CLOSED'));
    });
  });
});
