import { SnowleaseError } from '../error.js';
import { noteLayoutInUse } from '../id/assumed-layout.js';
import { geometryOf } from '../id/geometry.js';
import { resolveSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { livesByRequest } from '../platform.js';
import { noShardField, withShard } from '../shard/colocate.js';
import type { IdSource, Snowflake } from './id-source.js';
import { SOURCE_OPTIONS, type SourceOptions } from './open.js';
import { LONG_TRANSACTION_REMEDY } from '../store/one-writer.js';
import { STORE_OPTIONS, type StoreOptions } from '../store/tables.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import { ImplicitLease, type AdapterLease } from './implicit-lease.js';
import { SharedAttempt } from './shared-attempt.js';
import { takeSync } from './take-sync.js';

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

/** For each new ID, the key whose shard it takes, if any. */
export type ShardKeys = readonly (bigint | undefined)[];

interface Opened {
  readonly source: IdSource;
  /** Absent where the source was given as `ids`. */
  readonly lease?: AdapterLease;
}

const ignore = () => {};

/** An adapter's IDs: from the source in its options, or else from a lease that is taken on first need. */
export class IdSupply {
  readonly ids: AdapterOptions['ids'];
  readonly #options: AdapterOptions;
  readonly #openStore: OpenStore;
  readonly #idleReleaseMs: number;
  /** Kept after a failure: it knows which of its connections still hang on the server, and opens no more. */
  #store: LeaseStore | undefined;
  #opening = new SharedAttempt<Opened>();
  /** During `releaseDuring`, whose work may start a transaction. */
  #isReleased = false;
  #hasOneWriter = false;
  #closing: Promise<void> | undefined;
  readonly #users = new WeakSet<object>();
  #userCount = 0;

  /** `options` must not hold the adapter's own: an unknown option is refused. */
  constructor(options: AdapterOptions, openStore: OpenStore) {
    refuseUnknownOptions(options, ['ids', 'idleReleaseMs', ...SOURCE_OPTIONS, ...STORE_OPTIONS]);
    const { ids, ...leaseOptions } = options;
    const ignored = Object.entries(leaseOptions).find(([, value]) => value !== undefined);
    if (ids !== undefined && ignored) {
      const message = `${ignored[0]} has no effect beside ids. Pass it to the call that opens that source.`;
      throw new SnowleaseError('INVALID_OPTION', message);
    }
    // Bad options fail here, and not at the first insert.
    const { layout } = resolveSettings(options).geometry;
    if (ids === undefined) noteLayoutInUse(layout);
    this.#idleReleaseMs = wholeNumber('idleReleaseMs', options.idleReleaseMs ?? 300_000, 0, 2 ** 31);
    // If the promise rejects before the first insert, that insert reports it. Unhandled, it would end the process.
    if (ids instanceof Promise) ids.catch(ignore);
    this.ids = ids;
    this.#options = options;
    this.#openStore = openStore;
  }

  /** Takes the lease ahead of the first ID, unless that has failed before. */
  async tryToOpen(): Promise<void> {
    if (this.#opening.isUnderWay || !this.#store) await this.#open().catch(ignore);
  }

  /** Leases, or renews a reservation that is not nearly whole, for a time in which none can be renewed. */
  async reserveAhead(): Promise<void> {
    this.#hasOneWriter = true;
    if (!this.#isReleased) await (await this.#open()).lease?.reserveAhead();
  }

  /** A handle on the source, leased, for the application to use. The lease does not go idle until that is closed. */
  async source<Source extends IdSource = Snowflake>(): Promise<Source> {
    const { source, lease } = await this.#open();
    await lease?.reserveAhead();
    return (lease?.keep() ?? source) as Source;
  }

  /** Hands the node back while the ORM does something that drops the lease tables. */
  async releaseDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    const opened = await this.#opening.settled();
    const released = () => {
      this.#isReleased = true;
      return work().finally(() => (this.#isReleased = false));
    };
    return opened?.lease ? opened.lease.releaseDuring(released) : released();
  }

  /** `count` new IDs, in increasing order. */
  async take(count: number, shardKeys?: ShardKeys): Promise<bigint[]> {
    if (count === 0) return [];
    const { source } = this.#opening.done?.result ?? (await this.#open());
    const taking = source.take(count);
    return onShards(source, await (this.#hasOneWriter ? taking.catch(withRemedy) : taking), shardKeys);
  }

  /**
   * `take` for a synchronous driver, which cannot wait for a lease. So the application must hold a handle from
   * `source`, or have given an open source as `ids`.
   */
  takeSync(count: number, shardKeys?: ShardKeys): bigint[] {
    const { source = this.ids, lease } = this.#opening.done?.result ?? {};
    if (!isSource(source) || (lease && !lease.isKept)) {
      throw new SnowleaseError(
        'NO_RESERVATION',
        'A synchronous insert cannot wait for a lease. Call `await idsOf(db)` once at start-up, or await the insert.',
      );
    }
    return onShards(source, takeSync(source, count), shardKeys);
  }

  /** Counts a client that shares this supply. It is not kept in memory for that. */
  join(user: object): void {
    if (!this.#users.has(user)) this.#userCount++;
    this.#users.add(user);
  }

  /** Closes the supply once no one else uses it. */
  async leave(user: object): Promise<void> {
    if (this.#users.delete(user)) this.#userCount--;
    if (this.#userCount === 0) await this.close();
  }

  /** Releases a lease that this supply took, until the next ID is needed. A source given as `ids` stays open. */
  async close(): Promise<void> {
    if (this.ids !== undefined) return;
    const closing = this.#opening.settled().then((opened) => opened?.lease?.close());
    this.#opening = new SharedAttempt();
    this.#store = undefined;
    if (livesByRequest()) return closing;
    // A second call waits for the release that the first one began.
    await (this.#closing = Promise.all([closing, this.#closing?.catch(ignore)]).then(ignore));
  }

  #open(): Promise<Opened> {
    return this.#opening.get(
      () => this.#openSource(),
      (late) => late.lease?.close(),
    );
  }

  async #openSource(): Promise<Opened> {
    const { ids, leaseSchema, createTables, statementTimeoutMs } = this.#options;
    if (ids === undefined) {
      this.#store ??= await this.#openStore({ leaseSchema, createTables, statementTimeoutMs });
      const lease = await ImplicitLease.open(this.#store, this.#options, this.#idleReleaseMs);
      return { source: lease.source, lease };
    }
    const source = await (isFactory(ids) ? ids() : ids);
    if (!isSource(source)) throw invalidOption('ids', 'a source of IDs', source);
    return { source };
  }
}

/** Over a socket, PGlite's open transaction looks like a server that does not answer. */
function withRemedy(error: SnowleaseError): never {
  if (error.code !== 'STORE_UNAVAILABLE' || error.message.includes(LONG_TRANSACTION_REMEDY)) throw error;
  throw new SnowleaseError(error.code, `${error.message} ${LONG_TRANSACTION_REMEDY}.`, { cause: error });
}

function onShards({ layout }: IdSource, ids: bigint[], shardKeys: ShardKeys | undefined): bigint[] {
  if (!shardKeys) return ids;
  return ids.map((id, index) => {
    const key = shardKeys[index];
    if (key === undefined) return id;
    if (!layout) throw noShardField();
    return withShard(geometryOf(layout), id, key);
  });
}

const isSource = (ids: unknown): ids is IdSource => typeof (ids as IdSource | undefined)?.take === 'function';

/** A class with a static `take` is a function too, but is itself the source. */
const isFactory = (ids: unknown): ids is () => unknown => typeof ids === 'function' && !('take' in ids);
