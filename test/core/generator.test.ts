import { decodeId, defaultLayout } from '@snowlease/core';
import { Generator, geometryOf } from '@snowlease/core/internal';
import { describe, expect, test } from 'vitest';
import { expectIncreasing } from '../support/ids.ts';
import { seededRandom } from '../../tools/support/random.ts';

const T0 = defaultLayout.epoch + 86_400_000;
const READING_MS = 2 ** -16;

/** A generator on node 5, with a clock that moves a little at each reading, as a real one does. */
function setUp({ layout = defaultLayout, floor = 0, limit = T0 + 30_000, policy = {}, seed = 1 } = {}) {
  const clock = { elapsed: 0, wallOffset: 0, stuck: false, onRead: () => {} };
  const reports: (string | number)[] = [];
  const generator = new Generator(
    geometryOf(layout),
    { clockWaitMs: 5, clockBorrowMs: 500, onClockFault: 'failover', ...policy },
    {
      now() {
        clock.elapsed += READING_MS;
        clock.onRead();
        return T0 + clock.wallOffset + (clock.stuck ? 0 : Math.floor(clock.elapsed));
      },
      monotonic: () => clock.elapsed,
      random: seededRandom(seed),
    },
    { count: (counter) => reports.push(counter), steppedBack: (byMs) => reports.push(byMs) },
  );
  const reservation = {
    node: 5,
    floor,
    limit,
    usedUntil: floor,
    covers: (time) => time <= reservation.limit,
  };
  generator.hold(reservation, T0);
  const mint = (count = 1) => Array.from({ length: count }, () => generator.next() as bigint);
  const timeOf = (id) => decodeId(id, layout).timestamp - T0;
  return { generator, reservation, clock, reports, mint, timeOf };
}

describe('the sequence', () => {
  test('an exhausted tick is waited out, and the next starts at 0', () => {
    const { mint, timeOf, clock } = setUp();
    const ids = mint(4097);
    expectIncreasing(ids);
    expect(decodeId(ids.find((id) => timeOf(id) === 1)!)).toMatchObject({ node: 5, sequence: 0 });
    expect(Math.floor(clock.elapsed)).toBe(1);
  });

  test('one ID a second starts in the lower half of its tick, and is even under id % 16', () => {
    const { mint, clock } = setUp({ limit: Infinity });
    const perShard = Array.from({ length: 16 }, () => 0);
    for (let second = 0; second < 16_000; second++, clock.elapsed += 1000) {
      const [id] = mint();
      expect(Number(id! & 4095n)).toBeLessThan(2048);
      perShard[Number(id! % 16n)]!++;
    }
    expect(Math.min(...perShard)).toBeGreaterThan(880);
  });

  test('a batch reads the clock once per tick, and continues the same sequence', () => {
    const { generator, mint, clock } = setUp();
    const ids = mint();
    let readings = 0;
    clock.onRead = () => readings++;
    expect(generator.fill(ids, 2000)).toBeUndefined();
    expect(readings).toBe(1);
    expect(mint()[0]).toBe(ids[0]! + 2000n);
  });

  test('batches of one give the IDs that a large batch gives, and do not spin for the next tick either', () => {
    const [whole, singly] = [setUp(), setUp()];
    const expected: bigint[] = [];
    expect(whole.generator.fill(expected, 5000)).toBe('sequence-exhausted');
    const ids: bigint[] = [];
    while (ids.length < expected.length) expect(singly.generator.fill(ids, ids.length + 1)).toBeUndefined();
    expect(singly.generator.fill(ids, ids.length + 1)).toBe('sequence-exhausted');
    expect(ids).toEqual(expected);
  });

  test('a tick more than 10 ms away is not spun for', () => {
    const fields = [
      { name: 'time', bits: 30 },
      { name: 'worker', bits: 4 },
      { name: 'sequence', bits: 1 },
    ] as const;
    const { generator, mint, clock, timeOf } = setUp({ layout: { ...defaultLayout, tickMs: 1000, fields } });
    mint(2);
    expect(generator.next()).toBe('sequence-exhausted');
    expect(generator.waitMs).toBeCloseTo(1000, 0);
    clock.elapsed = 991;
    expect(timeOf(generator.next())).toBe(1000);
  });
});

describe('a clock that steps back', () => {
  test('by 5 ms is waited out', () => {
    const { mint, clock, reports, timeOf } = setUp();
    const [before] = mint();
    clock.wallOffset -= 5;
    const [after] = mint();
    expectIncreasing([before!, after!]);
    expect({ waited: Math.floor(clock.elapsed), time: timeOf(after), reports }).toEqual({
      waited: 5,
      time: 0,
      reports: ['clockWaits'],
    });
  });

  test('by 3 ms and then stops is waited for no longer than the monotonic clock allows', () => {
    const { mint, clock, reports } = setUp();
    const before = mint();
    Object.assign(clock, { wallOffset: -3, stuck: true });
    expectIncreasing([...before, ...mint()]);
    expect(Math.floor(clock.elapsed)).toBe(4);
    expect(reports).toEqual(['clockWaits', 'clockBorrows']);
  });

  test.each([6, 500])('by %i ms is not waited for: logical time stands, and ticks are borrowed', (step) => {
    const { mint, clock, reports, timeOf } = setUp();
    const ids = mint();
    clock.wallOffset -= step;
    ids.push(...mint());
    expect(clock.elapsed).toBeLessThan(0.001);

    ids.push(...mint(8192));
    expectIncreasing(ids);
    expect(timeOf(ids.at(-1))).toBe(2);
    expect(reports.filter((report) => report !== 'exhaustedTicks')).toEqual(['clockBorrows']);
  });

  test('by 501 ms raises one alert, and borrowing goes on up to the limit', () => {
    const { generator, mint, clock, reports, timeOf } = setUp({ limit: T0 + 2 });
    const ids = mint();
    clock.wallOffset -= 501;
    for (let id; typeof (id = generator.next()) === 'bigint';) ids.push(id);
    expectIncreasing(ids);
    expect(timeOf(ids.at(-1))).toBe(2);
    expect(generator.next()).toBe('unreserved');
    expect(reports.filter((report) => typeof report === 'number')).toEqual([501]);
  });

  test("by 2 s under 'refuse' is refused until the clock is back within reach", () => {
    const { generator, mint, clock, reports } = setUp({ policy: { onClockFault: 'refuse' } });
    const before = mint();
    clock.wallOffset -= 2000;
    expect([generator.next(), generator.next()]).toEqual(['clock-refused', 'clock-refused']);
    expect(reports).toEqual([2000]);
    clock.elapsed += 1500;
    expectIncreasing([...before, ...mint()]);
  });

  test.each([3, 100, 86_400_000])(
    'by %i ms during the wait for the next tick repeats no ID, and ends the wait',
    (step) => {
      const { mint, clock } = setUp();
      clock.onRead = () => (clock.wallOffset = clock.elapsed > 0.5 ? -step : 0);
      expectIncreasing(mint(4097));
      expect(clock.elapsed).toBeLessThan(5);
    },
  );

  test('at random, by any amount, repeats no ID', () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      const { generator, clock } = setUp({ seed });
      const ids: bigint[] = [];
      for (let round = 0; round < 50; round++) {
        clock.wallOffset = Math.round((random() - 0.6) * 10 ** (random() * 5));
        generator.fill(ids, ids.length + Math.floor(random() * 1000));
        clock.elapsed += random();
      }
      expect(ids.length).toBeGreaterThan(1000);
      expectIncreasing(ids);
    }
  });
});

describe('the reservation', () => {
  const seconds = { ...defaultLayout, tickMs: 1000 };

  test('a tick that holds the floor is not used, even when the clock is in it', () => {
    const { generator, mint, clock, timeOf } = setUp({ layout: seconds, floor: T0 + 1 });
    const [id] = mint();
    expect(timeOf(id)).toBe(1000);
    clock.wallOffset = -86_400_000;
    expect(timeOf(generator.next())).toBe(1000);
  });

  test('a tick that runs past the limit is not used, until the limit covers it', () => {
    const { generator, reservation, timeOf } = setUp({ layout: seconds, limit: T0 + 998 });
    expect(generator.next()).toBe('unreserved');
    reservation.limit = T0 + 999;
    expect(timeOf(generator.next())).toBe(0);
    expect(reservation.usedUntil).toBe(T0 + 999);
  });

  test('a clock that jumps years ahead mints nothing, and leaves no trace once it is back', () => {
    const { generator, clock, reports, timeOf } = setUp();
    clock.wallOffset = 1e12;
    expect(generator.next()).toBe('unreserved');
    clock.wallOffset = 0;
    expect(timeOf(generator.next())).toBe(0);
    expect(reports).toEqual([]);
  });

  test('minting stops at once when the reservation is dropped, even in the same tick', () => {
    const { generator, mint } = setUp();
    mint();
    generator.drop();
    expect(generator.next()).toBe('unreserved');
  });

  test('IDs keep increasing across a change to a lower node', () => {
    const { generator, mint } = setUp();
    const before = mint();
    generator.hold({ node: 0, floor: 0, usedUntil: 0, covers: () => true }, T0);
    expectIncreasing([...before, ...mint()]);
  });

  test('a 64-bit layout stops before its sign bit', () => {
    const fields = [
      { name: 'time', bits: 42 },
      { name: 'worker', bits: 10 },
      { name: 'sequence', bits: 12 },
    ] as const;
    const { generator, clock } = setUp({ layout: { ...defaultLayout, fields }, limit: Infinity });
    clock.wallOffset = defaultLayout.epoch + 2 ** 41 - 1 - T0;
    expect(generator.next()).toBeLessThan(2n ** 63n);
    clock.wallOffset++;
    expect(generator.next()).toBe('layout-exhausted');
  });
});
