// An ID that is stored must keep its time, its shard and its partition for good.
import type { Layout } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../tools/support/random.ts';
import { current, releases, type Version } from './versions.ts';

function layoutNamed({ core }: Version, name: string): Layout {
  const preset = { ...core.layouts, default: core.defaultLayout }[name];
  return typeof preset === 'function' ? preset(Date.UTC(2026, 0)) : preset!;
}

describe.each(releases)('beside $name', (released) => {
  test.each(['default', ...Object.keys(released.core.layouts)])(
    'with the layout %s, IDs decode, route and fall in ranges as they did then',
    (name) => {
      function results(version: Version) {
        const { decodeId, idRange, shardOf } = version.core;
        const layout = layoutNamed(version, name);
        const idBits = Math.min(
          63,
          layout.fields.reduce((sum, { bits }) => sum + bits, 0),
        );
        const random = seededRandom(1);
        const below = (limit: number) => Math.floor(random() * limit);
        const samples = Array.from({ length: 2000 }, () => {
          // Of every length, since keys from before the adoption are routed too.
          const word = (BigInt(below(2 ** 32)) << 32n) | BigInt(below(2 ** 32));
          const id = BigInt.asUintN(1 + below(idBits), word) || 1n;
          const from = layout.epoch + below(2 ** 36);
          return {
            decoded: decodeId(id, layout),
            shards: [1, 2, 3, 16, 100, 256].flatMap((count) => [
              shardOf(id, count),
              shardOf(id, count, layout),
            ]),
            range: idRange(from, from + below(2 ** 32), layout),
          };
        });
        return { layout, samples };
      }
      expect(results(current)).toEqual(results(released));
    },
  );

  test.each(['postgres', 'mysql'] as const)(
    'monthly partitions for %s keep their names and bounds',
    (dialect) => {
      const months = { table: 'orders', from: Date.UTC(2026, 2), to: Date.UTC(2027, 2) };
      const namesAndBounds = ({ core }: Version) =>
        core
          .monthlyPartitionsSql(dialect, months)
          .join()
          .match(/\d{4}_\d\d|\d{10,}/g)!;
      expect(namesAndBounds(released).length).toBeGreaterThanOrEqual(24);
      expect(namesAndBounds(current)).toEqual(namesAndBounds(released));
    },
  );
});
