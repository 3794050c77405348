import type { Clock } from '../generate/clock.js';

/** Tells when a source has gone unused for long enough to hand its node back. */
export class IdleWatch {
  readonly #idleMs: number;
  readonly #clock: Clock;
  /** How many callers need the lease kept, because they may call `next`, which cannot wait for a new one. */
  keepers = 0;
  #lastUsedAt: number;
  #minted = 0;

  /** With an `idleMs` of 0 the source is never idle. */
  constructor(idleMs: number, clock: Clock) {
    this.#idleMs = idleMs;
    this.#clock = clock;
    this.#lastUsedAt = clock.monotonic();
  }

  noteUse(): void {
    this.#lastUsedAt = this.#clock.monotonic();
  }

  /** Use is inferred from the count of IDs minted, so that minting itself pays nothing for the watch. */
  isIdle(minted: number): boolean {
    if (minted !== this.#minted || this.keepers > 0) this.noteUse();
    this.#minted = minted;
    return this.#idleMs > 0 && this.#clock.monotonic() - this.#lastUsedAt >= this.#idleMs;
  }
}
