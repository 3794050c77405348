import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { resolveSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { noShardField, withShard } from '../shard/colocate.js';
import type { IdSource } from '../source/id-source.js';
import { SOURCE_OPTIONS, type SourceOptions } from '../source/open.js';
import { STORE_OPTIONS, type StoreOptions } from '../store/tables.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { openImplicitly } from './implicit.js';

/** The options that every adapter takes. */
export interface AdapterOptions extends SourceOptions, StoreOptions {
  /** A source to share, in place of a lease through the ORM's own settings. Closing it is up to you. */
  ids?: IdSource | PromiseLike<IdSource>;
}

export type OpenStore = (options: StoreOptions) => LeaseStore | Promise<LeaseStore>;

interface Opened {
  readonly source: IdSource;
  close?(): Promise<void>;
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
  #opened: Promise<Opened> | undefined;
  /** Once `#opened` has resolved. */
  #source: IdSource | undefined;

  /** `options` must not hold the adapter's own: an unknown option is refused. */
  constructor(options: AdapterOptions, openStore: OpenStore) {
    refuseUnknownOptions(options, ['ids', ...SOURCE_OPTIONS, ...STORE_OPTIONS]);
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
    this.#options = options;
    this.#openStore = openStore;
  }

  /** Takes the lease ahead of the first ID. After a failure, or after `close`, the next call starts afresh. */
  async open(): Promise<void> {
    await this.#open();
  }

  /**
   * `count` new IDs, in increasing order. Where `shardKeys[i]` is given, ID `i` lands on that key's shard.
   */
  take(count: number, shardKeys?: readonly (bigint | undefined)[]): Promise<bigint[]> {
    // Every insert comes this way, and each layer of promises shows in the time of a single one.
    return this.#source && count > 0 && !shardKeys
      ? this.#source.take(count)
      : this.#openAndTake(count, shardKeys);
  }

  async #openAndTake(count: number, shardKeys?: readonly (bigint | undefined)[]): Promise<bigint[]> {
    if (count === 0) return [];
    const { source } = await this.#open();
    const ids = await source.take(count);
    if (!shardKeys) return ids;
    return ids.map((id, index) => {
      const key = shardKeys[index];
      if (key === undefined) return id;
      if (!source.layout) throw noShardField();
      return withShard(geometryOf(source.layout), id, key);
    });
  }

  /** Releases a lease that this supply took. A source given as `ids` stays open. */
  async close(): Promise<void> {
    const opening = this.#opened;
    this.#opened = this.#source = undefined;
    const opened = await opening?.catch(() => undefined);
    await opened?.close?.();
  }

  #open(): Promise<Opened> {
    if (this.#opened) return this.#opened;
    const opening = (this.#opened = this.#openSource());
    opening.then(
      ({ source }) => {
        if (this.#opened === opening) this.#source = source;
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
      const store = await this.#openStore({ leaseSchema, createTables, statementTimeoutMs });
      return openImplicitly(store, this.#options);
    }
    const source = await ids;
    if (typeof source?.take !== 'function') throw invalidOption('ids', 'a source of IDs', source);
    return { source };
  }
}
