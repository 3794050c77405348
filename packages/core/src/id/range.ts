import { SnowleaseError } from '../error.js';
import { assumedLayout } from './assumed-layout.js';
import { geometryOf, type Geometry } from './geometry.js';
import type { Layout } from './layout.js';
import { isoTime, unixMs, type TimeInput } from './time.js';

/**
 * The lowest and the highest ID whose timestamp is at or after `from` and before `to`, for `BETWEEN min AND max`.
 * Adjacent spans give adjacent ranges. Where no ID can be in the span, `min` is 1 and `max` is 0.
 *
 * @example
 * const { min, max } = idRange(new Date('2026-03-01'), new Date('2026-04-01'));
 */
export function idRange(
  from: TimeInput,
  to: TimeInput,
  layout: Layout = assumedLayout('idRange', 'time'),
): { min: bigint; max: bigint } {
  const [start, end] = span(from, to);
  const geometry = geometryOf(layout);
  const min = firstIdFrom(geometry, start);
  const max = firstIdFrom(geometry, end) - 1n;
  return min <= max ? { min, max } : { min: 1n, max: 0n };
}

/** Checks two times, and returns them as Unix milliseconds. */
export function span(from: TimeInput, to: TimeInput): [start: number, end: number] {
  const start = unixMs('from', from);
  const end = unixMs('to', to);
  if (start <= end) return [start, end];
  throw new SnowleaseError('INVALID_OPTION', `from, ${isoTime(start)}, is later than to, ${isoTime(end)}.`);
}

/** The lowest ID whose timestamp is at or after a time. Past the layout's end it is one more than the last ID. */
export function firstIdFrom(geometry: Geometry, time: number): bigint {
  const tick = geometry.tickAt(time - 1) + 1;
  return geometry.place('time', Math.min(Math.max(tick, 0), geometry.lastTick + 1));
}
