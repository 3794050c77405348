import { SnowleaseError } from '../error.js';
import type { Geometry } from '../id/geometry.js';
import { isoTime } from '../id/time.js';

export const YEAR_MS = 365 * 86_400_000;

/** Refuses a time that the layout cannot express. */
export function checkLifetime(geometry: Geometry, now: number): void {
  checkEpoch(geometry, now);
  if (now > endOfLayout(geometry)) throw layoutExhausted(geometry);
}

export function checkEpoch(geometry: Geometry, now: number): void {
  if (now < geometry.layout.epoch) {
    throw new SnowleaseError(
      'INVALID_LAYOUT',
      `The layout's epoch, ${isoTime(geometry.layout.epoch)}, is in the future: it is now ${isoTime(now)}. ` +
        'Choose an earlier epoch, or correct the clocks.',
    );
  }
}

export function endOfLayout(geometry: Geometry): number {
  return geometry.endOf(geometry.lastTick);
}

export function inLastYear(geometry: Geometry, now: number): boolean {
  return endOfLayout(geometry) - now < YEAR_MS;
}

export function layoutExhausted(geometry: Geometry): SnowleaseError {
  return new SnowleaseError(
    'LAYOUT_EXHAUSTED',
    `The layout's time field ran out at ${isoTime(endOfLayout(geometry))}. No more IDs fit this layout.`,
  );
}
