/// <reference lib="esnext.disposable" preserve="true" />
import type { SnowleaseError } from '../error.js';
import type { Layout } from '../id/layout.js';
import type { IdInput } from '../id/parse.js';
import type { SnowflakeCounters, SnowflakeEvent, SnowflakeEventType } from '../lease/events.js';

/** All that an adapter needs of a source of IDs. */
export interface IdSource {
  /** Absent where the IDs have no fields. */
  readonly layout?: Layout;
  /** `count` new IDs, in increasing order. */
  take(count: number): Promise<bigint[]>;
}

export interface MintOptions {
  /** For a layout with a shard field: the ID, or other whole number, whose shard the new IDs share. */
  shardKey?: IdInput;
}

/** How a source stands at one moment. Reading it never waits for the database. */
export interface SourceStatus {
  /** Whether it has IDs to give without the database's help. */
  readonly canMint: boolean;
  readonly node: number | undefined;
  /** In Unix milliseconds: when minting stops, unless the lease is renewed. */
  readonly reservedUntil: number | undefined;
  /** Why its latest attempt at the database failed. Undefined again once one succeeds. */
  readonly lastError: SnowleaseError | undefined;
}

/** A source of Snowflake IDs. Its methods may be called apart from it, as in `const { next } = ids`. */
export interface Snowflake extends IdSource, AsyncDisposable {
  readonly layout: Layout;
  /** The node that it holds at this moment, if any. */
  readonly node: number | undefined;
  /** A snapshot. */
  readonly counters: SnowflakeCounters;
  /** A snapshot, fit for a readiness probe. */
  readonly status: SourceStatus;
  /** One ID, at once. Throws if there is no reservation to mint in. */
  next(this: void, options?: MintOptions): bigint;
  /** Up to 1,000,000 IDs, in increasing order. Waits for a renewal where `next` would throw. */
  take(this: void, count: number, options?: MintOptions): Promise<bigint[]>;
  /** Returns a function that removes the listener. */
  on<Type extends SnowflakeEventType>(
    this: void,
    type: Type,
    listener: (event: SnowflakeEvent<Type>) => unknown,
  ): () => void;
  /** Stops minting, and releases the node. */
  close(this: void): Promise<void>;
}

export const MAX_BATCH = 1_000_000;

export const CLOSED_STATUS: SourceStatus = Object.freeze({
  canMint: false,
  node: undefined,
  reservedUntil: undefined,
  lastError: undefined,
});
