import { decodeId, layouts, openFixedSnowflake } from '@snowlease/core';
import { expect, test } from 'vitest';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { steppableClock } from './harness.ts';

/** Time passes four times slower than the timers count it, so every timer fires early. */
function slowClock() {
  const start = Date.now();
  const monotonic = () => performance.now() / 4;
  return { now: () => start + monotonic(), monotonic };
}

test.each([
  ['on the system clock', undefined],
  ['when timers fire early', slowClock()],
])('a fixed generator mints on its node, and quick restarts do not share a tick, %s', async (_, clock) => {
  const minted: bigint[] = [];
  for (let restart = 0; restart < 20; restart++) {
    const ids = await openFixedSnowflake({ workerId: 40_000, layout: layouts.sonyflake, clock });
    minted.push(ids.next());
    await ids.close();
    await expect(ids.take(1)).rejects.toEqual(errorWith('CLOSED'));
  }
  const parts = minted.map((id) => decodeId(id, layouts.sonyflake));
  expect(new Set(parts.map(({ timestamp }) => timestamp)).size).toBe(20);
  expect(new Set(parts.map(({ worker }) => worker))).toEqual(new Set([40_000]));
});

test('a fixed generator opens on a stuck clock, and leaves the present tick alone', async () => {
  const now = Date.now();
  const clock = { now: () => now, monotonic: () => performance.now() };
  const ids = await openFixedSnowflake({ datacenterId: 1, workerId: 2, clock });
  expect(decodeId(ids.next()).timestamp).toBe(now + 1);
});

test('a fixed generator rides out a step back, with an alert', async () => {
  const clock = steppableClock();
  const events: unknown[] = [];
  const ids = await openFixedSnowflake({
    datacenterId: 1,
    workerId: 2,
    clock,
    onEvent: (event) => events.push(event),
  });
  const before = ids.next();
  clock.step(-60_000);
  expectIncreasing([before, ...(await ids.take(20_000))]);
  expect(events).toMatchObject([{ type: 'clockFault', reason: 'stepped-back' }]);
});

test('the strict policy refuses a step back of one millisecond', async () => {
  let now = Date.now();
  const clock = { now: () => now, monotonic: () => performance.now() };
  const ids = await openFixedSnowflake({
    datacenterId: 1,
    workerId: 2,
    clock,
    onClockFault: 'refuse',
    clockBorrowMs: 0,
    onEvent() {},
  });
  const before = ids.next();
  now--;
  expect(() => ids.next()).toThrow(errorWith('CLOCK_FAULT'));
  now++;
  expect(ids.next()).toBeGreaterThan(before);
});

test('the 53-bit layout gives IDs that are exact as numbers', async () => {
  const ids = await openFixedSnowflake({ workerId: 63, layout: layouts.safeInteger });
  expect(Number.isSafeInteger(Number(ids.next()))).toBe(true);
});

test('a fixed generator needs its node', async () => {
  await expect(openFixedSnowflake({} as never)).rejects.toEqual(errorWith('INVALID_OPTION', 'workerId'));
});
