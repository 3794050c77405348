import { checkEpoch } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import { resolveSettings, type LeaseOptions } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { checkStore } from '../source/open.js';
import { systemRuntime } from '../source/system.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { PastIds, type Backfill } from './past-ids.js';

export interface BackfillOptions
  extends
    Pick<LeaseOptions, 'namespace' | 'layout' | 'excludedNodes'>,
    Required<Pick<LeaseOptions, 'backfillNodes'>> {
  store: LeaseStore;
}

/**
 * Mints IDs for past times, on the nodes that the namespace sets aside, so that they meet no live ID and no ID of
 * another backfill.
 *
 * @example
 * const backfill = await openBackfill({ store: postgresStore(pool), backfillNodes: [[992, 1023]] });
 * const [id] = await backfill.take([new Date('2026-03-01')]);
 * await backfill.close();
 */
export async function openBackfill(options: BackfillOptions): Promise<Backfill> {
  checkStore(options?.store);
  refuseUnknownOptions(options, ['store', 'namespace', 'layout', 'excludedNodes', 'backfillNodes']);
  const { store } = options;
  const settings = resolveSettings(options);
  if (settings.backfillNodes.length === 0) {
    throw invalidOption('backfillNodes', 'the nodes that the namespace sets aside', options.backfillNodes);
  }
  const runtime = systemRuntime();
  try {
    checkEpoch(settings.geometry, runtime.now());
    await joinNamespace(store, settings);
  } catch (error) {
    await store.close();
    throw error;
  }
  return new PastIds(store, settings, runtime);
}
