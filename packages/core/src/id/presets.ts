import { defineLayout, type FieldName, type Layout, defaultLayout } from './layout.js';

function preset(epoch: number, tickMs: number, widths: Partial<Record<FieldName, number>>): Layout {
  const fields = Object.entries(widths).map(([name, bits]) => ({ name: name as FieldName, bits }));
  return defineLayout({ epoch, tickMs, fields });
}

/**
 * Ready-made layouts: those of other generators, and two of our own.
 *
 * @example
 * decodeId('175928847299117063', layouts.discord).datetime; // 2016-04-30T11:18:25.796Z
 */
export const layouts = Object.freeze({
  /** Also Leaf's Snowflake mode, whose 10-bit worker is `node` here. */
  twitter: preset(1288834974657, 1, { time: 41, datacenter: 5, worker: 5, sequence: 12 }),
  discord: preset(1420070400000, 1, { time: 42, worker: 5, process: 5, sequence: 12 }),
  /** Version 1. Its machine ID is `worker` here. */
  sonyflake: preset(Date.UTC(2014, 8, 1), 10, { time: 39, sequence: 8, worker: 16 }),
  /** For decoding only. */
  instagram: preset(1314220021721, 1, { time: 41, shard: 13, sequence: 10 }),
  /** Baidu's default widths. They last 8.5 years, and its default epoch has run out, so the epoch is yours to give. */
  uidGenerator: (epoch: number): Layout => preset(epoch, 1000, { time: 28, worker: 22, sequence: 13 }),
  /** For co-location: 69.7 years, 128 workers, 128,000 IDs a second each, and up to 256 shards. */
  sharded: preset(defaultLayout.epoch, 1, { time: 41, worker: 7, sequence: 7, shard: 8 }),
  /** 53 bits, so exact as a JavaScript number: 87 years, 64 workers, and 51,200 IDs a second each. */
  safeInteger: preset(defaultLayout.epoch, 10, { time: 38, worker: 6, sequence: 9 }),
});
