import { SnowleaseError } from '../error.js';
import { Lease, type LeaseParts } from './lease.js';
import { closedError, type Supplier } from './renewal-scheduler.js';
import { backoff, isWorthRetrying, MIN_GAP_MS, outOfReach } from './retry.js';
import type { LeaseStore, WorkerRow } from './store.js';
import { Turns } from './turns.js';

/** Refreshes the lease only for a caller who waits for it. It sets no timer of its own, and leaves nothing running. */
export class OnDemandScheduler implements Supplier {
  /** Why the latest attempt failed, if it did. */
  lastError: SnowleaseError | undefined;
  closed = false;
  readonly #parts: LeaseParts;
  readonly #turns: Turns;
  readonly #lease: Lease;
  /** How the latest attempt ended. Callers who waited for it take its outcome for their own. */
  #outcome: { readonly at: number; readonly failure: unknown } | undefined;
  /** When the clocks must be compared again, even if the reservation still covers the generator's time. */
  #dueAt = Infinity;
  #failuresInARow = 0;

  constructor(parts: LeaseParts) {
    this.#parts = parts;
    this.#turns = new Turns(parts.store, parts.runtime);
    this.#lease = new Lease({ ...parts, store: this.#turns.store, isOnDemand: true });
  }

  get node(): number | undefined {
    return this.#lease.node;
  }

  get reservedUntil(): number | undefined {
    return this.#lease.reservedUntil;
  }

  /** Whether a row of some table holds this very reservation. */
  isShownIn(row: WorkerRow): boolean {
    return this.#lease.isShownIn(row);
  }

  /** Sends later statements through another store on the same table. */
  use(store: LeaseStore): void {
    this.#turns.target = store;
  }

  renewIfOverdue(): void {}

  /** Leaves the renewal to the next caller who can wait. */
  renewSoon(): void {
    this.#dueAt = -Infinity;
  }

  get isDue(): boolean {
    return this.#parts.runtime.monotonic() >= this.#dueAt;
  }

  /** Refreshes until `isReserved` holds, or throws why it does not. With a reservation, it makes one attempt. */
  async reserve(isReserved: () => boolean): Promise<void> {
    const { runtime, settings } = this.#parts;
    const startedAt = runtime.monotonic();
    for (let attempts = 1; !this.closed; attempts++) {
      const failure = await this.#refresh(() => this.isDue || !isReserved());
      if (this.closed) break;
      if (isReserved()) return;
      if (!isWorthRetrying(failure, attempts, runtime.monotonic() - startedAt, settings)) throw failure;
      await runtime.sleep(backoff(attempts, runtime));
    }
    throw closedError();
  }

  /** Renews now, unless so much is left. A failure is left for the caller who needs an ID. */
  async topUp(neededMs: number): Promise<void> {
    await this.#refresh(() => !(this.#lease.leftMs >= neededMs));
  }

  /** Waits for the attempt that is under way, if there is one. */
  async settle(): Promise<void> {
    await this.#turns.take(() => Promise.resolve());
  }

  /** Hands the node back, until a caller needs a reservation again. */
  async suspend(): Promise<void> {
    // A release that is overtaken costs nothing: the reservation runs out.
    await this.#turns.take(() => this.#lease.release()).catch(() => {});
    await this.#turns.store.close();
  }

  close(): Promise<void> {
    this.closed = true;
    this.#lease.stop();
    return this.suspend();
  }

  /** Resolves to the reason why the caller may still have no reservation. */
  async #refresh(isNeeded: () => boolean): Promise<unknown> {
    const before = this.#outcome;
    // Many callers must not cut short the back-off from a database that is failing.
    const sinceMs = this.#parts.runtime.monotonic() - (before?.at ?? -Infinity);
    if (this.#failuresInARow > 0 && sinceMs >= 0 && sinceMs < MIN_GAP_MS / 2) return before?.failure;
    try {
      await this.#turns.take(
        () => this.#runAttempt(),
        () => !this.closed && this.#outcome === before && isNeeded(),
      );
      return this.#outcome?.failure ?? outOfReach();
    } catch (overtaken) {
      return overtaken;
    }
  }

  async #runAttempt(): Promise<void> {
    const { runtime, monitor } = this.#parts;
    let failure: unknown;
    try {
      await this.#lease.refresh();
      this.#failuresInARow = 0;
      this.lastError = undefined;
    } catch (error) {
      failure = error;
      this.#failuresInARow++;
      if (error instanceof SnowleaseError) this.lastError = error;
    }
    const at = runtime.monotonic();
    this.#outcome = { at, failure };
    this.#dueAt = failure
      ? Math.max(this.#dueAt, at + backoff(this.#failuresInARow, runtime))
      : at + this.#lease.leftMs;
    if (!failure || monitor.counters.acquisitions === 0) return;
    monitor.count('failedRenewals');
    // One alert per outage.
    if (this.#failuresInARow === 1 && failure instanceof SnowleaseError) {
      monitor.emit({ type: 'renewalFailed', error: failure });
    }
  }
}
