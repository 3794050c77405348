import { assumedLayout } from '../id/assumed-layout.js';
import { geometryOf, type Geometry } from '../id/geometry.js';
import type { Layout } from '../id/layout.js';
import { parseId, type IdInput } from '../id/parse.js';
import { wholeNumber } from '../validate.js';
import { scramble, slotCountOf, slotOf, SLOTS } from './slot.js';

const assignments = new Map<string, Uint16Array>();

/**
 * The shard, from 0 to `shards - 1`, that an ID belongs on. Going from n to n + 1 shards moves 1/(n + 1) of the IDs,
 * all to the new shard. For a layout with a shard field, pass the layout: the result then depends on that field alone.
 *
 * @example
 * shardOf('319807291392151557', 16);
 */
export function shardOf(
  id: IdInput,
  shards: number,
  layout: Layout = assumedLayout('shardOf', 'routing'),
): number {
  const geometry = geometryOf(layout);
  const assignment = shardsBySlot(geometry, shards);
  return assignment[geometry.has('shard') ? geometry.read(parseId(id), 'shard') : slotOf(parseId(id))]!;
}

export function shardsBySlot(geometry: Geometry, shards: number): Uint16Array {
  const slots = slotCountOf(geometry);
  wholeNumber('The number of shards', shards, 1, Math.min(slots, SLOTS));
  const key = `${slots}/${shards}`;
  let assignment = assignments.get(key);
  if (!assignment) assignments.set(key, (assignment = assign(slots, shards)));
  return assignment;
}

/**
 * Gives each slot its shard. Shard 0 starts with every slot, and each new shard takes what the others hold above an even
 * share. Users' rows are placed by the result, so it can never change.
 */
function assign(slots: number, shards: number): Uint16Array {
  // Scrambled, so that consecutive slots do not all lead to one shard.
  const owned = [Array.from({ length: slots }, (_, slot) => slot).sort((a, b) => scramble(a) - scramble(b))];
  for (let count = 2; count <= shards; count++) {
    owned.push(owned.flatMap((own, shard) => own.splice(Math.ceil((slots - shard) / count))));
  }
  const assignment = new Uint16Array(slots);
  owned.forEach((own, shard) => own.forEach((slot) => (assignment[slot] = shard)));
  return assignment;
}
