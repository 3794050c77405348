import { decodeId, idRange, type Layout } from '@snowlease/core';
import { layoutGeometry } from '@snowlease/core/inspect';

/** These stand for MINVALUE and MAXVALUE. No BIGINT equals them. */
export const LOWEST = -(2n ** 63n) - 1n;
export const HIGHEST = 2n ** 64n;

/** The check that a table has while `partitions --convert` runs. */
export const CONVERSION_CHECK = 'snowlease_first_partition';

/** Holds the IDs from `from` up to, but not including, `to`. */
export interface Range {
  readonly name: string;
  readonly from: bigint;
  readonly to: bigint;
}

/** A table that is partitioned by ranges of one BIGINT. */
export interface RangedTable {
  readonly schema: string;
  readonly name: string;
  readonly isVisible: boolean;
  readonly column: string;
  /** In order, and without `catchAll`. */
  readonly partitions: readonly Range[];
  /** The partition for the rows that no other takes: PostgreSQL's DEFAULT, or MySQL's MAXVALUE. */
  readonly catchAll: string | undefined;
}

/** The time of the first ID that a partition with this upper bound leaves out. */
export function timeOf(bound: bigint, layout: Layout): number {
  const { endsAt } = layoutGeometry(layout);
  return bound > idRange(layout.epoch, endsAt, layout).max ? endsAt : decodeId(bound, layout).timestamp;
}

/** The first moment from `now` on whose IDs have no partition of their own. */
export function coveredUntil(partitions: readonly Range[], layout: Layout, now: number): number {
  const present = idRange(now, Math.max(now, layoutGeometry(layout).endsAt), layout).min;
  const bound = partitions.reduce((end, { from, to }) => (from <= end && to > end ? to : end), present);
  return bound === present ? now : timeOf(bound, layout);
}
