import type { Geometry } from '../id/geometry.js';
import { ShuffledCycle } from '../shard/shuffled-cycle.js';
import { slotOf, SLOTS } from '../shard/slot.js';

/**
 * Picks where a tick's sequence starts, given the tick's lowest ID: at a random point in the lower half, so that a
 * quiet service's IDs do not all end in the same bits.
 */
export function sequenceStarts(geometry: Geometry, random: () => number): (lowestId: bigint) => number {
  const half = geometry.sizeOf('sequence') / 2;
  if (geometry.place('sequence', 1) !== 1n || half < SLOTS) return () => Math.floor(random() * half);

  // Dealing out `shardOf`'s slots keeps shards level at any rate. Independent draws leave them a percent or two apart.
  const cycle = new ShuffledCycle(SLOTS, random);
  return (lowestId) => (cycle.draw() - slotOf(lowestId) + SLOTS) % SLOTS;
}
