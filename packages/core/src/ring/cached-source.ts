import type { LeaseFolder } from '../lease-file/folder.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { leasedSource } from '../source/open.js';
import { invalidOption, wholeNumber } from '../validate.js';
import { Refiller } from './refiller.js';
import { Ring } from './ring.js';

export interface RingOptions {
  /** A power of two. Default 65,536. */
  ringSize?: number;
  /** The ring is refilled when less than this percentage of it is left. Default 50. */
  paddingFactor?: number;
  /** The ring is also refilled this often, which drops the IDs that are older than this. Default 1,000. */
  refillEveryMs?: number;
  /** How far an ID's time may lead the clock. At most half of `reservationMs`. Default 5,000. */
  maxLeadMs?: number;
}

interface Parts {
  readonly store: LeaseStore;
  readonly settings: LeaseSettings;
  readonly runtime: Runtime;
  readonly folder?: LeaseFolder | undefined;
}

/** A leased source whose IDs pass through a ring. Call `source.start`, and then `keepFull` to begin the refills. */
export function cachedSource(parts: Parts, options: RingOptions) {
  const { settings, runtime } = parts;
  const size = wholeNumber('ringSize', options.ringSize ?? 65_536, 2, 2 ** 24);
  if (size & (size - 1)) throw invalidOption('ringSize', 'a power of two', size);
  const lowWater = (size * wholeNumber('paddingFactor', options.paddingFactor ?? 50, 1, 99)) / 100;
  const staleMs = wholeNumber('refillEveryMs', options.refillEveryMs ?? 1000, 1, 86_400_000);
  const mostLead = Math.floor(settings.reservationMs / 2);
  const maxLeadMs = wholeNumber('maxLeadMs', options.maxLeadMs ?? Math.min(5000, mostLead), 0, mostLead);

  const ring = Ring.allocate(size);
  let refiller: Refiller;
  const source = leasedSource({
    ...parts,
    settings: { ...settings, maxLeadMs },
    producerFor: (generator) =>
      (refiller = new Refiller(ring, generator, { geometry: settings.geometry, lowWater, staleMs })),
  });

  let cancelTimer = () => {};
  function keepFull(): void {
    if (ring.closed) return;
    if (refiller.refill() === 'unreserved') source.supplier.renewSoon();
    cancelTimer();
    cancelTimer = runtime.schedule(staleMs, keepFull);
  }

  return { source, ring, lowWater, keepFull };
}
