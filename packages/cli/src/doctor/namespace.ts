import { decodeId, idRange, type Layout } from '@snowlease/core';
import type { Database } from '../database/database.js';
import type { Pinned } from '../database/namespace.js';
import { describeLayout } from '../input/layout.js';
import type { NodeRange } from '../input/values.js';
import { isoTime } from '../output.js';
import { fail, ok, warn, type Finding } from './finding.js';

const YEAR_MS = 365.25 * 86_400_000;
const LAST_DATE = new Date(8.64e15);
const NODE_FIELDS = ['datacenter', 'worker', 'process'];
/** A rolling deployment can hold two nodes for each process. */
const LOW_SHARE = 0.5;

export function checkPinned(namespace: string, pinned: Pinned | undefined, wanted: Layout): Finding {
  const asked = describeLayout(wanted);
  if (!pinned) {
    const advice = 'If it is in use, check --namespace. Otherwise its first lease pins its layout for good.';
    return warn('namespace', `"${namespace}" has never been used. Assuming ${asked}.`, advice);
  }
  const stored = describeLayout(pinned.layout);
  if (stored === asked) return ok('namespace', `"${namespace}" is pinned to ${stored}.`);
  const advice = 'Use the pinned layout, or another namespace if the IDs go to other columns.';
  return fail('namespace', `"${namespace}" is pinned to ${stored}, not to ${asked}.`, advice);
}

export async function checkFreeNodes(
  database: Database,
  namespace: string,
  settings: Pinned,
): Promise<Finding> {
  const nodeFields = settings.layout.fields.filter(({ name }) => NODE_FIELDS.includes(name));
  const setAside = [...settings.excludedNodes, ...settings.backfillNodes];
  const total = 2 ** nodeFields.reduce((sum, { bits }) => sum + bits, 0) - countNodes(setAside);
  // A released node is not free either, until the last tick that it used has passed.
  const [row] = await database.selectIfExists(
    `SELECT COUNT(*) AS taken FROM ${database.table('snowlease_worker')} WHERE namespace = ? AND reserved_until >= ?
     ${setAside.map(([first, last]) => `AND node NOT BETWEEN ${first} AND ${last}`).join(' ')}`,
    [namespace, await database.now()],
  );
  const free = total - Number(row?.taken ?? 0);
  const message = `${free} of ${total} nodes are free.`;
  if (free >= total * LOW_SHARE) return ok('nodes', message);
  const advice = 'Stop holders that "snowlease workers" shows you do not need, or set fewer nodes aside.';
  return free > 0
    ? warn('nodes', `${message} A deployment that overlaps the old processes would run out.`, advice)
    : fail('nodes', `${message} No new process can mint.`, advice);
}

/** The ranges may overlap. */
function countNodes(ranges: readonly NodeRange[]): number {
  let count = 0;
  let next = 0;
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    count += Math.max(0, last + 1 - Math.max(first, next));
    next = Math.max(next, last + 1);
  }
  return count;
}

export function checkLifetime(layout: Layout, now: number): Finding {
  if (now < layout.epoch) {
    const advice = "Choose an earlier epoch, or correct the database's clock.";
    return fail('lifetime', `The epoch, ${isoTime(layout.epoch)}, is in the future.`, advice);
  }
  const lastId = idRange(new Date(layout.epoch), LAST_DATE, layout).max;
  const end = decodeId(lastId, layout).timestamp + layout.tickMs;
  const advice =
    'Move to a new namespace, with a layout whose IDs all lie above the stored ones, or go to other columns.';
  if (now >= end) return fail('lifetime', `The layout ran out at ${isoTime(end)}.`, advice);
  const years = (end - now) / YEAR_MS;
  const message = `The layout has ${years.toFixed(1)} years left, until ${isoTime(end)}.`;
  return years < 1 ? warn('lifetime', message, advice) : ok('lifetime', message);
}
