import { randomUUID } from 'node:crypto';

const DAY_MS = 86_400_000;

/** Options for a lease whose clock a test can move on, in place of waiting out a reservation. */
export function skippingLease() {
  let skipped = 0;
  const events: string[] = [];
  return {
    events,
    skip: (ms: number) => void (skipped += ms),
    options: {
      // Its rows lie in the future, so no other case may meet them.
      namespace: randomUUID(),
      clock: { now: () => Date.now() + skipped, monotonic: () => performance.now() + skipped },
      // The database's clock is left behind.
      clockToleranceMs: DAY_MS,
      onEvent: ({ type }) => events.push(type),
    },
  };
}
