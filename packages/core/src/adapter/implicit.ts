import { SnowleaseError } from '../error.js';
import { checkEpoch } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import { resolveSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import type { Snowflake } from '../source/id-source.js';
import { leasedSource, runtimeFor, type SourceOptions } from '../source/open.js';
import { fingerprint, processWide, share } from '../source/shared.js';
import { warn } from '../source/system.js';

interface OpenTable {
  readonly namespace: string;
  users: number;
}

export interface ImplicitSource {
  readonly source: Snowflake;
  close(): Promise<void>;
}

/**
 * Leases through an ORM's own settings. Adapters in one process that reach the same lease table with the same
 * options share a node, so a hot reload that leaves its old client open takes no new one.
 */
export async function openImplicitly(store: LeaseStore, options: SourceOptions): Promise<ImplicitSource> {
  const settings = resolveSettings(options);
  const runtime = runtimeFor(options);
  const identify = async () => {
    const { databaseTime } = await store.readLatest(settings.namespace, 0);
    // An epoch that both clocks put in the future must not be pinned.
    checkEpoch(settings.geometry, Math.max(databaseTime, runtime.now()));
    return joinNamespace(store, settings);
  };
  let storeInUse = false;
  try {
    // A second try, as for any lease statement: the first may have met a server that was just starting.
    const identity = await identify().catch((error: unknown) => {
      if (!(error instanceof SnowleaseError) || error.code !== 'STORE_UNAVAILABLE') throw error;
      return identify();
    });
    const source = await share({
      key: `${identity} ${fingerprint(settings)}`,
      settings,
      onEvent: options.onEvent,
      create() {
        storeInUse = true;
        return leasedSource({ store, settings, runtime });
      },
    });
    const leave = enterTable(identity, settings.namespace);
    return {
      source,
      close() {
        leave();
        return source.close();
      },
    };
  } finally {
    if (!storeInUse) await store.close();
  }
}

/** Notes a lease table as in use, with a warning if it is this namespace's second. Returns the undoing. */
function enterTable(identity: string, namespace: string): () => void {
  const tables = processWide<OpenTable>('tables');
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
  return () => {
    if (--table.users === 0) tables.delete(identity);
  };
}
