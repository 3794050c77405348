import { SnowleaseError } from '../error.js';
import type { Minter } from '../generate/reservation.js';
import { Acquirer } from './acquire.js';
import type { Holding, Tenure } from './holding.js';
import { checkLifetime, endOfLayout, inLastYear } from './lifetime.js';
import type { Monitor } from './monitor.js';
import { joinNamespace } from './namespace.js';
import type { Runtime } from './runtime.js';
import type { LeaseSettings } from './settings.js';
import type { LeaseStore, Snapshot, WorkerRow } from './store.js';
import { TrustedTime } from './trusted-time.js';

/** Keeps a record of the tenure outside the database, from which a restarted process can go on. */
export interface TenureRecord {
  resume(): Tenure | undefined;
  /** Throws if `keep` is bound to fail. Call before claiming a node, which could not be given back. */
  check(): void;
  keep(holding: Holding): Tenure;
}

export interface LeaseParts {
  readonly store: LeaseStore;
  readonly settings: LeaseSettings;
  readonly runtime: Runtime;
  readonly monitor: Monitor;
  readonly minter: Minter;
  readonly record?: TenureRecord | undefined;
}

const PEER_SAMPLE = 15;

/** Keeps a minter supplied with a reservation. When to do so is the `Keeper`'s business. */
export class Lease {
  readonly #parts: LeaseParts;
  readonly #time: TrustedTime;
  readonly #acquirer: Acquirer;
  #holding: Tenure | undefined;
  #lastNode: number | undefined;
  #stopped = false;
  #warnedOfLastYear = false;

  constructor(parts: LeaseParts) {
    const { store, settings, runtime, monitor } = (this.#parts = parts);
    this.#time = new TrustedTime(settings, runtime, monitor);
    this.#acquirer = new Acquirer({
      store,
      settings,
      runtime,
      namespace: settings.namespace,
      time: this.#time,
      read: (first, last) => this.#read(first, last),
    });
  }

  get node(): number | undefined {
    return this.#holding?.node;
  }

  /** How much of the reservation is left. Call after a successful `refresh`. */
  get reservedForMs(): number {
    return (this.#holding?.limit ?? -Infinity) - this.#time.now();
  }

  /** One attempt to renew the node, or to get one. Attempts must not overlap. */
  async refresh(): Promise<void> {
    const { store, settings, monitor } = this.#parts;
    if (!this.#time.known) {
      if (!this.#holding) this.#resume();
      await this.#vote(() => store.readLatest(settings.namespace, PEER_SAMPLE));
    }
    if (this.#holding) await this.#renew(this.#holding);
    if (!this.#holding) await this.#acquire();
    else if (this.#needsBackup()) await this.#moveToBackup(this.#holding);

    if (!this.#warnedOfLastYear && inLastYear(settings.geometry, this.#time.now())) {
      this.#warnedOfLastYear = true;
      monitor.emit({ type: 'epochRunningOut', endsAt: endOfLayout(settings.geometry) });
    }
  }

  /** Stops minting, for good. */
  stop(): void {
    this.#stopped = true;
    this.#parts.minter.drop();
  }

  /** Call after `stop`, with no attempt under way. */
  async release(): Promise<void> {
    const holdings = [this.#holding, this.#acquirer.inDoubt];
    this.#holding = undefined;
    for (const holding of holdings) if (holding) await this.#giveBack(holding);
  }

  #resume(): void {
    const { record, runtime, minter, monitor } = this.#parts;
    const tenure = (this.#holding = record?.resume());
    if (!tenure) return;
    this.#lastNode = tenure.node;
    minter.hold(tenure, runtime.now());
    monitor.emit({ type: 'acquired', node: tenure.node, reservedUntil: tenure.limit });
  }

  async #renew(holding: Tenure): Promise<void> {
    const { settings, monitor, minter } = this.#parts;
    const { node } = holding;
    // A lost write is not a lost node: it may have lost to a deadlock, or to a late write of our own.
    while (holding.recognizes((await this.#read(node, node))[0])) {
      if (await holding.reserve(this.#time.now() + settings.reservationMs, this.#time.skew)) {
        monitor.emit({ type: 'renewed', node, reservedUntil: holding.limit });
        return;
      }
    }
    minter.drop();
    this.#holding = undefined;
    monitor.emit({ type: 'lost', node });
  }

  async #acquire(): Promise<void> {
    const { store, settings, monitor, minter, record } = this.#parts;
    checkLifetime(settings.geometry, this.#time.now());
    // After that check, so that a bad epoch is not pinned. Every time, because the tables may have been dropped.
    await joinNamespace(store, settings);

    record?.check();
    const claimed = await this.#acquirer.acquire();
    const holding = record?.keep(claimed) ?? claimed;
    const { node, limit } = holding;
    const fromNode = this.#needsBackup() ? this.#lastNode : undefined;
    this.#holding = holding;
    this.#lastNode = node;
    if (this.#stopped) return;

    if (fromNode !== undefined) minter.rewind(this.#time.now());
    minter.hold(holding, this.#time.now());
    // The failover first: a listener may mint, and no lower ID may come unannounced.
    if (fromNode !== undefined) monitor.emit({ type: 'failover', fromNode, toNode: node });
    monitor.emit({ type: 'acquired', node, reservedUntil: limit });
  }

  /** Whether the minter's logical time is further ahead of the trusted time than borrowing is meant to cover. */
  #needsBackup(): boolean {
    const { settings, minter } = this.#parts;
    return settings.onClockFault === 'failover' && minter.latest - this.#time.now() > settings.clockBorrowMs;
  }

  async #moveToBackup(current: Tenure): Promise<void> {
    try {
      await this.#acquire();
    } catch (error) {
      // The minter keeps borrowing on its node until a backup is free.
      if (error instanceof SnowleaseError && error.code === 'NO_FREE_NODE') return;
      throw error;
    }
    await this.#giveBack(current);
  }

  async #giveBack(holding: Tenure): Promise<void> {
    // A release that fails costs nothing: the reservation runs out.
    const released = await holding.release(this.#time.skew).catch(() => false);
    if (released) this.#parts.monitor.emit({ type: 'released', node: holding.node });
  }

  #read(first: number, last: number): Promise<readonly WorkerRow[]> {
    const { store, settings } = this.#parts;
    return this.#vote(() => store.read(settings.namespace, first, last));
  }

  async #vote(read: () => Promise<Snapshot>): Promise<readonly WorkerRow[]> {
    const rows = await this.#time.vote(read);
    this.#parts.minter.follow(this.#time.offset);
    return rows;
  }
}
