import type { LeaseStore } from '../lease/store.js';

export const LONG_TRANSACTION_REMEDY =
  'If one transaction must get IDs for longer, raise reservationMs, or keep the lease in another database';

const stores = new WeakSet<LeaseStore>();

/** Notes that a store can write only between the application's transactions. */
export function withOneWriter(store: LeaseStore): LeaseStore {
  stores.add(store);
  return store;
}

export const hasOneWriter = (store: LeaseStore): boolean => stores.has(store);
