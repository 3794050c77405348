import { compareIds, layouts, mergePages, shardOf, shardsToSearch } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../tools/support/random.ts';
import { A, B, errorWith } from '../support/ids.ts';

describe('mergePages', () => {
  test.each(['asc', 'desc'] as const)(
    'following next in %s order gives every row once, for any spread and limit',
    (order) => {
      const random = seededRandom(1);
      const below = (limit: number) => Math.floor(random() * limit);
      const compare = (a: string, b: string) => compareIds(a, b) * (order === 'asc' ? 1 : -1);
      for (let round = 0; round < 200; round++) {
        // Old keys, whose text sorts wrongly, and neighbours that are equal as numbers.
        const ids = Array.from({ length: below(40) }, (_, at) =>
          String(at % 2 ? at * 7 : BigInt(A) + BigInt(at)),
        ).sort(compare);
        const shards = Array.from({ length: 1 + below(4) }, () => new Set<string>());
        for (const id of ids)
          for (let copies = 1 + below(2); copies > 0; copies--) shards[below(shards.length)]!.add(id);
        const limit = 1 + below(8);

        const seen: string[] = [];
        let cursor: string | null = null;
        do {
          const after = (id: string): boolean => cursor === null || compare(id, cursor) > 0;
          const pages = shards.map((own) =>
            [...own]
              .filter(after)
              .slice(0, limit)
              .map((id) => ({ id })),
          );
          const { rows, next } = mergePages(pages, { limit, order });
          seen.push(...rows.map(({ id }) => id));
          cursor = next;
        } while (cursor !== null);
        expect(seen).toEqual(ids);
      }
    },
  );

  test('idOf finds the ID, and a page in another order or a rounded ID is refused', () => {
    expect(
      mergePages([[{ key: BigInt(B) }], [{ key: BigInt(A) }]], { limit: 1, idOf: ({ key }) => key }).next,
    ).toBe(A);
    expect(() => mergePages([[{ id: B }, { id: A }]], { limit: 2 })).toThrow(
      errorWith('INVALID_OPTION', 'ascending'),
    );
    expect(() => mergePages([[{ id: Number(A) }]], { limit: 2 })).toThrow(errorWith('ID_PRECISION_LOST'));
  });
});

describe('shardsToSearch', () => {
  const layout = layouts.sharded;

  test('all 16,044 old rentals, placed by their 599 customers, are found by their own keys', () => {
    const rentals = Array.from({ length: 16_044 }, (_, at) => ({
      id: at + 1,
      shard: shardOf((at * 31) % 599, 2, layout),
    }));
    expect(rentals.filter(({ id, shard }) => shardOf(id, 2, layout) !== shard).length).toBeGreaterThan(7000);
    expect(rentals.filter(({ id, shard }) => !shardsToSearch(id, 2, { layout }).includes(shard))).toEqual([]);
  });

  test('a Snowflake ID gives its one shard, unless lastOldKey is above it', () => {
    expect(shardsToSearch(A, 8, { layout })).toEqual([shardOf(A, 8, layout)]);
    const all = shardsToSearch(A, 8, { layout, lastOldKey: A });
    expect([all[0], new Set(all).size]).toEqual([shardOf(A, 8, layout), 8]);
  });
});
