import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import type { Layout } from '../id/layout.js';
import { closedError } from '../lease/renewal-scheduler.js';
import { ShardField } from '../shard/colocate.js';
import { fillInOrder } from '../source/generator-source.js';
import { MAX_BATCH, type Snowflake } from '../source/id-source.js';
import { systemRuntime } from '../source/system.js';
import { invalidOption, wholeNumber } from '../validate.js';
import { Ring } from './ring.js';

/** What a worker thread needs to drain a ring. It survives `postMessage` and `workerData`; its fields are not public API. */
export interface RingHandle {
  readonly buffer: SharedArrayBuffer;
  readonly layout: Layout;
  readonly lowWater: number;
  readonly waitMs: number;
}

const MAX_BLOCK_MS = 10;
/** A second limit on the wait, for when the clock stands still, as it does under a test's fake timers. */
const MAX_BLOCKS = 1000;

/**
 * In a worker thread: a source that drains the ring of another thread's `openCachedSnowflake`, under that thread's
 * lease. It needs no closing.
 *
 * @example
 * const ids = attachCachedSnowflake(workerData);
 * await ids.take(100);
 */
export function attachCachedSnowflake(handle: RingHandle): Pick<Snowflake, 'layout' | 'next' | 'take'> {
  if (!(handle?.buffer instanceof SharedArrayBuffer)) {
    throw invalidOption('The argument of attachCachedSnowflake', 'the handle of a cached source', handle);
  }
  const { layout, lowWater, waitMs } = handle;
  const ring = new Ring(handle.buffer);
  const runtime = systemRuntime();
  const shardField = new ShardField(geometryOf(layout), Math.random);
  let untilCheck = 0;

  /** Asks the ring's owner for a refill if the ring is low. */
  function took(count: number): void {
    if ((untilCheck -= count) >= 0) return;
    if (ring.length < lowWater) ring.askForMore();
    // Other threads drain the ring too, so check its length again well before this thread alone could empty it.
    untilCheck = lowWater / 8;
  }

  const producer = {
    fill(ids: bigint[], count: number) {
      ring.popInto(ids, count);
      return ids.length < count ? ('unreserved' as const) : undefined;
    },
  };

  const emptyError = () =>
    ring.closed
      ? closedError()
      : new SnowleaseError(
          'NO_RESERVATION',
          'The ring is empty: the thread that opened it is busy, is at its lead bound, or has no lease. See its alerts.',
        );

  function popBlocking(): bigint {
    const deadline = runtime.monotonic() + MAX_BLOCK_MS;
    for (let blocks = 0; blocks < MAX_BLOCKS && !ring.closed && runtime.monotonic() < deadline; blocks++) {
      ring.awaitMore(1);
      const id = ring.pop();
      if (id !== undefined) return id;
    }
    throw emptyError();
  }

  return {
    layout,
    next(options) {
      const shardKey = shardField.keyIn(options);
      const id = ring.pop() ?? popBlocking();
      took(1);
      return shardField.fill(id, shardKey);
    },
    async take(count, options) {
      wholeNumber('The number of IDs', count, 0, MAX_BATCH);
      const shardKey = shardField.keyIn(options);
      const ids: bigint[] = [];
      let progress = { held: 0, at: runtime.monotonic() };
      while (fillInOrder(producer, ids, count)) {
        if (ids.length !== progress.held) progress = { held: ids.length, at: runtime.monotonic() };
        if (ring.closed || runtime.monotonic() - progress.at > waitMs) throw emptyError();
        ring.askForMore();
        await runtime.sleep(1);
      }
      took(count);
      return shardField.fillAll(ids, shardKey);
    },
  };
}
