import type { Clock, ClockPolicy } from './clock.js';

export interface ClockStepObserver {
  count(counter: 'clockWaits' | 'clockBorrows'): void;
  steppedBack(byMs: number): void;
}

/** Sorts a step back of the clock into its tier, and reports each step once. */
export class ClockStepPolicy {
  readonly #policy: ClockPolicy;
  readonly #clock: Clock;
  readonly #observer: ClockStepObserver;
  #tier: 'none' | 'wait' | 'borrow' | 'fault' = 'none';
  #waitUntil = 0;

  constructor(policy: ClockPolicy, clock: Clock, observer: ClockStepObserver) {
    this.#policy = policy;
    this.#clock = clock;
    this.#observer = observer;
  }

  refuses(behindMs: number): boolean {
    return behindMs > this.#policy.clockBorrowMs && this.#policy.onClockFault === 'refuse';
  }

  /** What to do while the clock reads `behindMs` less than it once did. */
  judge(behindMs: number): 'mint' | 'wait' | 'refuse' {
    if (behindMs <= 0) {
      this.#tier = 'none';
      return 'mint';
    }
    if (behindMs > this.#policy.clockBorrowMs) {
      if (this.#tier !== 'fault') {
        this.#tier = 'fault';
        this.#observer.steppedBack(behindMs);
      }
      return this.refuses(behindMs) ? 'refuse' : 'mint';
    }
    if (behindMs <= this.#policy.clockWaitMs) {
      if (this.#tier === 'none') {
        this.#tier = 'wait';
        // One more millisecond, because the wall clock is read rounded down.
        this.#waitUntil = this.#clock.monotonic() + behindMs + 1;
        this.#observer.count('clockWaits');
      }
      if (this.#tier === 'wait' && this.#clock.monotonic() < this.#waitUntil) return 'wait';
    }
    if (this.#tier === 'none' || this.#tier === 'wait') this.#observer.count('clockBorrows');
    this.#tier = 'borrow';
    return 'mint';
  }
}
