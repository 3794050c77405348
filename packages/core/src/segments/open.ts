import type { SnowleaseError } from '../error.js';
import { parseIdFor, type IdInput } from '../id/parse.js';
import { checkName } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { checkStore } from '../source/open.js';
import { systemRuntime } from '../source/system.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import type { SegmentSettings } from './allocator.js';
import { SegmentSource, type Segments } from './segment-source.js';

export type { Segments };

export interface SegmentOptions {
  store: LeaseStore;
  /** The counter's name, Leaf's `biz_tag`. Matches `[a-z0-9_-]{1,64}`. */
  name: string;
  /** No number below this is handed out. Default 1. */
  start?: IdInput;
  /** The first and the smallest size of a segment. Default 1,000. */
  step?: number;
  /** Default 10,000,000. */
  maxStep?: number;
  /** The step doubles while segments last less than this, and halves while they last over twice as long. Default 15 minutes. */
  targetDurationMs?: number;
  /**
   * How many numbers to skip when the counter may have lost commits. A thousandth of it is added for each second since
   * the counter's last surviving write. Default 1,000,000,000.
   */
  margin?: number;
  /**
   * Hears the first failed fetch of each outage, a refused login, and a counter that has gone back.
   * Default: `process.emitWarning`.
   */
  onError?: (error: SnowleaseError) => unknown;
}

const OPTIONS = ['store', 'name', 'start', 'step', 'maxStep', 'targetDurationMs', 'margin', 'onError'];
const LARGEST_STEP = 1_000_000_000;

/**
 * Dense numbers from a counter row, fetched a segment at a time. They hold no time, and no clock can affect them.
 *
 * @example
 * const invoices = await openSegments({ store: postgresStore(pool), name: 'invoices' });
 * invoices.next(); // 1n
 */
export async function openSegments(options: SegmentOptions): Promise<Segments> {
  checkStore(options?.store);
  refuseUnknownOptions(options, OPTIONS);
  return new SegmentSource(options.store, segmentSettings(options), systemRuntime(), options.onError).start();
}

export function segmentSettings(options: Omit<SegmentOptions, 'store'>): SegmentSettings {
  const start = parseIdFor('start', options.start ?? 1);
  if (start === 0n) throw invalidOption('start', 'at least 1', options.start);
  const step = wholeNumber('step', options.step ?? 1000, 1, LARGEST_STEP);
  return {
    name: checkName('name', options.name),
    start,
    step,
    maxStep: wholeNumber('maxStep', options.maxStep ?? Math.max(step, 10_000_000), step, LARGEST_STEP),
    targetDurationMs: wholeNumber('targetDurationMs', options.targetDurationMs ?? 900_000, 1, 86_400_000),
    margin: wholeNumber('margin', options.margin ?? 1_000_000_000, 0, 1_000_000_000_000),
  };
}
