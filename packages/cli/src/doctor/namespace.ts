import type { Layout } from '@snowlease/core';
import { layoutGeometry, type LeaseList, type Namespace, type NodeRange } from '@snowlease/core/inspect';
import { describeLayout } from '../input/layout.js';
import { isoTime } from '../output.js';
import { fail, ok, warn, type Finding } from './finding.js';

const YEAR_MS = 365.25 * 86_400_000;
/** A rolling deployment can hold two nodes for each process. */
const LOW_SHARE = 0.5;

export function checkPinned(namespace: string, pinned: Namespace | undefined, wanted: Layout): Finding {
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

export function checkFreeNodes({ databaseTime, leases }: LeaseList, leasable: readonly NodeRange[]): Finding {
  const total = leasable.reduce((count, [first, last]) => count + last - first + 1, 0);
  const isLeasable = (node: number) => leasable.some(([first, last]) => node >= first && node <= last);
  // A released node is not free either, until the last tick that it used has passed.
  const taken = leases.filter(({ node, reservedUntil }) => reservedUntil >= databaseTime && isLeasable(node));
  const free = total - taken.length;
  const message = `${free} of ${total} nodes are free.`;
  if (free >= total * LOW_SHARE) return ok('nodes', message);
  const advice = 'Stop holders that "snowlease workers" shows you do not need, or set fewer nodes aside.';
  return free > 0
    ? warn('nodes', `${message} A deployment that overlaps the old processes would run out.`, advice)
    : fail('nodes', `${message} No new process can mint.`, advice);
}

export function checkLifetime(layout: Layout, now: number): Finding {
  if (now < layout.epoch) {
    const advice = "Choose an earlier epoch, or correct the database's clock.";
    return fail('lifetime', `The epoch, ${isoTime(layout.epoch)}, is in the future.`, advice);
  }
  const end = layoutGeometry(layout).endsAt;
  const advice =
    'Move to a new namespace, with a layout whose IDs all lie above the stored ones, or go to other columns.';
  if (now >= end) return fail('lifetime', `The layout ran out at ${isoTime(end)}.`, advice);
  const years = (end - now) / YEAR_MS;
  const message = `The layout has ${years.toFixed(1)} years left, until ${isoTime(end)}.`;
  return years < 1 ? warn('lifetime', message, advice) : ok('lifetime', message);
}
