// For a driver that runs a statement before its call returns, as Drizzle runs better-sqlite3.
import { SnowleaseError } from '../error.js';
import type { Snowflake } from '../source/id-source.js';

/** `next` refuses to wait long for a tick, since that stops the thread. A synchronous insert stops it anyway. */
export function nextOrWaitForTick(source: Snowflake): bigint {
  for (let waitedMs = 0; ; waitedMs++) {
    try {
      return source.next();
    } catch (error) {
      const isExhausted = (error as Partial<SnowleaseError>).code === 'SEQUENCE_EXHAUSTED';
      if (!isExhausted || waitedMs > 2 * source.layout.tickMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function cannotWait(sourceLacksNext: boolean): SnowleaseError {
  return sourceLacksNext
    ? new SnowleaseError(
        'INVALID_OPTION',
        'A synchronous insert needs a source with next(), and `ids` has none.',
      )
    : new SnowleaseError(
        'NO_RESERVATION',
        'A synchronous insert cannot wait for a lease. Call `await idsOf(db)` once at start-up, or await the insert.',
      );
}
