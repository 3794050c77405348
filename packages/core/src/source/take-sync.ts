// For a driver that runs a statement before its call returns, as Drizzle runs better-sqlite3.
import { SnowleaseError } from '../error.js';
import { LONG_TRANSACTION_REMEDY } from '../store/one-writer.js';
import type { IdSource, Snowflake } from './id-source.js';

const hasNext = (source: IdSource): source is Snowflake => 'next' in source;

export function takeSync(source: IdSource, count: number): bigint[] {
  if (hasNext(source)) return Array.from({ length: count }, () => nextOrWaitForTick(source));
  throw new SnowleaseError('INVALID_OPTION', 'A synchronous insert needs `ids` to have next().');
}

/** `next` refuses to wait long for a tick, since that stops the thread. A synchronous insert stops it anyway. */
function nextOrWaitForTick(source: Snowflake): bigint {
  for (let waitedMs = 0; ; waitedMs++) {
    try {
      return source.next();
    } catch (cause) {
      const code = cause instanceof SnowleaseError && cause.code;
      if (code === 'NO_RESERVATION') {
        const problem = 'The reservation has run out, and a synchronous insert cannot wait for its renewal';
        throw new SnowleaseError(code, `${problem}. ${LONG_TRANSACTION_REMEDY}.`, { cause });
      }
      if (code !== 'SEQUENCE_EXHAUSTED' || waitedMs > 2 * source.layout.tickMs) throw cause;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
