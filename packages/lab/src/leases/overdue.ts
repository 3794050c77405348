import type { Lease, LeaseList } from '@snowlease/core/inspect';

/** Two missed renewals at the default of one every 3 s, and a little more. */
const LEAST_SILENCE_MS = 7000;

export type ShownLease = Omit<Lease, 'state'> & { readonly state: Lease['state'] | 'overdue' };

/** A row does not say when it was written, so a holder that has stopped renewing shows only over several reads. */
export class RenewalWatch {
  /** By node and reservation, the database's time when that reservation was first seen. */
  #firstSeen = new Map<string, number>();

  markOverdue({ leases, databaseTime }: LeaseList): ShownLease[] {
    const earlier = this.#firstSeen;
    this.#firstSeen = new Map();
    return leases.map((lease) => {
      const key = `${lease.namespace} ${lease.node} ${lease.reservedUntil}`;
      const seenAt = earlier.get(key) ?? databaseTime;
      this.#firstSeen.set(key, seenAt);
      // A longer reservation is renewed less often, and a database's own is never renewed.
      const allowedSilence = Math.max(LEAST_SILENCE_MS, (lease.reservedUntil - seenAt) / 4);
      const isOverdue = lease.state === 'held' && databaseTime - seenAt > allowedSilence;
      return isOverdue ? { ...lease, state: 'overdue' } : lease;
    });
  }
}
