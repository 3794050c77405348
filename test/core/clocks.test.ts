import { setTimeout as sleep } from 'node:timers/promises';
import { decodeId } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, onlyNodes, steppableClock } from './harness.ts';

const HOUR = 3_600_000;
const YEAR = 365 * 24 * HOUR;
const hoursFromNow = (time) => Math.round((Number(time) - Date.now()) / HOUR) + 0;
const livePeerAnHourAhead = () =>
  `holder = 'peer', clock_skew = ${HOUR}, reserved_until = ${Date.now() + HOUR + 55_000}`;

describe.each(servers)('on $name', (server) => {
  const setUp = leaseHarness(server);

  test.each([-YEAR, -HOUR, HOUR, 100 * YEAR])(
    "a clock that is %i ms off at start is outvoted, and the IDs and the reservation have the database's time",
    async (offset) => {
      const { open, rows } = setUp();
      const ids = await open({ clock: steppableClock(offset) });

      expect(hoursFromNow(decodeId(ids.next()).timestamp)).toBe(0);
      const [row] = await rows();
      expect(hoursFromNow(row!.reserved_until)).toBe(0);
      expect(Math.round(Number(row!.clock_skew) / HOUR)).toBe(offset / HOUR);
      expect(ids.alerts()).toMatchObject([{ type: 'clockFault', reason: 'local-outvoted' }]);
    },
  );

  test("peers that agree with the local clock outvote the database's", async () => {
    const { open, update } = setUp();
    await (await open()).close();
    await update(livePeerAnHourAhead());
    const ids = await open({ clock: steppableClock(HOUR) });

    expect(hoursFromNow(decodeId(ids.next()).timestamp)).toBe(1);
    expect(ids.alerts()).toMatchObject([{ reason: 'database-outvoted' }]);
  });

  test('a peer whose clock was outvoted does not second a new process with the same wrong clock', async () => {
    const { open, rows } = setUp();
    const clock = steppableClock(YEAR);
    await open({ clock });
    const ids = await open({ clock });

    expect(hoursFromNow(decodeId(ids.next()).timestamp)).toBe(0);
    expect((await rows()).map((row) => hoursFromNow(row.reserved_until))).toEqual([0, 0]);
  });

  test('when the local clock, the database and the peers all differ, nothing is reserved', async () => {
    const { open, rows, update } = setUp();
    await (await open()).close();
    await update(livePeerAnHourAhead());
    await expect(open({ clock: steppableClock(-HOUR) })).rejects.toEqual(
      errorWith('CLOCK_FAULT', 'no two clocks agree'),
    );
    expect(await rows()).toHaveLength(1);
  });

  test('a clock that steps back an hour raises an alert, and the holder follows the trusted time on its node', async () => {
    const clock = steppableClock();
    const ids = await setUp().open({ clock });
    const minted = [ids.next()];
    clock.step(-HOUR);
    minted.push(ids.next());
    expect(ids.alerts()).toMatchObject([{ reason: 'stepped-back' }]);

    await expect.poll(() => ids.alerts().at(-1)).toMatchObject({ reason: 'local-outvoted' });
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(0);
    const now = Date.now();
    await expect.poll(() => decodeId(ids.next()).timestamp).toBeGreaterThan(now);
    expectIncreasing([...minted, ids.next()]);
    expect(ids.counters).toMatchObject({ acquisitions: 1, failovers: 0 });
  });

  test('a clock that jumps years ahead cannot put the node out of use', async () => {
    const { open, rows } = setUp();
    const clock = steppableClock();
    const ids = await open({ clock });
    clock.step(5 * YEAR);

    expect(() => ids.next()).toThrow(errorWith('NO_RESERVATION'));
    expect(hoursFromNow(decodeId((await ids.take(1))[0]!).timestamp)).toBe(0);
    expect(hoursFromNow((await rows())[0]!.reserved_until)).toBe(0);
  });

  // Within the tolerance, so that the clock is believed until it is corrected.
  const fastClock = () => ({ clock: steppableClock(HOUR), clockToleranceMs: 2 * HOUR });

  test('a fast clock that is corrected moves the holder to a backup node, and the old one keeps its floor', async () => {
    const { open, rows } = setUp();
    const options = fastClock();
    const ids = await open(options);
    const early = decodeId(ids.next());
    options.clock.step(-HOUR);
    ids.next();

    await expect.poll(() => ids.events.at(-1)).toMatchObject({ type: 'released', node: early.node });
    expect(ids.alerts()).toMatchObject([
      { reason: 'stepped-back' },
      { type: 'failover', fromNode: early.node, toNode: ids.node },
    ]);
    expect(hoursFromNow(decodeId(ids.next()).timestamp)).toBe(0);
    const old = (await rows()).find((row) => Number(row.node) === early.node);
    expect(Number(old!.reserved_until)).toBeGreaterThanOrEqual(early.timestamp);
  });

  test('with no backup node free, the holder keeps borrowing', async () => {
    const options = { ...fastClock(), ...onlyNodes(1), renewEveryMs: 20 };
    const ids = await setUp().open(options);
    const before = ids.next();
    options.clock.step(-HOUR);
    const { renewals } = ids.counters;

    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals + 3);
    expectIncreasing([before, ...(await ids.take(20_000))]);
    expect(ids.counters).toMatchObject({ failovers: 0, failedRenewals: 0 });
  });

  test("under 'refuse', a wrong clock is refused at start and while running, until it is sound", async () => {
    const { open } = setUp();
    const wrong = open({ onClockFault: 'refuse', clock: steppableClock(HOUR) });
    await expect(wrong).rejects.toEqual(errorWith('CLOCK_FAULT', 'refuse'));

    const clock = steppableClock();
    const ids = await open({ onClockFault: 'refuse', clock });
    const before = ids.next();
    clock.step(-HOUR);
    await expect(ids.take(1)).rejects.toEqual(errorWith('CLOCK_FAULT'));
    await expect.poll(() => ids.alerts().at(-1)).toMatchObject({ reason: 'local-outvoted' });
    const { renewals } = ids.counters;
    const start = performance.now();
    for (let call = 0; call < 50; call++, await sleep(10)) {
      expect(() => ids.next()).toThrow(errorWith('CLOCK_FAULT'));
    }
    // Refused callers bring about no renewals beyond those of the timer.
    expect(ids.counters.renewals - renewals).toBeLessThanOrEqual(2 + (performance.now() - start) / 2250);

    clock.step(HOUR);
    await expect.poll(() => ids.next()).toBeGreaterThan(before);
  });
});
