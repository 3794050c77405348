// Which partitions a table lacks. It judges by bounds alone, so partitions that someone else named or cut count too.
import { idRange, type Layout } from '@snowlease/core';
import { LAST_OLD_KEY } from '@snowlease/core/internal';
import { HIGHEST, LOWEST, timeOf, type Range } from '../catalog/partitions/ranges.js';

export function monthStart(time: number, monthsLater = 0): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater);
}

/** Each is named as in `2026_01`, or `old` for the keys below the first month. `to` is the start of a month. */
export function missingRanges(
  partitions: readonly Range[],
  layout: Layout,
  span: { now: number; from: number | undefined; to: number },
): Range[] {
  const last = partitions.findLast(({ to }) => to > LAST_OLD_KEY && to !== HIGHEST);
  // A job that has not run for months goes on from its last bound. Months that were dropped before that stay dropped.
  const start = Math.min(span.from ?? span.now, span.now, last ? timeOf(last.to, layout) : Infinity);
  const months: Range[] = [];
  for (let time = monthStart(Math.max(start, layout.epoch)); time < span.to; time = monthStart(time, 1)) {
    const { min, max } = idRange(time, monthStart(time, 1), layout);
    if (min <= max)
      months.push({
        name: new Date(time).toISOString().slice(0, 7).replace('-', '_'),
        from: min,
        to: max + 1n,
      });
  }

  const holdsOldKeys = last && partitions.some(({ from, to }) => from <= 1n && to > 1n);
  const bounds = [months[0]?.from, last && partitions[0]!.from].filter((bound) => bound !== undefined);
  const firstMonth = bounds.reduce((a, b) => (a < b ? a : b), HIGHEST);
  const old = holdsOldKeys || months.length === 0 ? [] : [{ name: 'old', from: LOWEST, to: firstMonth }];
  return [...old, ...months].flatMap((wanted) => without(wanted, partitions));
}

function without(wanted: Range, partitions: readonly Range[]): Range[] {
  const gaps: Range[] = [];
  let { from } = wanted;
  for (const partition of partitions) {
    if (partition.to <= from || partition.from >= wanted.to) continue;
    if (partition.from > from) gaps.push({ ...wanted, from, to: partition.from });
    from = partition.to;
  }
  return from < wanted.to ? [...gaps, { ...wanted, from }] : gaps;
}
