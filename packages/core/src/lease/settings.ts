import { SnowleaseError } from '../error.js';
import type { ClockPolicy } from '../generate/clock.js';
import { geometryOf, type Geometry } from '../id/geometry.js';
import { defaultLayout, type Layout } from '../id/layout.js';
import { invalidOption, wholeNumber } from '../validate.js';
import { formatFields } from './definition-text.js';
import { formatRanges, narrow, subtract, toRanges, type NodeList, type NodeRange } from './nodes.js';
import type { NamespaceDefinition } from './store.js';

export interface LeaseOptions {
  /** IDs are unique within a namespace. Matches `[a-z0-9_-]{1,64}`. Default `'default'`. */
  namespace?: string;
  /** Default `defaultLayout`. Pinned by the namespace. */
  layout?: Layout;
  /** Nodes that another generator uses, never to be leased. Pinned by the namespace. */
  excludedNodes?: NodeList;
  /** Nodes kept for IDs of past times, never leased live. Pinned by the namespace. */
  backfillNodes?: NodeList;
  /** Lease only nodes of this datacenter. */
  datacenterId?: number;
  /** With `datacenterId`: lease this one node, waiting for it if need be. */
  workerId?: number;
  /** How far ahead a renewal reserves, and so how long an outage can be ridden out. Default 30,000. */
  reservationMs?: number;
  /** Default a tenth of `reservationMs`. */
  renewEveryMs?: number;
  /** How long to wait while every node is held. Default `reservationMs` plus 5,000. */
  acquireTimeoutMs?: number;
  /** A step back of up to this is waited out. Default 5. */
  clockWaitMs?: number;
  /** A step back of up to this is absorbed; a larger one is a fault. Default 500. */
  clockBorrowMs?: number;
  /** Two clocks agree when they differ by at most this. Default 2,000. */
  clockToleranceMs?: number;
  /** Default `'failover'`. */
  onClockFault?: 'failover' | 'refuse';
}

export const LEASE_OPTIONS = [
  'namespace',
  'layout',
  'excludedNodes',
  'backfillNodes',
  'datacenterId',
  'workerId',
  'reservationMs',
  'renewEveryMs',
  'acquireTimeoutMs',
  'clockWaitMs',
  'clockBorrowMs',
  'clockToleranceMs',
  'onClockFault',
] as const satisfies (keyof LeaseOptions)[];

export interface LeaseSettings extends ClockPolicy {
  readonly namespace: string;
  readonly geometry: Geometry;
  readonly definition: NamespaceDefinition;
  /** The nodes that this holder may lease. */
  readonly nodes: readonly NodeRange[];
  /** Whether `workerId` names the one node. */
  readonly isPinned: boolean;
  readonly backfillNodes: readonly NodeRange[];
  readonly firstReservationMs: number;
  readonly reservationMs: number;
  readonly renewEveryMs: number;
  readonly acquireTimeoutMs: number;
  readonly clockToleranceMs: number;
}

/** Each wait between attempts varies by up to this share, so that a fleet does not keep in step. */
export const JITTER = 0.25;

export const DEFAULT_RESERVATION_MS = 30_000;

const DAY_MS = 86_400_000;
// Short, so that a process in a crash loop holds few nodes at a time.
const FIRST_RESERVATION_MS = 10_000;

export function resolveSettings(options: LeaseOptions): LeaseSettings {
  const geometry = mintable(options.layout ?? defaultLayout);
  const { epoch, tickMs, fields } = geometry.layout;
  const excluded = toRanges('excludedNodes', options.excludedNodes ?? [], geometry);
  const backfill = toRanges('backfillNodes', options.backfillNodes ?? [], geometry);
  const allowed = narrow(geometry, options.datacenterId, options.workerId);
  const nodes = subtract([allowed], [...excluded, ...backfill]);
  if (nodes.length === 0) {
    throw new SnowleaseError(
      'INVALID_OPTION',
      `No node is left to lease: excludedNodes and backfillNodes cover all of ${formatRanges([allowed])}.`,
    );
  }

  const onClockFault = options.onClockFault ?? 'failover';
  if (onClockFault !== 'failover' && onClockFault !== 'refuse') {
    throw invalidOption('onClockFault', "'failover' or 'refuse'", onClockFault);
  }
  const duration = (name: keyof LeaseOptions, fallback: number, min: number, max: number) =>
    wholeNumber(name, options[name] ?? fallback, min, max);
  const reservationMs = Math.max(duration('reservationMs', DEFAULT_RESERVATION_MS, 100, DAY_MS), 3 * tickMs);
  const clockBorrowMs = duration('clockBorrowMs', 500, 0, DAY_MS);

  return {
    namespace: checkName('namespace', options.namespace ?? 'default'),
    geometry,
    definition: {
      layout: formatFields(fields),
      epoch,
      tickMs,
      excludedNodes: formatRanges(excluded),
      backfillNodes: formatRanges(backfill),
    },
    nodes,
    isPinned: options.workerId !== undefined,
    backfillNodes: subtract(backfill, excluded),
    firstReservationMs: Math.max(Math.min(FIRST_RESERVATION_MS, reservationMs), 3 * tickMs),
    reservationMs,
    renewEveryMs: duration('renewEveryMs', Math.round(reservationMs / 10), 1, Math.floor(reservationMs / 2)),
    acquireTimeoutMs: duration('acquireTimeoutMs', reservationMs + 5000, 0, 2 * DAY_MS),
    clockWaitMs: duration('clockWaitMs', Math.min(5, clockBorrowMs), 0, Math.min(clockBorrowMs, 1000)),
    clockBorrowMs,
    clockToleranceMs: duration('clockToleranceMs', 2000, 1, DAY_MS),
    onClockFault,
  };
}

/** Lower case alone, so that no collation can make two names one. */
export function checkName(option: string, name: unknown): string {
  if (typeof name === 'string' && /^[a-z0-9_-]{1,64}$/.test(name)) return name;
  throw invalidOption(option, '1 to 64 of the characters a-z, 0-9, _ and -', name);
}

function mintable(layout: Layout): Geometry {
  const geometry = geometryOf(layout);
  const refuse = (why: string) =>
    new SnowleaseError('INVALID_LAYOUT', `This layout can decode IDs but not mint them: ${why}.`);
  if (geometry.has('shard') && geometry.layout.fields.at(-1)?.name !== 'shard') {
    throw refuse('its shard field is not the last');
  }
  if (geometry.nodeCount > 2 ** 31) throw refuse('its node fields have more than 31 bits');
  return geometry;
}
