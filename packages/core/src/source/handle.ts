import type { SnowflakeEventType } from '../lease/events.js';
import { closedError } from '../lease/renewal-scheduler.js';
import { CLOSED_STATUS, type Snowflake } from './id-source.js';
import type { LeasedSource } from './shared.js';

/** One user's view of a source that has several. Closing it ends that user's minting and listeners alone. */
export class SourceHandle implements Snowflake {
  readonly #source: LeasedSource;
  readonly #onClose: () => unknown;
  readonly #unsubscribes: (() => void)[] = [];
  #closing: Promise<void> | undefined;

  constructor(source: LeasedSource, onClose: () => unknown) {
    this.#source = source;
    this.#onClose = onClose;
  }

  static sourceOf(handle: SourceHandle): LeasedSource {
    return handle.#source;
  }

  get layout() {
    return this.#source.layout;
  }

  get node() {
    return this.#closing ? undefined : this.#source.node;
  }

  get counters() {
    return this.#source.counters;
  }

  get status() {
    return this.#closing ? CLOSED_STATUS : this.#source.status;
  }

  next: Snowflake['next'] = (options) => {
    if (this.#closing) throw closedError();
    return this.#source.next(options);
  };

  take: Snowflake['take'] = (count, options) =>
    this.#closing ? Promise.reject(closedError()) : this.#source.take(count, options);

  on = (type: SnowflakeEventType | undefined, listener: (event: never) => void): (() => void) => {
    const unsubscribe = this.#source.on(type, listener);
    this.#unsubscribes.push(unsubscribe);
    return unsubscribe;
  };

  close = (): Promise<void> => (this.#closing ??= this.#leave());

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #leave(): Promise<void> {
    await this.#onClose();
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }
}
