import { show, SnowleaseError } from '../error.js';
import type { SnowflakeEvent, SnowflakeEventType } from '../lease/events.js';
import { closedError } from '../lease/renewal-scheduler.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { Snowflake } from './id-source.js';
import type { GeneratorSource } from './generator-source.js';

interface Entry {
  readonly source: GeneratorSource;
  readonly started: Promise<unknown>;
  readonly settings: string;
  users: number;
}

/** State that must outlive this module, because a development server loads it again on every change. */
export function processWide<Value>(name: string): Map<string, Value> {
  const globals = globalThis as Record<symbol, Map<string, Value> | undefined>;
  return (globals[Symbol.for(`snowlease.${name}.v1`)] ??= new Map<string, Value>());
}

export function fingerprint(settings: LeaseSettings): string {
  return JSON.stringify({ ...settings, geometry: undefined });
}

export interface Sharing {
  readonly key: string;
  readonly settings: LeaseSettings;
  readonly onEvent: ((event: SnowflakeEvent) => void) | undefined;
  /** Called only if the process has no open source under the key. */
  readonly create: () => GeneratorSource;
}

/** A handle on the process's one source for a key. The node is released when the last handle closes. */
export async function share({ key, settings, onEvent, create }: Sharing): Promise<Snowflake> {
  const entries = processWide<Entry>('sources');
  let entry = entries.get(key);
  if (!entry) {
    const source = create();
    // Deferred, so that the listener below hears the first event.
    const started = Promise.resolve().then(() => source.start());
    entries.set(key, (entry = { source, started, settings: fingerprint(settings), users: 0 }));
  }
  if (entry.settings !== fingerprint(settings)) {
    throw new SnowleaseError(
      'INVALID_OPTION',
      `A source with shareAs ${show(key)} is already open with other options. Restart the process, or use another name.`,
    );
  }

  const handle = new Handle(entry, () => entries.delete(key));
  try {
    if (onEvent) handle.on(undefined, onEvent);
    await entry.started;
    return handle;
  } catch (error) {
    await handle.close();
    throw error;
  }
}

class Handle implements Snowflake {
  readonly #entry: Entry;
  readonly #forget: () => void;
  readonly #unsubscribes: (() => void)[] = [];
  #closing: Promise<void> | undefined;

  constructor(entry: Entry, forget: () => void) {
    entry.users++;
    this.#entry = entry;
    this.#forget = forget;
  }

  get layout() {
    return this.#entry.source.layout;
  }

  get node() {
    return this.#closing ? undefined : this.#entry.source.node;
  }

  get counters() {
    return this.#entry.source.counters;
  }

  next: Snowflake['next'] = (options) => {
    if (this.#closing) throw closedError();
    return this.#entry.source.next(options);
  };

  take: Snowflake['take'] = (count, options) =>
    this.#closing ? Promise.reject(closedError()) : this.#entry.source.take(count, options);

  on(type: SnowflakeEventType | undefined, listener: (event: never) => void): () => void {
    const unsubscribe = this.#entry.source.on(type, listener);
    this.#unsubscribes.push(unsubscribe);
    return unsubscribe;
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#leave());
  }

  async #leave(): Promise<void> {
    if (--this.#entry.users === 0) {
      this.#forget();
      await this.#entry.source.close();
    }
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }
}
