import { show, SnowleaseError } from '../error.js';
import { looksLikeSeconds } from './time.js';

const FIELD_NAMES = ['time', 'datacenter', 'worker', 'process', 'sequence', 'shard'] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

/** How the bits of an ID are divided. */
export interface Layout {
  /** Unix time, in milliseconds, at which the time field is zero. */
  readonly epoch: number;
  /** Milliseconds in one unit of the time field. */
  readonly tickMs: number;
  /** The most significant field first. */
  readonly fields: readonly { readonly name: FieldName; readonly bits: number }[];
}

const LATEST_DATE = 8.64e15;
const MAX_BITS: Partial<Record<FieldName, number>> = { time: 52, shard: 16 };
const MAX_TICK_MS = 60_000;

/**
 * Checks a layout and returns a frozen copy of it.
 *
 * @example
 * const layout = defineLayout({ ...defaultLayout, epoch: Date.UTC(2015, 0, 1) });
 */
export function defineLayout(layout: Layout): Layout {
  const fault = faultOf(layout);
  if (fault) throw new SnowleaseError('INVALID_LAYOUT', `The layout is not valid: ${fault}.`);
  const fields = layout.fields.map(({ name, bits }) => Object.freeze({ name, bits }));
  return Object.freeze({ epoch: layout.epoch, tickMs: layout.tickMs, fields: Object.freeze(fields) });
}

function faultOf(layout: Layout): string | undefined {
  const hasFields: boolean = Array.isArray(layout?.fields);
  if (!hasFields) return `expected { epoch, tickMs, fields }, got ${show(layout)}`;
  const { epoch, tickMs, fields } = layout;
  if (!Number.isSafeInteger(epoch) || epoch < 0) {
    return `epoch must be Unix time in whole milliseconds, such as Date.UTC(2026, 0, 1), but is ${show(epoch)}`;
  }
  if (looksLikeSeconds(epoch)) {
    return `epoch ${epoch} looks like seconds; in milliseconds it is ${epoch * 1000}`;
  }
  if (!Number.isInteger(tickMs) || tickMs < 1 || tickMs > MAX_TICK_MS) {
    return `tickMs must be a whole number from 1 to ${MAX_TICK_MS}, but is ${show(tickMs)}`;
  }

  const seen = new Set<FieldName>();
  let width = 0;
  for (const { name, bits } of fields) {
    if (!FIELD_NAMES.includes(name)) return `field ${show(name)} is none of ${FIELD_NAMES.join(', ')}`;
    if (seen.has(name)) return `field ${name} appears twice`;
    const most = MAX_BITS[name] ?? 32;
    if (!Number.isInteger(bits) || bits < 1 || bits > most) {
      return `field ${name} must have 1 to ${most} bits, but has ${show(bits)}`;
    }
    seen.add(name);
    width += bits;
  }
  if (fields[0]?.name !== 'time') return 'the first field must be time, or IDs would not sort by it';
  if (!seen.has('sequence')) return 'it has no sequence field';
  if (width > 64) return `its fields have ${width} bits, and an ID has 64`;
  if (epoch + 2 ** fields[0].bits * tickMs > LATEST_DATE) return 'its time field runs past the last Date';
  return undefined;
}

/** 41 bits of milliseconds since 2026-01-01 UTC, then 5 of datacenter, 5 of worker and 12 of sequence. */
export const defaultLayout: Layout = defineLayout({
  epoch: Date.UTC(2026, 0, 1),
  tickMs: 1,
  fields: [
    { name: 'time', bits: 41 },
    { name: 'datacenter', bits: 5 },
    { name: 'worker', bits: 5 },
    { name: 'sequence', bits: 12 },
  ],
});
