import { resolveSettings } from '../lease/settings.js';
import type { Snowflake } from '../source/id-source.js';
import { checkStore, folderFor, runtimeFor, SOURCE_OPTIONS, type SnowflakeOptions } from '../source/open.js';
import { refuseUnknownOptions } from '../validate.js';
import type { RingHandle } from './attach.js';
import { cachedSource, type RingOptions } from './cached-source.js';

export interface CachedSnowflake extends Snowflake {
  /** Send this to a worker thread, which passes it to `attachCachedSnowflake`. */
  readonly handle: RingHandle;
}

export interface CachedSnowflakeOptions extends Omit<SnowflakeOptions, 'shareAs'>, RingOptions {}

const RING_OPTIONS = [
  'ringSize',
  'paddingFactor',
  'refillEveryMs',
  'maxLeadMs',
] satisfies (keyof RingOptions)[];

/**
 * A leased source that mints ahead into a ring in shared memory. It outruns the layout's rate for a while, and worker
 * threads can drain it. In return an ID's timestamp is only near the time at which it was handed out.
 *
 * @example
 * const ids = await openCachedSnowflake({ store: postgresStore(pool) });
 * ids.next();
 */
export async function openCachedSnowflake(options: CachedSnowflakeOptions): Promise<CachedSnowflake> {
  checkStore(options?.store);
  refuseUnknownOptions(options, ['store', 'leaseFolder', ...RING_OPTIONS, ...SOURCE_OPTIONS]);
  const settings = resolveSettings(options);
  const parts = { store: options.store, settings, runtime: runtimeFor(options), folder: folderFor(options) };
  const { source, ring, lowWater, keepFull } = cachedSource(parts, options);
  await source.start(options.onEvent);

  void (async () => {
    while (!ring.closed) {
      // Start listening before the refill, so that a request made during it is not missed.
      const asked = ring.untilAsked();
      keepFull();
      await asked;
    }
  })();
  const handle = { buffer: ring.buffer, layout: source.layout, lowWater, waitMs: settings.acquireTimeoutMs };
  return Object.assign(source, { handle });
}
