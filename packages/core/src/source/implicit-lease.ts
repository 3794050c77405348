import { SnowleaseError } from '../error.js';
import { checkEpoch } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import { readOpening } from '../lease/opening.js';
import type { Runtime } from '../lease/runtime.js';
import { resolveSettings, type LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { ConnectionBudget, MAX_CONNECTIONS } from '../store/connection-budget.js';
import { hasOneWriter } from '../store/one-writer.js';
import { SourceHandle } from './handle.js';
import type { Snowflake } from './id-source.js';
import { OnDemandLease } from './on-demand-lease.js';
import { leasedSource, runtimeFor, type SourceOptions } from './open.js';
import { fingerprint, processWide, shareByTable, type LeasedSource, type Sharing } from './shared.js';
import { countTablesInUse, enterTable, warnOfTwoTables } from './tables-in-use.js';

/** Where a transaction stops renewals, the default reservation is one that an import of ordinary length fits in. */
const ONE_WRITER_RESERVATION_MS = 600_000;
/** A process that exits without closing holds its node for a reservation, so a long one needs nodes to spare. */
const MANY_NODES = 256;

export type AdapterLease = ImplicitLease | OnDemandLease;

/**
 * A lease through an ORM's own settings. Adapters in one process that reach the same lease table, and not a
 * copy of it, with the same options share a node, so a hot reload that leaves its old client open takes no new one.
 */
export class ImplicitLease {
  /** For the adapter's inserts, which can wait for a new lease after an idle spell. */
  readonly source: SourceHandle;
  readonly #shared: LeasedSource;
  readonly #leaveTable: () => void;
  /** How many of the handles from `keep` are open. */
  #keepers = 0;

  private constructor(handle: SourceHandle, leaveTable: () => void) {
    this.source = handle;
    // Only `open` makes sources under its keys.
    this.#shared = SourceHandle.sourceOf(handle) as LeasedSource;
    this.#leaveTable = leaveTable;
  }

  static async open(given: LeaseStore, options: SourceOptions, idleReleaseMs: number): Promise<AdapterLease> {
    const settings = settingsFor(given, options);
    const runtime = runtimeFor(options);
    // A file is no connection to a server, and a store that works on demand keeps none.
    const keepsConnection = !given.isOnDemand && !hasOneWriter(given);
    const store = keepsConnection ? withinBudget(given) : given;
    try {
      const { table, opening } = await identifyTable(store, settings, runtime);
      const key = `${table.identity} ${fingerprint(settings)} ${idleReleaseMs}`;
      if (store.isOnDemand)
        return await OnDemandLease.open(key, { store, settings, runtime, opening }, options.onEvent);

      const own =
        keepsConnection && options.renewEveryMs === undefined ? amongManyTables(settings) : settings;
      const sharing: Sharing = {
        key,
        settings,
        store,
        onEvent: options.onEvent,
        create: (shared) => leasedSource({ store: shared, settings: own, runtime, idleReleaseMs, opening }),
      };
      const handle = await shareByTable(sharing, table, () => warnOfTwoTables(settings.namespace));
      return new ImplicitLease(handle, enterTable(table.identity, settings.namespace));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Counts as a use. It leases again if the node was handed back, and renews a reservation that is not nearly whole. */
  async reserveAhead(): Promise<void> {
    this.#shared.supplier.idle.noteUse();
    await this.#shared.ensureReserved();
    // Best effort, since there is a reservation.
    await this.#shared.supplier.topUp().catch(() => {});
  }

  get isKept(): boolean {
    return this.#keepers > 0;
  }

  /** A handle for one caller, who may call `next` at any time. The lease is kept until all of them are closed. */
  keep(): Snowflake {
    this.#addKeepers(1);
    return new SourceHandle(this.source, () => this.isKept && this.#addKeepers(-1));
  }

  async releaseDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    const { supplier } = this.#shared;
    await supplier.suspend();
    // The tables that the work leaves, or that the next lease makes, are not a second lease table.
    this.#leaveTable();
    try {
      return await work();
    } finally {
      // A failure here is an alert, and is retried like that of any renewal.
      if (supplier.idle.keepers > 0) await this.#shared.ensureReserved().catch(() => {});
    }
  }

  async close(): Promise<void> {
    this.#leaveTable();
    this.#addKeepers(-this.#keepers);
    await this.source.close();
  }

  #addKeepers(count: number): void {
    this.#keepers += count;
    this.#shared.supplier.idle.keepers += count;
  }
}

function settingsFor(store: LeaseStore, options: SourceOptions): LeaseSettings {
  const settings = resolveSettings(options);
  const nodes = settings.nodes.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  if (!hasOneWriter(store) || options.reservationMs !== undefined || nodes < MANY_NODES) return settings;
  const { acquireTimeoutMs } = settings;
  return resolveSettings({ ...options, acquireTimeoutMs, reservationMs: ONE_WRITER_RESERVATION_MS });
}

function withinBudget(store: LeaseStore): LeaseStore {
  const budgets = processWide<ConnectionBudget>('budget.v1');
  const budget = budgets.get('') ?? new ConnectionBudget();
  budgets.set('', budget);
  return budget.add(store);
}

/** A lease that cannot keep its connection logs in for each renewal, so it renews only as often as others log in. */
function amongManyTables(settings: LeaseSettings): LeaseSettings {
  if (countTablesInUse() < MAX_CONNECTIONS) return settings;
  return { ...settings, renewEveryMs: Math.floor(settings.reservationMs / 3) };
}

/** The read that tells which table this is also serves the lease as its first. */
function identifyTable(store: LeaseStore, settings: LeaseSettings, runtime: Runtime) {
  const identify = async () => {
    const opening = await readOpening(store, settings, runtime);
    const { survey } = opening;
    // An epoch that both clocks put in the future must not be pinned.
    checkEpoch(settings.geometry, Math.max(survey.databaseTime, runtime.now()));
    const table = await joinNamespace(store, settings, survey.pinned);
    return { table, opening: { ...opening, survey: { ...survey, pinned: table } } };
  };
  // A second try, as for any lease statement: the first may have met a server that was just starting.
  return identify().catch((error: unknown) => {
    if (!(error instanceof SnowleaseError) || error.code !== 'STORE_UNAVAILABLE') throw error;
    return identify();
  });
}
