import type { Clock } from '../generate/clock.js';
import type { SnowflakeEvent } from '../lease/events.js';
import type { Runtime } from '../lease/runtime.js';
import { LEASE_OPTIONS, resolveSettings, type LeaseOptions } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import type { Snowflake } from './id-source.js';
import { LeasedSnowflake } from './leased-snowflake.js';
import { share } from './shared.js';
import { systemRuntime } from './system.js';

export interface SourceOptions extends LeaseOptions {
  /** Hears every event, the first `acquired` too. */
  onEvent?: (event: SnowflakeEvent) => void;
  /** Replaces the system's clocks, for tests. */
  clock?: Clock;
}

export interface SnowflakeOptions extends SourceOptions {
  /** From `postgresStore` or `mysqlStore`. */
  store: LeaseStore;
  /** Sources opened under one name in a process share one lease, so that hot reloads do not each take a node. */
  shareAs?: string;
}

export const SOURCE_OPTIONS = [...LEASE_OPTIONS, 'onEvent', 'clock'] as const;

/**
 * Leases a node, and returns a source of IDs that keeps the lease renewed.
 *
 * @example
 * const ids = await openSnowflake({ store: postgresStore(pool) });
 * ids.next(); // a bigint
 * await ids.take(1000);
 * await ids.close();
 */
export async function openSnowflake(options: SnowflakeOptions): Promise<Snowflake> {
  checkStore(options?.store);
  refuseUnknownOptions(options, ['store', 'shareAs', ...SOURCE_OPTIONS]);
  const { store, shareAs, onEvent } = options;
  const settings = resolveSettings(options);
  const create = () => new LeasedSnowflake(store, settings, runtimeFor(options));
  if (shareAs !== undefined) return share({ key: shareAs, settings, onEvent, create });

  const source = create();
  if (onEvent) source.on(undefined, onEvent);
  return source.start();
}

export function checkStore(store: LeaseStore | undefined): void {
  if (typeof store?.swap !== 'function') {
    throw invalidOption('store', 'the result of postgresStore(pool) or mysqlStore(pool)', store);
  }
}

export function runtimeFor({ clock }: Pick<SourceOptions, 'clock'>): Runtime {
  const runtime = systemRuntime();
  if (!clock) return runtime;
  return { ...runtime, now: () => Math.floor(clock.now()), monotonic: () => clock.monotonic() };
}
