import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { resolveSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { noShardField, withShard } from '../shard/colocate.js';
import type { IdSource, Snowflake } from '../source/id-source.js';
import { SOURCE_OPTIONS, type SourceOptions } from '../source/open.js';
import { STORE_OPTIONS, type StoreOptions } from '../store/tables.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import { ImplicitLease } from './implicit.js';
import { cannotWait, nextOrWaitForTick } from './synchronous.js';

/** The options that every adapter takes. */
export interface AdapterOptions extends SourceOptions, StoreOptions {
  /**
   * A source to share, in place of a lease through the ORM's own settings. Closing it is up to you. A function is
   * called when the source is first needed, and again after it fails.
   */
  ids?: IdSource | PromiseLike<IdSource> | (() => IdSource | PromiseLike<IdSource>);
  /** After this long with no insert the node is handed back, until the next one. 0 means never. Default 300,000. */
  idleReleaseMs?: number;
}

export type OpenStore = (options: StoreOptions) => LeaseStore | Promise<LeaseStore>;

interface Opened {
  readonly source: IdSource;
  /** Absent where the source was given as `ids`. */
  readonly lease?: ImplicitLease;
}

/**
 * An adapter's IDs: from the source in its options, or else from a lease that is taken on first need.
 *
 * @example
 * const supply = new IdSupply({ namespace: 'shop' }, (options) => postgresStore(pool, options));
 * const [id] = await supply.take(1);
 * await supply.close();
 */
export class IdSupply {
  readonly #options: AdapterOptions;
  readonly #openStore: OpenStore;
  readonly #idleReleaseMs: number;
  /** Kept after a failure: it knows which of its connections still hang on the server, and opens no more. */
  #store: LeaseStore | undefined;
  #opened: Promise<Opened> | undefined;
  /** Once `#opened` has resolved. */
  #ready: Opened | undefined;
  /** Once `source` has resolved, so that the lease does not go idle. */
  #kept: IdSource | undefined;
  /** During `releaseDuring`, whose work may start a transaction. */
  #isReleased = false;

  /** `options` must not hold the adapter's own: an unknown option is refused. */
  constructor(options: AdapterOptions, openStore: OpenStore) {
    refuseUnknownOptions(options, ['ids', 'idleReleaseMs', ...SOURCE_OPTIONS, ...STORE_OPTIONS]);
    const { ids, ...leaseOptions } = options;
    const ignored = Object.entries(leaseOptions).find(([, value]) => value !== undefined);
    if (ids !== undefined && ignored) {
      throw new SnowleaseError(
        'INVALID_OPTION',
        `${ignored[0]} has no effect beside ids. Pass it to the call that opens that source.`,
      );
    }
    // Only to fail at set-up, and not at the first insert.
    resolveSettings(options);
    this.#idleReleaseMs = wholeNumber('idleReleaseMs', options.idleReleaseMs ?? 300_000, 0, 2 ** 31);
    // If the promise rejects before the first insert, that insert reports it. Unhandled, it would end the process.
    if (ids instanceof Promise) ids.catch(() => {});
    this.#options = options;
    this.#openStore = openStore;
  }

  /**
   * Takes the lease ahead of the next ID, and counts as a use. After a failure, or after `close`, the next call
   * starts afresh.
   */
  async open(): Promise<void> {
    await (await this.#open()).lease?.wake();
  }

  /** Like `open`, and also renews a reservation that is not nearly whole, for a time in which none can be renewed. */
  async reserveAhead(): Promise<void> {
    if (this.#isReleased) return;
    const { lease } = await this.#open();
    await lease?.wake();
    await lease?.topUp();
  }

  /** The source, leased, for the application to use. The lease does not go idle until that source is closed. */
  async source<Source extends IdSource = Snowflake>(): Promise<Source> {
    const { source, lease } = await this.#open();
    await lease?.wake();
    // Best effort: the caller may be about to begin a transaction, in which SQLite cannot renew.
    await lease?.topUp().catch(() => {});
    return (this.#kept = lease?.keep() ?? source) as Source;
  }

  /** Hands the node back while the ORM does something that drops the lease tables. */
  async releaseDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    const opened = await this.#opened?.catch(() => undefined);
    const released = () => {
      this.#isReleased = true;
      return work().finally(() => (this.#isReleased = false));
    };
    return opened?.lease ? opened.lease.releaseDuring(released) : released();
  }

  /**
   * `count` new IDs, in increasing order. Where `shardKeys[i]` is given, ID `i` lands on that key's shard.
   */
  take(count: number, shardKeys?: readonly (bigint | undefined)[]): Promise<bigint[]> {
    // Every insert comes this way, and each layer of promises shows in the time of a single one.
    return this.#ready && count > 0 && !shardKeys
      ? this.#ready.source.take(count)
      : this.#openAndTake(count, shardKeys);
  }

  /** One ID, if this supply's own lease can give it with no wait. Otherwise undefined: call `take`. */
  takeOneAtOnce(): bigint | undefined {
    return this.#ready?.lease?.takeOneAtOnce();
  }

  async #openAndTake(count: number, shardKeys?: readonly (bigint | undefined)[]): Promise<bigint[]> {
    if (count === 0) return [];
    const { source } = await this.#open();
    return onShards(source, await source.take(count), shardKeys);
  }

  /**
   * `take` for a synchronous driver, which cannot wait for a lease. So the application must have called `source`, or
   * given an open source as `ids`.
   */
  takeNow(count: number, shardKeys?: readonly (bigint | undefined)[]): bigint[] {
    const source = (this.#kept ?? this.#options.ids) as Partial<Snowflake> | undefined;
    if (!source?.next) throw cannotWait(Boolean(source?.take));
    const ids = Array.from({ length: count }, () => nextOrWaitForTick(source as Snowflake));
    return onShards(source, ids, shardKeys);
  }

  /** Releases a lease that this supply took. A source given as `ids` stays open. */
  async close(): Promise<void> {
    if (this.#options.ids !== undefined) return;
    const opening = this.#opened;
    this.#opened = this.#ready = this.#kept = this.#store = undefined;
    const opened = await opening?.catch(() => undefined);
    await opened?.lease?.close();
  }

  #open(): Promise<Opened> {
    if (this.#opened) return this.#opened;
    const opening = (this.#opened = this.#openSource());
    opening.then(
      (opened) => {
        if (this.#opened === opening) this.#ready = opened;
      },
      () => {
        if (this.#opened === opening) this.#opened = undefined;
      },
    );
    return opening;
  }

  async #openSource(): Promise<Opened> {
    const { ids, leaseSchema, createTables, statementTimeoutMs } = this.#options;
    if (ids === undefined) {
      this.#store ??= await this.#openStore({ leaseSchema, createTables, statementTimeoutMs });
      const lease = await ImplicitLease.open(this.#store, this.#options, this.#idleReleaseMs);
      return { source: lease.source, lease };
    }
    const source = await (isFactory(ids) ? ids() : ids);
    if (typeof source?.take !== 'function') throw invalidOption('ids', 'a source of IDs', source);
    return { source };
  }
}

function onShards(
  { layout }: Partial<IdSource>,
  ids: bigint[],
  shardKeys?: readonly (bigint | undefined)[],
): bigint[] {
  if (!shardKeys) return ids;
  return ids.map((id, index) => {
    const key = shardKeys[index];
    if (key === undefined) return id;
    if (!layout) throw noShardField();
    return withShard(geometryOf(layout), id, key);
  });
}

/** A class with a static `take` is a function too, but is itself the source. */
function isFactory(ids: unknown): ids is () => unknown {
  return typeof ids === 'function' && !('take' in ids);
}
