import { setImmediate as turn } from 'node:timers/promises';
import { openSnowflake } from '@snowlease/core';
import { withLeaseDatabase } from '../lease-database.ts';
import { number, type Suite } from '../section.ts';

const STEPS = 5;
const FLAT_MB = 1;

export const run: Suite = ({ quick }) =>
  withLeaseDatabase(async (newStore) => {
    const ids = await openSnowflake({ store: newStore() });
    const perStep = quick ? 20_000 : 20_000_000;
    const readings: { heap: number; rss: number }[] = [];
    let last = 0n;
    let outOfOrder = 0;
    for (let step = 0; step < STEPS; step++) {
      for (let count = 0; count < perStep; count++) {
        const id = ids.next();
        if (id <= last) outOfOrder++;
        last = id;
        if (count % 10_000 === 0) await turn();
      }
      globalThis.gc!();
      const { heapUsed, rss } = process.memoryUsage();
      readings.push({ heap: heapUsed / 2 ** 20, rss: rss / 2 ** 20 });
    }
    await ids.close();

    const growth = Math.max(...readings.map(({ heap }) => heap)) - readings[0]!.heap;
    return [
      {
        id: 'memory',
        table: [
          ['After this many IDs', ...readings.map((_, step) => number((step + 1) * perStep))],
          ['Heap after a collection, MiB', ...readings.map(({ heap }) => number(heap, 2))],
          ['Resident, MiB', ...readings.map(({ rss }) => number(rss))],
        ],
        targets: [
          {
            work: `${number(STEPS * perStep)} IDs`,
            target: `flat memory (under ${FLAT_MB} MiB of growth)`,
            measured: `${number(growth, 2)} MiB of growth, ${outOfOrder} IDs repeated or out of order`,
            met: growth < FLAT_MB && outOfOrder === 0,
          },
        ],
      },
    ];
  });
