import type { SnowflakeEventType } from '../lease/events.js';
import { closedError } from '../lease/renewal-scheduler.js';
import { CLOSED_STATUS, type Snowflake } from './id-source.js';
import type { LeasedSource } from './shared.js';

/** One user's view of a source that has several. Closing it ends that user's minting and listeners alone. */
export class SourceHandle implements Snowflake {
  readonly #source: LeasedSource;
  readonly #onClose: () => unknown;
  readonly #parent: SourceHandle | undefined;
  readonly #unsubscribes = new Set<() => void>();
  #closing: Promise<void> | undefined;

  /** A handle made from another is closed with that one, which need not keep it in memory for that. */
  constructor(source: LeasedSource | SourceHandle, onClose: () => unknown) {
    this.#parent = source instanceof SourceHandle ? source : undefined;
    this.#source = source instanceof SourceHandle ? source.#source : source;
    this.#onClose = onClose;
  }

  static sourceOf(handle: SourceHandle): LeasedSource {
    return handle.#source;
  }

  get layout() {
    return this.#source.layout;
  }

  get node() {
    return this.#isClosed ? undefined : this.#source.node;
  }

  get counters() {
    return this.#source.counters;
  }

  get status() {
    return this.#isClosed ? CLOSED_STATUS : this.#source.status;
  }

  next: Snowflake['next'] = (options) => {
    if (this.#isClosed) throw closedError();
    return this.#source.next(options);
  };

  take: Snowflake['take'] = (count, options) =>
    this.#isClosed ? Promise.reject(closedError()) : this.#source.take(count, options);

  on = (type: SnowflakeEventType | undefined, listener: (event: never) => void): (() => void) => {
    const unsubscribe = (this.#parent ?? this.#source).on(type, listener);
    this.#unsubscribes.add(unsubscribe);
    return () => {
      if (this.#unsubscribes.delete(unsubscribe)) unsubscribe();
    };
  };

  close = (): Promise<void> => (this.#closing ??= this.#leave());

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  get #isClosed(): boolean {
    return this.#closing !== undefined || (this.#parent !== undefined && this.#parent.#isClosed);
  }

  async #leave(): Promise<void> {
    await this.#onClose();
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }
}
