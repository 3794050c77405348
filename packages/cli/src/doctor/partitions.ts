import type { Layout } from '@snowlease/core';
import { geometryOf, LAST_OLD_KEY } from '@snowlease/core/internal';
import { tableLabel } from '../catalog/model.js';
import { CONVERSION_CHECK, coveredUntil, HIGHEST, type RangedTable } from '../catalog/partitions/ranges.js';
import { readOpenPartitions, readRangedTables } from '../catalog/partitions/read.js';
import type { Database } from '../database/database.js';
import { isoTime } from '../output.js';
import { fail, ok, warn, type Finding } from './finding.js';

const DAY_MS = 86_400_000;
/** A daily job with `--ahead 1` always leaves more than this. */
const NEAR_DAYS = 21;

export async function checkPartitions(database: Database, layout: Layout, now: number): Promise<Finding[]> {
  const findings = await checkConversions(database);
  for (const table of await readRangedTables(database)) {
    if (isCutByTime(table, layout))
      findings.push(checkCoverage(table, layout, now), ...(await checkClosed(database, table)));
  }
  return findings;
}

async function checkConversions(database: Database): Promise<Finding[]> {
  if (database.dialect !== 'postgres') return [];
  const rows = await database.select(
    `SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE conname = '${CONVERSION_CHECK}'`,
  );
  return rows.map(({ name }) =>
    fail(
      'partitions',
      `"partitions --convert" has not finished on ${String(name)}, whose check will refuse the IDs of a coming month.`,
      'If it is not running, run it again, or:',
      [`ALTER TABLE ${String(name)} DROP CONSTRAINT ${CONVERSION_CHECK}`],
    ),
  );
}

async function checkClosed(database: Database, table: RangedTable): Promise<Finding[]> {
  const open = await readOpenPartitions(database, table);
  if (open.size === 0) return [];
  const label = tableLabel(table);
  const message = `A query that names one of these partitions gets past the grants or the row-level security of ${label}: ${[...open.keys()].join(', ')}.`;
  return [
    fail(
      'partitions',
      message,
      `Run "snowlease partitions --table ${label}", or:`,
      [...open.values()].flat(),
    ),
  ];
}

function checkCoverage(table: RangedTable, layout: Layout, now: number): Finding {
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
}

/** The catalog does not say which BIGINTs are IDs. A bound that is the first ID of a tick is a sure enough sign. */
function isCutByTime({ partitions }: RangedTable, layout: Layout): boolean {
  const idsPerTick = geometryOf(layout).place('time', 1);
  return partitions.some(({ to }) => to > LAST_OLD_KEY && to !== HIGHEST && to % idsPerTick === 0n);
}
