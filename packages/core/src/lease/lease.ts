import { SnowleaseError } from '../error.js';
import type { Minter } from '../generate/reservation.js';
import { Acquirer } from './acquire.js';
import type { NodeClaim, RenewableReservation } from './node-claim.js';
import { checkLifetime, endOfLayout, inLastYear } from './lifetime.js';
import type { Monitor } from './monitor.js';
import { joinNamespace } from './namespace.js';
import type { Runtime } from './runtime.js';
import type { LeaseSettings } from './settings.js';
import type { LeaseStore, Snapshot, WorkerRow } from './store.js';
import { TrustedTime } from './trusted-time.js';

/** Keeps a record of the reservation outside the database, from which a restarted process can go on. */
export interface ReservationRecord {
  resume(): RenewableReservation | undefined;
  /** Throws if `keep` is bound to fail. Call before claiming a node, which could not be given back. */
  check(): void;
  keep(claim: NodeClaim): RenewableReservation;
}

export interface LeaseParts {
  readonly store: LeaseStore;
  readonly settings: LeaseSettings;
  readonly runtime: Runtime;
  readonly monitor: Monitor;
  readonly minter: Minter;
  readonly record?: ReservationRecord | undefined;
}

const PEER_SAMPLE = 15;

/** Keeps a minter supplied with a reservation. When to do so is the `RenewalScheduler`'s business. */
export class Lease {
  readonly #parts: LeaseParts;
  readonly #time: TrustedTime;
  readonly #acquirer: Acquirer;
  #claim: RenewableReservation | undefined;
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
    return this.#claim?.node;
  }

  /** How much of the reservation is left. Call after a successful `refresh`. */
  get reservedForMs(): number {
    return (this.#claim?.limit ?? -Infinity) - this.#time.now();
  }

  /** One attempt to renew the node, or to get one. Attempts must not overlap. */
  async refresh(): Promise<void> {
    const { store, settings, monitor } = this.#parts;
    if (!this.#time.known) {
      if (!this.#claim) this.#resume();
      await this.#vote(() => store.readLatest(settings.namespace, PEER_SAMPLE));
    }
    if (this.#claim) await this.#renew(this.#claim);
    if (!this.#claim) await this.#acquire();
    else if (this.#needsBackup()) await this.#moveToBackup(this.#claim);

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
    const claims = [this.#claim, this.#acquirer.inDoubt];
    this.#claim = undefined;
    for (const claim of claims) if (claim) await this.#giveBack(claim);
  }

  #resume(): void {
    const { record, runtime, minter, monitor } = this.#parts;
    const reservation = (this.#claim = record?.resume());
    if (!reservation) return;
    this.#lastNode = reservation.node;
    minter.hold(reservation, runtime.now());
    monitor.emit({ type: 'acquired', node: reservation.node, reservedUntil: reservation.limit });
  }

  async #renew(claim: RenewableReservation): Promise<void> {
    const { settings, monitor, minter } = this.#parts;
    const { node } = claim;
    // A lost write is not a lost node: it may have lost to a deadlock, or to a late write of our own.
    while (claim.recognizes((await this.#read(node, node))[0])) {
      if (await claim.reserve(this.#time.now() + settings.reservationMs, this.#time.skew)) {
        monitor.emit({ type: 'renewed', node, reservedUntil: claim.limit });
        return;
      }
    }
    minter.drop();
    this.#claim = undefined;
    monitor.emit({ type: 'lost', node });
  }

  async #acquire(): Promise<void> {
    const { store, settings, monitor, minter, record } = this.#parts;
    checkLifetime(settings.geometry, this.#time.now());
    // After that check, so that a bad epoch is not pinned. Every time, because the tables may have been dropped.
    await joinNamespace(store, settings);

    record?.check();
    const claimed = await this.#acquirer.acquire();
    const claim = record?.keep(claimed) ?? claimed;
    const { node, limit } = claim;
    const fromNode = this.#needsBackup() ? this.#lastNode : undefined;
    this.#claim = claim;
    this.#lastNode = node;
    if (this.#stopped) return;

    if (fromNode !== undefined) minter.rewind(this.#time.now());
    minter.hold(claim, this.#time.now());
    // The failover first: a listener may mint, and no lower ID may come unannounced.
    if (fromNode !== undefined) monitor.emit({ type: 'failover', fromNode, toNode: node });
    monitor.emit({ type: 'acquired', node, reservedUntil: limit });
  }

  /** Whether the minter's logical time is further ahead of the trusted time than borrowing is meant to cover. */
  #needsBackup(): boolean {
    const { settings, minter } = this.#parts;
    return settings.onClockFault === 'failover' && minter.latest - this.#time.now() > settings.clockBorrowMs;
  }

  async #moveToBackup(current: RenewableReservation): Promise<void> {
    try {
      await this.#acquire();
    } catch (error) {
      // The minter keeps borrowing on its node until a backup is free.
      if (error instanceof SnowleaseError && error.code === 'NO_FREE_NODE') return;
      throw error;
    }
    await this.#giveBack(current);
  }

  async #giveBack(claim: RenewableReservation): Promise<void> {
    // A release that fails costs nothing: the reservation runs out.
    const released = await claim.release(this.#time.skew).catch(() => false);
    if (released) this.#parts.monitor.emit({ type: 'released', node: claim.node });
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
