import { geometryOf } from '../id/geometry.js';
import type { Layout } from '../id/layout.js';

export interface LayoutGeometry {
  /** The bits of all the fields together. */
  readonly width: number;
  /** How many processes can mint at one time. */
  readonly nodeCount: number;
  /** For one node. */
  readonly idsPerTick: number;
  /** The values of the shard field, or undefined if there is none. */
  readonly shardCount: number | undefined;
  /** The first Unix millisecond for which the layout has no ID. */
  readonly endsAt: number;
}

/** The limits that follow from a layout's fields. */
export function layoutGeometry(layout: Layout): LayoutGeometry {
  const geometry = geometryOf(layout);
  return {
    width: geometry.width,
    nodeCount: geometry.nodeCount,
    idsPerTick: geometry.sizeOf('sequence'),
    shardCount: geometry.has('shard') ? geometry.sizeOf('shard') : undefined,
    endsAt: geometry.startOf(geometry.lastTick + 1),
  };
}
