import { SnowleaseError } from '../error.js';
import { appendRun } from '../generate/run.js';
import { closedError } from '../lease/renewal-scheduler.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseStore } from '../lease/store.js';
import { callListener } from '../listener.js';
import { CLOSED_STATUS, MAX_BATCH, type IdSource, type SourceStatus } from '../source/id-source.js';
import { wholeNumber } from '../validate.js';
import { Allocator, type Alert, type Segment, type SegmentSettings } from './allocator.js';

/** A source of dense numbers. */
export interface Segments extends IdSource, AsyncDisposable {
  /** A snapshot. `waits` counts the times that a caller of `take` had to wait for the database. */
  readonly counters: { minted: number; fetches: number; failedFetches: number; waits: number; step: number };
  /** A snapshot. Segments have no node, and do not expire. */
  readonly status: SourceStatus;
  /** One number, at once. Throws if both buffers are empty. */
  next(this: void): bigint;
  /** Up to 1,000,000 numbers, in increasing order. Waits for the database where `next` would throw. */
  take(this: void, count: number): Promise<bigint[]>;
  /** Abandons the numbers that are left. */
  close(this: void): Promise<void>;
}

/** The next segment is fetched once this share of the current one is left. */
const FETCH_AT = 0.9;
const RETRY_MS = 250;

/** Two buffers: the segment in use, and the next one, fetched early. */
export class SegmentSource implements Segments {
  readonly #store: LeaseStore;
  readonly #name: string;
  readonly #runtime: Runtime;
  readonly #allocator: Allocator;
  readonly #alert: Alert;
  readonly #counts = { minted: 0, fetches: 0, failedFetches: 0, waits: 0 };
  #nextId = 0n;
  #left = 0;
  #fetchBelow = 0;
  #standby: Segment | undefined;
  #fetching: Promise<void> | undefined;
  /** When and why the last fetch failed, if it did. */
  #failure: { at: number; error: SnowleaseError } | undefined;
  #closed = false;

  constructor(
    store: LeaseStore,
    settings: SegmentSettings,
    runtime: Runtime,
    onError?: (error: SnowleaseError) => void,
  ) {
    this.#store = store;
    this.#name = settings.name;
    this.#runtime = runtime;
    const warn = (message: string, code: string) => runtime.warn(message, code);
    this.#alert = (error, kind) =>
      onError ? callListener('onError', onError, error, warn) : warn(error.message, kind);
    this.#allocator = new Allocator(store, settings, runtime, this.#alert);
  }

  async start(): Promise<this> {
    try {
      await this.#awaitSegment(1);
      return this;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  get counters() {
    return { ...this.#counts, step: this.#allocator.step };
  }

  get status(): SourceStatus {
    if (this.#closed) return CLOSED_STATUS;
    const canMint = this.#left > 0 || this.#standby !== undefined;
    // An instance that a probe has taken out of service gets no more calls, so nothing else would fetch again.
    if (!canMint) this.#prefetch();
    return { canMint, node: undefined, reservedUntil: undefined, lastError: this.#failure?.error };
  }

  next = (): bigint => {
    if (this.#left === 0 && !this.#switchBuffers()) {
      if (this.#closed) throw closedError();
      this.#prefetch();
      throw new SnowleaseError(
        'NO_RESERVATION',
        `Both buffers of the counter "${this.#name}" are empty, and a fetch is under way. Use take(), which waits, or a larger step.`,
      );
    }
    this.#spend(1);
    return this.#nextId++;
  };

  take = async (count: number): Promise<bigint[]> => {
    wholeNumber('The number of IDs', count, 0, MAX_BATCH);
    const ids: bigint[] = [];
    while (ids.length < count) {
      if (this.#left === 0 && !this.#switchBuffers()) {
        this.#counts.waits++;
        await this.#awaitSegment(count - ids.length);
        continue;
      }
      const length = Math.min(count - ids.length, this.#left);
      appendRun(ids, this.#nextId, length, 1n);
      this.#nextId += BigInt(length);
      this.#spend(length);
    }
    return ids;
  };

  close = async (): Promise<void> => {
    this.#closed = true;
    this.#left = 0;
    await this.#fetching?.catch(() => {});
    await this.#store.close();
  };

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #spend(count: number): void {
    this.#left -= count;
    this.#counts.minted += count;
    if (this.#left < this.#fetchBelow && !this.#standby) this.#prefetch();
  }

  #switchBuffers(): boolean {
    if (!this.#standby || this.#closed) return false;
    ({ first: this.#nextId, size: this.#left } = this.#standby);
    this.#fetchBelow = this.#left * FETCH_AT;
    this.#standby = undefined;
    return true;
  }

  #prefetch(): void {
    if (this.#fetching || this.#runtime.monotonic() < (this.#failure?.at ?? -Infinity) + RETRY_MS) return;
    // The failure is counted and reported by #fetch.
    this.#fetch(1).catch(() => {});
  }

  /** A second attempt, because the first may meet a connection that died while idle. */
  async #awaitSegment(atLeast: number): Promise<void> {
    await this.#fetch(atLeast).catch((error: unknown) => {
      if (!(error instanceof SnowleaseError) || error.code !== 'STORE_UNAVAILABLE') throw error;
      return this.#fetch(atLeast);
    });
  }

  #fetch(atLeast: number): Promise<void> {
    if (this.#closed) return Promise.reject(closedError());
    if (this.#standby) return Promise.resolve();
    return (this.#fetching ??= this.#allocator.take(atLeast).then(
      (segment) => {
        this.#fetching = this.#failure = undefined;
        this.#standby = segment;
        this.#counts.fetches++;
      },
      (error: SnowleaseError) => {
        const isNews = this.#failure === undefined && this.#counts.fetches > 0;
        this.#fetching = undefined;
        this.#failure = { at: this.#runtime.monotonic(), error };
        this.#counts.failedFetches++;
        if (isNews) this.#alert(error, 'segmentFetchFailed');
        throw error;
      },
    ));
  }
}
