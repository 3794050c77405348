import type { PastIds } from '../../packages/core/dist/backfill/past-ids.js';
import type { SnowleaseError } from '../../packages/core/dist/error.js';
import type { resolveSettings } from '../../packages/core/dist/lease/settings.js';
import type { cachedSource } from '../../packages/core/dist/ring/cached-source.js';
import type { SegmentSource } from '../../packages/core/dist/segments/segment-source.js';
import type { leasedSource } from '../../packages/core/dist/source/open.js';

export type { Layout, SnowflakeEvent } from '../../packages/core/dist/index.js';
export type { LeaseFolder } from '../../packages/core/dist/lease-file/folder.js';
export type { Runtime } from '../../packages/core/dist/lease/runtime.js';
export type { LeaseOptions } from '../../packages/core/dist/lease/settings.js';
export type { LeaseStore, SegmentRow, WorkerRow } from '../../packages/core/dist/lease/store.js';

/** The code under test: the built modules that take their clocks, store and folder as arguments. */
export interface Core {
  PastIds: typeof PastIds;
  SegmentSource: typeof SegmentSource;
  SnowleaseError: typeof SnowleaseError;
  cachedSource: typeof cachedSource;
  leasedSource: typeof leasedSource;
  resolveSettings: typeof resolveSettings;
}

export const BUILT = new URL('../../packages/core/dist/', import.meta.url);

const MODULES = [
  'backfill/past-ids.js',
  'segments/segment-source.js',
  'error.js',
  'ring/cached-source.js',
  'source/open.js',
  'lease/settings.js',
];

export async function loadCore(folder = BUILT): Promise<Core> {
  const modules = await Promise.all(MODULES.map((path) => import(new URL(path, folder).href)));
  return Object.assign({}, ...modules);
}
