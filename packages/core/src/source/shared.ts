import { show, SnowleaseError } from '../error.js';
import { freshToken } from '../fresh-random.js';
import type { SnowflakeEvent } from '../lease/events.js';
import type { RenewalScheduler } from '../lease/renewal-scheduler.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore, PinnedNamespace } from '../lease/store.js';
import type { GeneratorSource } from './generator-source.js';
import { SourceHandle } from './handle.js';
import { SharedStore } from './shared-store.js';
import { warn } from './system.js';

export type LeasedSource = GeneratorSource<RenewalScheduler>;

interface Entry {
  readonly source: GeneratorSource;
  readonly store: SharedStore;
  readonly started: Promise<unknown>;
  readonly settings: string;
  users: number;
}

/**
 * State that must outlive this module, because a development server loads it again on every change. The name ends in
 * a version, which changes with the shape of the values, since two releases can be installed side by side.
 */
export function processWide<Value>(name: `${string}.v${number}`): Map<string, Value> {
  const globals = globalThis as Record<symbol, Map<string, Value> | undefined>;
  return (globals[Symbol.for(`snowlease.${name}`)] ??= new Map<string, Value>());
}

const openSources = () => processWide<Entry>('sources.v4');

export function fingerprint(settings: LeaseSettings): string {
  return JSON.stringify({ ...settings, geometry: undefined });
}

export interface Sharing {
  readonly key: string;
  readonly settings: LeaseSettings;
  readonly store: LeaseStore;
  /** What the store has just read, if it has. */
  readonly table?: PinnedNamespace;
  readonly onEvent: ((event: SnowflakeEvent) => void) | undefined;
  /** Called only if the process has no open source under the key. */
  readonly create: (store: LeaseStore) => GeneratorSource;
}

/** A handle on the process's one source for a key. The node is released when the last handle closes. */
export function share(sharing: Sharing): Promise<SourceHandle> {
  return join(sharing, (shared) => reachesSameTable(shared, sharing));
}

/**
 * Like `share`, but a table and each copy of it have a source of their own under one key. `table` is what the
 * newcomer's store has just read. `onCopy` hears that a second such source starts.
 */
export async function shareByTable(
  sharing: Sharing,
  table: PinnedNamespace,
  onCopy: () => void,
): Promise<SourceHandle> {
  const entries = openSources();
  let hasSeenCopy = false;
  // The loop also meets the entries that other newcomers add while it waits.
  for (const [key, entry] of entries) {
    if (!key.startsWith(`${sharing.key} #`)) continue;
    const isSame = await entry.store.reaches(table, sharing.settings.definition);
    // If the source has closed meanwhile, the question may have opened its connection again.
    if (entries.get(key) !== entry) await entry.store.close();
    else if (isSame) return join({ ...sharing, key }, (shared) => standBy(shared, sharing.store));
    else hasSeenCopy = true;
  }
  if (hasSeenCopy) onCopy();
  return share({ ...sharing, table, key: `${sharing.key} #${freshToken()}` });
}

/** A store that is only lent keeps no connection. */
async function standBy(shared: SharedStore, store: LeaseStore): Promise<true> {
  if (!shared.has(store)) await store.close();
  return true;
}

/** `mayLend` says whether a newcomer's store can serve the source that is open. */
async function join(
  sharing: Sharing,
  mayLend: (shared: SharedStore) => Promise<boolean>,
): Promise<SourceHandle> {
  const { key, settings, store, onEvent } = sharing;
  const entries = openSources();
  const found = entries.get(key);
  const entry = found ?? startEntry(sharing);
  if (entry.settings !== fingerprint(settings)) throw alreadyOpen(key, 'with other options');
  entries.set(key, entry);

  entry.users++;
  let lendsStore = !found;
  const handle = new SourceHandle(entry.source, async () => {
    if (--entry.users > 0) return lendsStore ? entry.store.remove(store) : undefined;
    entries.delete(key);
    await entry.source.close();
  });
  try {
    if (onEvent) handle.on(undefined, onEvent);
    // The opener's promise may have ended with its request.
    await (found && entry.store.isOnDemand ? entry.source.ensureReserved() : entry.started);
    if (found && (await mayLend(entry.store))) {
      entry.store.add(store);
      lendsStore = true;
    }
    return handle;
  } catch (error) {
    await handle.close();
    throw error;
  }
}

function startEntry({ settings, store, table, create }: Sharing): Entry {
  const shared = new SharedStore(store, settings.namespace, table);
  const source = create(shared);
  // Deferred, so that the opener's listener hears the first event.
  const started = Promise.resolve().then(() => source.start());
  return { source, store: shared, started, settings: fingerprint(settings), users: 0 };
}

/** Throws if the newcomer's store reaches another lease table. False if that cannot be found out. */
async function reachesSameTable(shared: SharedStore, { key, store, settings }: Sharing): Promise<boolean> {
  if (shared.has(store)) return true;
  let table: PinnedNamespace;
  try {
    table = await store.pin(settings.namespace, settings.definition);
  } catch (error) {
    if (!(error instanceof SnowleaseError) || error.code === 'TABLE_MISSING') throw error;
    // An open lease rides out an outage, and so does a reload that shares it.
    warn(
      `A source shares an open lease, but its own store could not be checked. ${error.message}`,
      'storeUnchecked',
    );
    return false;
  } finally {
    await store.close();
  }
  if (await shared.reaches(table, settings.definition)) return true;
  throw alreadyOpen(key, 'on another lease table, or on a copy of this one');
}

function alreadyOpen(key: string, how: string): SnowleaseError {
  return new SnowleaseError(
    'INVALID_OPTION',
    `A source with shareAs ${show(key)} is already open ${how}. Restart the process, or use another name.`,
  );
}
