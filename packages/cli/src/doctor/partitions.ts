import type { Layout } from '@snowlease/core';
import { geometryOf, LAST_OLD_KEY } from '@snowlease/core/internal';
import { tableLabel } from '../catalog/model.js';
import type { Database } from '../database/database.js';
import { isoTime } from '../output.js';
import { PARTITION_DIALECTS } from '../partitions/index.js';
import { HIGHEST, type RangedTable } from '../partitions/model.js';
import { coveredUntil } from '../partitions/months.js';
import { fail, ok, warn, type Finding } from './finding.js';

const DAY_MS = 86_400_000;
/** A daily job with `--ahead 1` always leaves more than this. */
const NEAR_DAYS = 21;

export async function checkPartitions(database: Database, layout: Layout, now: number): Promise<Finding[]> {
  const tables = await PARTITION_DIALECTS[database.dialect].read(database);
  return tables
    .filter((table) => isCutByTime(table, layout))
    .map((table) => {
      const label = tableLabel(table);
      const until = coveredUntil(table.partitions, layout, now);
      const message = `${label} has partitions until ${isoTime(until)}.`;
      const advice = `Run "snowlease partitions --table ${label} --ahead 3" now, and then daily.`;
      if (until - now >= NEAR_DAYS * DAY_MS) return ok('partitions', message);
      if (until > now) return warn('partitions', message, advice);
      return table.catchAll
        ? warn(
            'partitions',
            `${label} has no partition for the present, so new rows go to ${table.catchAll}.`,
            advice,
          )
        : fail('partitions', `${label} has no partition for the present, so new rows are refused.`, advice);
    });
}

/** The catalog does not say which BIGINTs are IDs. A bound that is the first ID of a tick is a sure enough sign. */
function isCutByTime({ partitions }: RangedTable, layout: Layout): boolean {
  const idsPerTick = geometryOf(layout).place('time', 1);
  return partitions.some(({ to }) => to > LAST_OLD_KEY && to !== HIGHEST && to % idsPerTick === 0n);
}
