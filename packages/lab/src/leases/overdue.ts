import type { Lease, LeaseList } from '@snowlease/core/inspect';

/** How far a holder's trusted time may be from the database's, by default. */
const CLOCK_TOLERANCE_MS = 2000;
/** After a longer gap between reads, as in a hidden tab, a renewal may be long past when it is seen. */
const LONGEST_GAP_MS = 5000;

export interface ShownLease extends Omit<Lease, 'state'> {
  readonly state: Lease['state'] | 'overdue';
  /** Whether the page has just seen its holder extend the reservation. */
  readonly isRenewed: boolean;
  /** How long the page has seen the reservation stand still. The holder may have been silent for longer. */
  readonly silentMs: number;
}

/** A row does not say when it was written, or how often it is renewed, so both show only over several reads. */
export class RenewalWatch {
  /** By node and holder, the last reservation, and the database's time when it was first seen. */
  #seen = new Map<string, { reservedUntil: number; since: number }>();
  #lastReadAt = -Infinity;

  observe({ leases, databaseTime }: LeaseList): ShownLease[] {
    const earlier = this.#seen;
    const wasWatching = databaseTime - this.#lastReadAt <= LONGEST_GAP_MS;
    this.#seen = new Map();
    this.#lastReadAt = databaseTime;
    return leases.map((lease) => {
      const { reservedUntil } = lease;
      const key = `${lease.namespace} ${lease.node} ${lease.holder}`;
      const before = earlier.get(key);
      const since = before?.reservedUntil === reservedUntil ? before.since : databaseTime;
      this.#seen.set(key, { reservedUntil, since });

      const silentMs = Math.max(0, databaseTime - since);
      // `renewEveryMs` is at most half of the reservation, and jitter adds at most a quarter to it. So whatever its
      // options, a working holder is never silent for twice the time that it has left.
      const isOverdue =
        lease.state === 'held' && silentMs > 2 * (reservedUntil - databaseTime + CLOCK_TOLERANCE_MS);
      const isRenewed = wasWatching && before !== undefined && reservedUntil > before.reservedUntil;
      return { ...lease, state: isOverdue ? 'overdue' : lease.state, isRenewed, silentMs };
    });
  }
}
