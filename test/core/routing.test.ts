import { createHash } from 'node:crypto';
import { decodeId, defaultLayout, layouts, shardOf } from '@snowlease/core';
import { Generator, geometryOf } from '@snowlease/core/internal';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { seededRandom } from '../../tools/support/random.ts';
import { leaseHarness } from './harness.ts';

// Stored data: users' rows are where these say. They were computed by a separate program, from docs/sharding.md's rules.
const VECTORS = [
  ['0', [0, 0, 0, 0, 0], [0, 0, 0, 0]],
  ['1', [0, 0, 3, 20, 783], [0, 0, 4, 22]],
  ['4194304', [1, 1, 1, 17, 253], [0, 0, 0, 0]],
  ['319807291392151557', [1, 2, 12, 30, 843], [1, 1, 12, 56]],
  ['319807291392151558', [0, 0, 4, 21, 862], [0, 0, 3, 22]],
  ['1050118621198921728', [0, 0, 7, 7, 884], [0, 0, 0, 0]],
  ['9223372036854775807', [1, 1, 1, 1, 68], [0, 0, 12, 34]],
] as const;

test.each(VECTORS)('%s is routed as it always was', (id, plain, byField) => {
  expect([2, 3, 16, 64, 1000].map((shards) => shardOf(id, shards))).toEqual(plain);
  expect([2, 3, 16, 64].map((shards) => shardOf(id, shards, layouts.sharded))).toEqual(byField);
});

test('30,000 more routes are as they always were', () => {
  const routes = [3, 16, 64].flatMap((shards) =>
    Array.from({ length: 10_000 }, (_, index) => shardOf(index * 7919000003, shards)),
  );
  expect(createHash('sha256').update(routes.join()).digest('hex')).toBe(
    'fd53439cf0a6d83404e749da63e10323eb3d7a9f6f9c6f4f5fb4a98ab5fc050f',
  );
});

/** A million IDs from the real generator, on a clock that moves by `stepMs` at each reading. */
function millionIds(stepMs: (random: number) => number, seed: number) {
  const random = seededRandom(seed);
  let elapsed = 0;
  const start = defaultLayout.epoch + 1e10;
  const generator = new Generator(
    geometryOf(defaultLayout),
    { clockWaitMs: 5, clockBorrowMs: 500, onClockFault: 'failover' },
    { now: () => start + Math.floor((elapsed += stepMs(random()))), monotonic: () => elapsed, random },
    { count() {}, steppedBack() {} },
  );
  generator.hold({ node: seed, floor: 0, usedUntil: 0, covers: () => true }, start);
  return Array.from({ length: 1_000_000 }, () => generator.next() as bigint);
}

function worstImbalance(ids: bigint[], shards: number, layout?) {
  const counts = Array.from({ length: shards }, () => 0);
  for (const id of ids) counts[shardOf(id, shards, layout)]!++;
  return Math.max(...counts.map((count) => Math.abs((count * shards) / ids.length - 1)));
}

test.each([
  ['one ID a second', () => 1000],
  ['about one ID a second', (random) => 2000 * random + 1],
  ['full speed', () => 0.0001],
])('at %s, a million IDs fill 3, 16 and 64 shards to within 2%%', (_, stepMs) => {
  const ids = millionIds(stepMs, 7);
  for (const shards of [3, 16, 64]) expect(worstImbalance(ids, shards)).toBeLessThan(0.02);
});

test("another generator's IDs, which all end in twelve zero bits, are spread too", () => {
  const ids = Array.from({ length: 200_000 }, (_, second) => BigInt(second * 1000) << 22n);
  expect(worstImbalance(ids, 16)).toBeLessThan(0.04);
});

test.each([
  ['no shard field', defaultLayout, 2048],
  ['a shard field', layouts.sharded, 256],
])('with %s, one more shard takes 1/(n + 1) of the IDs, and no other ID moves', (_, layout, slots) => {
  // Consecutive IDs from a round number visit every slot once.
  const ids = Array.from({ length: slots }, (_, index) => (1n << 58n) + BigInt(index));
  for (let shards = 1; shards < 100; shards++) {
    const moved = ids.filter((id) => shardOf(id, shards, layout) !== shardOf(id, shards + 1, layout));
    expect(moved.map((id) => shardOf(id, shards + 1, layout))).toEqual(
      Array(Math.floor(slots / (shards + 1))).fill(shards),
    );
  }
});

test('a bad ID or number of shards is refused', () => {
  expect(() => shardOf('12zz', 4)).toThrow(errorWith('INVALID_ID'));
  for (const shards of [0, 1.5, 2049])
    expect(() => shardOf(1, shards)).toThrow(errorWith('INVALID_OPTION', 'shards'));
  expect(() => shardOf(1, 257, layouts.sharded)).toThrow(errorWith('INVALID_OPTION', 'from 1 to 256'));
});

describe.each(servers.slice(0, 1))('a layout with a shard field', (server) => {
  const setUp = leaseHarness(server);
  const layout = layouts.sharded;

  test("spreads IDs with no key evenly, and puts a child on its parent's shard for any number of shards", async () => {
    const ids = await setUp().open({ layout });
    const parents = await ids.take(25_600);
    expectIncreasing(parents);
    for (const shards of [3, 16, 64]) expect(worstImbalance(parents, shards, layout)).toBeLessThan(0.02);

    for (const parent of parents.slice(0, 50)) {
      const children = [ids.next({ shardKey: String(parent) }), ...(await ids.take(3, { shardKey: parent }))];
      expectIncreasing(children);
      expect(new Set([parent, ...children].map((id) => decodeId(id, layout).shard)).size).toBe(1);
    }
  });
});
