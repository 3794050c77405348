import { openSnowflake } from '@snowlease/core';
import { withLeaseDatabase } from '../lease-database.ts';
import type { Suite } from '../section.ts';
import { cpuSection } from './minting/cpu.ts';
import { flatOutSection } from './minting/flat-out.ts';

export const run: Suite = ({ quick }) =>
  withLeaseDatabase(async (newStore) => {
    const ids = await openSnowflake({ store: newStore() });
    const cpu = await cpuSection(ids, quick).finally(() => ids.close());
    return [cpu, await flatOutSection(newStore, quick)];
  });
