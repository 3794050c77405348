import { SnowleaseError } from '../error.js';
import { checkEpoch } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import type { Runtime } from '../lease/runtime.js';
import { resolveSettings, type LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { SourceHandle } from '../source/handle.js';
import type { Snowflake } from '../source/id-source.js';
import { leasedSource, runtimeFor, type SourceOptions } from '../source/open.js';
import { fingerprint, processWide, share, type LeasedSource } from '../source/shared.js';
import { warn } from '../source/system.js';

interface OpenTable {
  readonly namespace: string;
  users: number;
}

/**
 * A lease through an ORM's own settings. Adapters in one process that reach the same lease table with the same
 * options share a node, so a hot reload that leaves its old client open takes no new one.
 */
export class ImplicitLease {
  /** For the adapter's inserts, which can wait for a new lease after an idle spell. */
  readonly source: Snowflake;
  readonly #shared: LeasedSource;
  readonly #leaveTable: () => void;
  #keptSource: Snowflake | undefined;

  private constructor(handle: SourceHandle, leaveTable: () => void) {
    this.source = handle;
    this.#shared = SourceHandle.sourceOf(handle);
    this.#leaveTable = leaveTable;
  }

  static async open(
    store: LeaseStore,
    options: SourceOptions,
    idleReleaseMs: number,
  ): Promise<ImplicitLease> {
    const settings = resolveSettings(options);
    const runtime = runtimeFor(options);
    try {
      const identity = await identifyTable(store, settings, runtime);
      const handle = await share({
        key: `${identity} ${fingerprint(settings)} ${idleReleaseMs}`,
        settings,
        store,
        onEvent: options.onEvent,
        create: (shared) => leasedSource({ store: shared, settings, runtime, idleReleaseMs }),
      });
      return new ImplicitLease(handle, enterTable(identity, settings.namespace));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Counts as a use, and leases again if the node was handed back. */
  wake(): Promise<void> {
    this.#shared.supplier.idle.noteUse();
    return this.#shared.ensureReserved();
  }

  takeOneAtOnce(): bigint | undefined {
    return this.#shared.takeOneAtOnce();
  }

  topUp(): Promise<void> {
    return this.#shared.supplier.topUp();
  }

  /** A source for the application, which may call `next` at any time. The lease is kept until it is closed. */
  keep(): Snowflake {
    if (this.#keptSource) return this.#keptSource;
    const { idle } = this.#shared.supplier;
    idle.keepers++;
    return (this.#keptSource = new SourceHandle(this.#shared, () => {
      idle.keepers--;
      this.#keptSource = undefined;
    }));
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
      if (supplier.idle.keepers > 0) await this.wake().catch(() => {});
    }
  }

  async close(): Promise<void> {
    this.#leaveTable();
    await Promise.all([this.#keptSource?.close(), this.source.close()]);
  }
}

function identifyTable(store: LeaseStore, settings: LeaseSettings, runtime: Runtime): Promise<string> {
  const identify = async () => {
    const { databaseTime } = await store.readLatest(settings.namespace, 0);
    // An epoch that both clocks put in the future must not be pinned.
    checkEpoch(settings.geometry, Math.max(databaseTime, runtime.now()));
    return joinNamespace(store, settings);
  };
  // A second try, as for any lease statement: the first may have met a server that was just starting.
  return identify().catch((error: unknown) => {
    if (!(error instanceof SnowleaseError) || error.code !== 'STORE_UNAVAILABLE') throw error;
    return identify();
  });
}

/**
 * Notes a lease table as in use, with a warning if it is this namespace's second. Returns a function that removes
 * the note.
 */
function enterTable(identity: string, namespace: string): () => void {
  const tables = processWide<OpenTable>('tables.v1');
  const table = tables.get(identity) ?? { namespace, users: 0 };
  if (table.users === 0 && [...tables.values()].some((other) => other.namespace === namespace)) {
    warn(
      `This process leases namespace "${namespace}" from two lease tables. They grant the same nodes, so their ` +
        'IDs can be equal. If the IDs ever meet, open one source with openSnowflake() and pass it to each ' +
        'adapter as `ids`. If not, give each database a namespace of its own.',
      'twoLeaseTables',
    );
  }
  tables.set(identity, table);
  table.users++;
  let hasLeft = false;
  return () => {
    if (!hasLeft && --table.users === 0) tables.delete(identity);
    hasLeft = true;
  };
}
