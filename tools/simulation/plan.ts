import type { Layout } from '@snowlease/core';
import type { LeaseOptions } from '@snowlease/core/internal';
import type { World } from './world.ts';

export type Kind = 'plain' | 'on demand' | 'ring' | 'segments' | 'backfill';

/** What one seed's fleet looks like. */
export interface Plan {
  readonly options: LeaseOptions & { layout: Layout; reservationMs: number };
  /** The nodes that can be leased for live IDs. */
  readonly nodes: readonly number[];
  readonly idsPerTick: number;
  readonly holders: readonly Kind[];
  /** The share of holders that keep a lease file. */
  readonly leaseFileShare: number;
  /** The share of holders that name their node. */
  readonly pinnedShare: number;
}

export const EPOCH = Date.UTC(2000, 0, 1);
const LAST_NODE = 7;

/** Few nodes, few IDs in a tick and long ticks, so that two holders who overlap do mint the same ID. */
export function drawLayout(
  world: World,
  nodeBits = 3,
  ticksMs = [1, 10, 10, 100, 100, 1000],
): { layout: Layout; idsPerTick: number } {
  const worker = { name: 'worker', bits: nodeBits } as const;
  const sequence = { name: 'sequence', bits: world.pick([2, 2, 3, 4]) } as const;
  const fields = [
    { name: 'time', bits: 42 } as const,
    // Sonyflake's order too, with the sequence above the node.
    ...(world.chance(0.8) ? [worker, sequence] : [sequence, worker]),
  ];
  const tickMs = world.pick(ticksMs);
  return { layout: { epoch: EPOCH, tickMs, fields }, idsPerTick: 2 ** sequence.bits };
}

export function leaving(nodes: readonly number[]): LeaseOptions {
  const excludedNodes = [...Array(LAST_NODE - 1).keys()].filter((node) => !nodes.includes(node));
  return { excludedNodes, backfillNodes: [[LAST_NODE - 1, LAST_NODE]] };
}

export function drawPlan(world: World): Plan {
  const { layout, idsPerTick } = drawLayout(world);
  // Node 3 is a spare, which its holder leaves after a caution.
  const nodes = world.pick([[0], [3], [0, 1], [2, 3], [1, 2, 3], [0, 1, 2, 3]]);
  const reservationMs = Math.max(
    world.chance(0.05) ? 30_000 : world.pick([100, 300, 1000, 3000]),
    3 * layout.tickMs,
  );
  const kinds = world.pick<Kind[]>([
    ['plain'],
    ['plain'],
    ['plain', 'ring'],
    ['plain', 'ring'],
    ['plain', 'on demand'],
    ['on demand'],
    ['ring'],
    ['plain', 'ring', 'backfill'],
    ['segments', 'backfill'],
  ]);
  return {
    options: {
      layout,
      reservationMs,
      renewEveryMs: Math.floor(reservationMs / world.pick([2, 2, 3, 3, 3, 10])),
      acquireTimeoutMs: world.pick([0, reservationMs, reservationMs + 5000]),
      ...(world.chance(0.5) && { clockBorrowMs: reservationMs / 10, clockToleranceMs: reservationMs / 5 }),
      ...leaving(nodes),
    },
    nodes,
    idsPerTick,
    holders: Array.from({ length: world.between(2, nodes.length + 3) }, () => world.pick(kinds)),
    leaseFileShare: world.pick([0, 0, 0.5, 1]),
    pinnedShare: 0.1,
  };
}

export function nodeOf(id: bigint, { fields }: Layout): number {
  const index = fields.findIndex(({ name }) => name === 'worker');
  const lowBits = fields.slice(index + 1).reduce((sum, { bits }) => sum + bits, 0);
  return Number(id >> BigInt(lowBits)) % 2 ** fields[index]!.bits;
}

/** The start of an ID's tick, worked out apart from the code under test. */
export function timeOf(id: bigint, { epoch, tickMs, fields }: Layout): number {
  const lowBits = fields.slice(1).reduce((sum, { bits }) => sum + bits, 0);
  return epoch + Number(id >> BigInt(lowBits)) * tickMs;
}
