import type { OnDemandScheduler } from '../lease/on-demand.js';
import type { Opening } from '../lease/opening.js';
import type { Runtime } from '../lease/runtime.js';
import { DEFAULT_RESERVATION_MS, type LeaseSettings } from '../lease/settings.js';
import type { LeaseStore, WorkerRow } from '../lease/store.js';
import { hasOneWriter } from '../store/one-writer.js';
import type { GeneratorSource } from './generator-source.js';
import { SourceHandle } from './handle.js';
import type { IdSource, Snowflake } from './id-source.js';
import { onDemandSource, type SourceOptions } from './open.js';
import { processWide } from './shared.js';

type Source = GeneratorSource<OnDemandScheduler>;

interface Parts {
  readonly store: LeaseStore;
  readonly settings: LeaseSettings;
  readonly runtime: Runtime;
  readonly opening: Opening;
}

/** Each can cost a newcomer a read. There are several only where tenants' databases are copies of one. */
const MAX_CANDIDATES = 4;

/**
 * An adapter's lease through a store that works on demand. A program may make a new client for each request, so the
 * node stays with the process and not with a client. It is never released: its reservation runs out.
 */
export class OnDemandLease {
  readonly source: IdSource & Pick<Snowflake, 'next'>;
  readonly isKept = true;
  readonly #shared: Source;
  readonly #store: LeaseStore;
  readonly #aheadMs: number;

  private constructor(shared: Source, { store, settings }: Parts) {
    this.#shared = shared;
    this.#store = store;
    // Unless transactions are meant to be long, a first reservation will do, so that a cold start needs no renewal.
    const isLong = hasOneWriter(store) || settings.reservationMs > DEFAULT_RESERVATION_MS;
    this.#aheadMs = isLong ? 0.75 * settings.reservationMs : settings.firstReservationMs / 2;
    this.source = { layout: shared.layout, next: shared.next, take: (count) => this.#lend().take(count) };
  }

  /** `key` is equal for stores that may reach one table, with the same options. */
  static async open(key: string, parts: Parts, onEvent: SourceOptions['onEvent']): Promise<OnDemandLease> {
    const byKey = processWide<Set<Source>>('on-demand.v1');
    const candidates = byKey.get(key) ?? new Set();
    byKey.set(key, candidates);
    // The loop also meets the sources that other newcomers add while it waits.
    for (const candidate of candidates) {
      await candidate.supplier.settle();
      if (!candidate.status.canMint) candidates.delete(candidate);
      else if (await showsReservation(parts, candidate)) return new OnDemandLease(candidate, parts);
    }

    const source = onDemandSource(parts);
    for (const oldest of candidates) if (candidates.size >= MAX_CANDIDATES) candidates.delete(oldest);
    candidates.add(source);
    return new OnDemandLease(await source.start(onEvent), parts);
  }

  /** Before a transaction, in which SQLite lets no lease be written. */
  async reserveAhead(): Promise<void> {
    await this.#lend().ensureReserved();
    await this.#shared.supplier.topUp(this.#aheadMs);
  }

  keep(): Snowflake {
    const handle = new SourceHandle(this.#shared, () => {});
    const { take } = handle;
    handle.take = (...args) => (this.#lend(), take(...args));
    return handle;
  }

  async releaseDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#lend().supplier.suspend();
    return work();
  }

  async close(): Promise<void> {}

  /** A renewal goes through the caller's own client, since that of an earlier request may be closed. */
  #lend(): Source {
    this.#shared.supplier.use(this.#store);
    return this.#shared;
  }
}

/** A copy of a table can look like its original in every way, but lacks the reservations that were made since. */
async function showsReservation({ store, settings, opening }: Parts, { supplier }: Source): Promise<boolean> {
  const isShown = (row: WorkerRow) => supplier.isShownIn(row);
  if (opening.survey.rows.some(isShown) || opening.survey.window.some(isShown)) return true;
  const { node } = supplier;
  return node !== undefined && (await store.read(settings.namespace, node, node)).rows.some(isShown);
}
