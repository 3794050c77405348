import { SnowleaseError } from '../error.js';
import { IdleWatch } from './idle-watch.js';
import { Lease, type LeaseParts } from './lease.js';
import { backoff, isWorthRetrying, jitter, MIN_GAP_MS, outOfReach } from './retry.js';

export function closedError(): SnowleaseError {
  return new SnowleaseError('CLOSED', 'This source of IDs is closed. Open another.');
}

/** What a source needs of whatever keeps its generator supplied. */
export type Supplier = Pick<
  RenewalScheduler,
  'node' | 'reservedUntil' | 'lastError' | 'closed' | 'renewIfOverdue' | 'renewSoon' | 'reserve' | 'close'
> & {
  /** Set only where nothing runs in the background: whether a caller who can wait should call `reserve` in any case. */
  readonly isDue?: boolean;
};

/** Decides when the lease is refreshed: on a timer, early when a caller needs it, and never twice at once. */
export class RenewalScheduler {
  readonly idle: IdleWatch;
  /** Why the latest attempt failed, if it did. */
  lastError: SnowleaseError | undefined;
  readonly #parts: LeaseParts;
  readonly #lease: Lease;
  #attempt: Promise<void> | undefined;
  #waiting: Promise<void> | undefined;
  #suspending: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #cancelTimer: (() => void) | undefined;
  #dueAt = Infinity;
  #lastAttemptAt = -Infinity;
  #failuresInARow = 0;
  /** Before the first node there is no timer and no alert: the caller who is opening gets the error. */
  #hasHeldNode = false;

  /** After `idleReleaseMs` with no use the lease is suspended. By default it never is. */
  constructor(parts: LeaseParts, idleReleaseMs = 0) {
    this.idle = new IdleWatch(idleReleaseMs, parts.runtime);
    this.#parts = parts;
    this.#lease = new Lease(parts);
  }

  get node(): number | undefined {
    return this.#lease.node;
  }

  get reservedUntil(): number | undefined {
    return this.#lease.reservedUntil;
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  /** Starts a renewal whose timer a freeze or a busy loop has starved. */
  renewIfOverdue(): void {
    if (this.#parts.runtime.monotonic() >= this.#dueAt) this.renewSoon();
  }

  /** Starts a renewal in the background, unless one is under way or has just ended. */
  renewSoon(): void {
    if (this.#attempt || this.#suspending || this.closed) return;
    // A fleet's callers must not cut short the back-off from a database that is failing.
    if (this.#failuresInARow > 0 && this.#parts.runtime.monotonic() < this.#dueAt) return;
    const gap = this.#lastAttemptAt + MIN_GAP_MS - this.#parts.runtime.monotonic();
    if (gap <= 0) this.#refreshInBackground();
    else if (this.#dueAt > this.#lastAttemptAt + MIN_GAP_MS) this.#schedule(gap);
  }

  /** Refreshes until `isReserved` holds, or throws why it does not. Callers who wait together share the attempts. */
  reserve(isReserved: () => boolean): Promise<void> {
    this.idle.noteUse();
    return (this.#waiting ??= this.#retry(isReserved).finally(() => (this.#waiting = undefined)));
  }

  /** Renews now, unless three quarters of a reservation are left. */
  async topUp(): Promise<void> {
    if (this.#suspending || this.closed) return;
    if (this.#lease.reservedForMs < 0.75 * this.#parts.settings.reservationMs) await this.#refresh();
  }

  /** Hands the node back and disconnects. Nothing is sent until a caller needs a reservation again. */
  suspend(): Promise<void> {
    return (this.#suspending ??= this.#release().finally(() => (this.#suspending = undefined)));
  }

  close(): Promise<void> {
    this.#lease.stop();
    this.#cancelTimer?.();
    return (this.#closing ??= this.suspend());
  }

  async #release(): Promise<void> {
    await this.#attempt?.catch(() => {});
    this.#cancelTimer?.();
    this.#dueAt = Infinity;
    this.#failuresInARow = 0;
    await this.#lease.release();
    await this.#parts.store.close();
  }

  async #retry(isReserved: () => boolean): Promise<void> {
    const { runtime, settings } = this.#parts;
    const startedAt = runtime.monotonic();
    for (let attempts = 1; ; attempts++) {
      while (this.#suspending) await this.#suspending;
      if (this.closed) break;
      const failure = await this.#refresh().then(outOfReach, (error: unknown) => error);
      if (this.closed) break;
      if (isReserved()) return;

      if (!isWorthRetrying(failure, attempts, runtime.monotonic() - startedAt, settings)) throw failure;
      await runtime.sleep(backoff(attempts, runtime));
    }
    throw closedError();
  }

  #refreshInBackground(): void {
    // The failure is counted and reported by #runAttempt.
    this.#refresh().catch(() => {});
  }

  #refresh(): Promise<void> {
    return (this.#attempt ??= this.#runAttempt());
  }

  async #runAttempt(): Promise<void> {
    const { runtime, monitor } = this.#parts;
    this.#cancelTimer?.();
    try {
      await this.#lease.refresh();
      this.#failuresInARow = 0;
      this.lastError = undefined;
      this.#hasHeldNode = true;
    } catch (error) {
      this.#failuresInARow++;
      if (error instanceof SnowleaseError) this.lastError = error;
      this.#hasHeldNode ||= this.node !== undefined;
      if (this.#hasHeldNode) {
        monitor.count('failedRenewals');
        // One alert per outage.
        if (this.#failuresInARow === 1 && error instanceof SnowleaseError) {
          monitor.emit({ type: 'renewalFailed', error });
        }
      }
      throw error;
    } finally {
      this.#attempt = undefined;
      this.#lastAttemptAt = runtime.monotonic();
      const delay = this.#failuresInARow > 0 ? backoff(this.#failuresInARow, runtime) : this.#interval();
      if (this.#hasHeldNode && !this.closed) this.#schedule(delay);
    }
  }

  #schedule(delayMs: number): void {
    const { runtime } = this.#parts;
    this.#cancelTimer?.();
    this.#dueAt = runtime.monotonic() + delayMs;
    this.#cancelTimer = runtime.schedule(delayMs, () => this.#onTimer());
  }

  #onTimer(): void {
    if (this.#waiting || !this.idle.isIdle(this.#parts.minter.minted)) return this.#refreshInBackground();
    // A store that fails to close has nothing more to send either.
    this.suspend().catch(() => {});
  }

  /** A new holder's short first reservation is renewed in time, however long `renewEveryMs` is. */
  #interval(): number {
    const halfOfReservation = Math.max(this.#lease.reservedForMs / 2, MIN_GAP_MS);
    return jitter(Math.min(this.#parts.settings.renewEveryMs, halfOfReservation), this.#parts.runtime);
  }
}
