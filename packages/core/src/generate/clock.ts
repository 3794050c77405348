/** The two clocks that a generator reads. */
export interface Clock {
  /** Unix time in whole milliseconds. It may step either way. */
  now(): number;
  /** Milliseconds from any origin. It never steps back. */
  monotonic(): number;
}

export interface ClockPolicy {
  /** A step back of up to this is waited out. */
  readonly clockWaitMs: number;
  /** A step back of up to this is absorbed by keeping logical time. A larger one is a fault. */
  readonly clockBorrowMs: number;
  readonly onClockFault: 'failover' | 'refuse';
}
