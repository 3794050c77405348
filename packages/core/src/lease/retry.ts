// When a caller who waits for a reservation tries again, and how soon.
import { SnowleaseError } from '../error.js';
import type { Runtime } from './runtime.js';
import { JITTER, type LeaseSettings } from './settings.js';

/** How long a waiting caller sits through failures of the database or of the clocks. */
const PATIENCE_MS = 3000;
/** The shortest gap between attempts that callers can bring about. */
export const MIN_GAP_MS = 50;
const MAX_BACKOFF_MS = 1000;

export function isWorthRetrying(
  failure: unknown,
  attempts: number,
  waitedMs: number,
  settings: LeaseSettings,
): boolean {
  const code = failure instanceof SnowleaseError ? failure.code : undefined;
  if (code === 'NO_FREE_NODE') return waitedMs < settings.acquireTimeoutMs;
  const mayPass = code === 'STORE_UNAVAILABLE' || code === 'CLOCK_FAULT' || code === 'NO_RESERVATION';
  // Always a second attempt: after a freeze the first meets a dead connection, or began before the freeze.
  return mayPass && (attempts < 2 || waitedMs < PATIENCE_MS);
}

export function backoff(failures: number, runtime: Runtime): number {
  return jitter(Math.min(MIN_GAP_MS * 2 ** (failures - 1), MAX_BACKOFF_MS), runtime);
}

export function jitter(ms: number, runtime: Runtime): number {
  return ms * (1 - JITTER + 2 * JITTER * runtime.random());
}

/** Why a caller has no reservation after an attempt that succeeded. */
export function outOfReach(): SnowleaseError {
  return new SnowleaseError(
    'NO_RESERVATION',
    "The lease was renewed, but the generator's time is past its end: a clock was far ahead, and no backup " +
      'node is free. Free a node, or wait for the clock to catch up.',
  );
}
