import type { Clock } from '../generate/clock.js';
import { diskFolder, type LeaseFolder } from '../lease-file/folder.js';
import { LeaseFiles } from '../lease-file/lease-files.js';
import type { SnowflakeEvent } from '../lease/events.js';
import { OnDemandScheduler } from '../lease/on-demand.js';
import type { Opening } from '../lease/opening.js';
import { RenewalScheduler } from '../lease/renewal-scheduler.js';
import type { Runtime } from '../lease/runtime.js';
import { LEASE_OPTIONS, resolveSettings, type LeaseOptions } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import type { Snowflake } from './id-source.js';
import { GeneratorSource, type SourceParts } from './generator-source.js';
import { share, type LeasedSource } from './shared.js';
import { systemRuntime } from './system.js';

export interface SourceOptions extends LeaseOptions {
  /** Hears every event, the first `acquired` too. */
  onEvent?: (event: SnowflakeEvent) => unknown;
  /** Replaces the system's clocks, for tests. */
  clock?: Clock;
}

export interface SnowflakeOptions extends SourceOptions {
  /** Such as `postgresStore(pool)`, `mysqlStore(pool)` or `queryStore(dialect, query)`. */
  store: LeaseStore;
  /** Sources opened under one name in a process share one lease, so that hot reloads do not each take a node. */
  shareAs?: string;
  /** A folder of this process's own for a lease file, which lets it restart while the lease database is down. */
  leaseFolder?: string;
}

export const SOURCE_OPTIONS = [...LEASE_OPTIONS, 'onEvent', 'clock'] as const;

/**
 * Leases a node, and returns a source of IDs that renews the lease.
 *
 * @example
 * const ids = await openSnowflake({ store: postgresStore(pool) });
 * ids.next(); // a bigint
 * await ids.take(1000);
 * await ids.close();
 */
export async function openSnowflake(options: SnowflakeOptions): Promise<Snowflake> {
  checkStore(options?.store);
  refuseUnknownOptions(options, ['store', 'shareAs', 'leaseFolder', ...SOURCE_OPTIONS]);
  const { store, shareAs, onEvent } = options;
  const settings = resolveSettings(options);
  const sourceOn = store.isOnDemand ? onDemandSource : leasedSource;
  const create = (through: LeaseStore) =>
    sourceOn({ store: through, settings, runtime: runtimeFor(options), folder: folderFor(options) });
  if (shareAs !== undefined) return share({ key: shareAs, settings, store, onEvent, create });
  return create(store).start(onEvent);
}

interface LeasedParts extends Omit<SourceParts, 'supplierFor'> {
  readonly store: LeaseStore;
  readonly folder?: LeaseFolder | undefined;
  readonly idleReleaseMs?: number;
  readonly opening?: Opening;
}

/** A source that leases its node. It has yet to be started. */
export function leasedSource({ store, folder, idleReleaseMs, opening, ...parts }: LeasedParts): LeasedSource {
  const { settings, runtime } = parts;
  const record = folder && new LeaseFiles(folder, settings, runtime);
  return new GeneratorSource({
    ...parts,
    supplierFor: (minter, monitor) =>
      new RenewalScheduler({ store, settings, runtime, monitor, minter, record, opening }, idleReleaseMs),
  });
}

/** A source that leases its node only while a caller waits. It has yet to be started. */
export function onDemandSource({ store, folder, opening, ...parts }: LeasedParts) {
  const { settings, runtime } = parts;
  const record = folder && new LeaseFiles(folder, settings, runtime);
  return new GeneratorSource({
    ...parts,
    supplierFor: (minter, monitor) =>
      new OnDemandScheduler({ store, settings, runtime, monitor, minter, record, opening }),
  });
}

export function folderFor({ leaseFolder }: Pick<SnowflakeOptions, 'leaseFolder'>): LeaseFolder | undefined {
  return leaseFolder === undefined ? undefined : diskFolder(leaseFolder);
}

export function checkStore(store: LeaseStore | undefined): void {
  if (typeof store?.swap !== 'function') {
    throw invalidOption('store', 'the result of postgresStore(pool) or mysqlStore(pool)', store);
  }
}

export function runtimeFor({ clock }: Pick<SourceOptions, 'clock'>): Runtime {
  return systemRuntime(clock && { now: () => Math.floor(clock.now()), monotonic: () => clock.monotonic() });
}
