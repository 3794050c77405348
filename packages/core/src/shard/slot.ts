// Users' rows are placed on shards by these functions, so their results can never change.
import type { Geometry } from '../id/geometry.js';

const SLOT_BITS = 11;
/** An ID with no shard field is hashed to one of this many slots, and each slot belongs to one shard. */
export const SLOTS = 2 ** SLOT_BITS;

/** In a layout with a shard field, each of its values is a slot. */
export const slotCountOf = (geometry: Geometry) => (geometry.has('shard') ? geometry.sizeOf('shard') : SLOTS);

// Splits an ID into two 32-bit words without bigint shifts, which are slow in V8.
const words = new DataView(new ArrayBuffer(8));

/** MurmurHash3's 32-bit finalizer: every input bit affects every output bit. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/**
 * The ID's lowest 11 bits plus a hash of its other bits, modulo `SLOTS`. The hash spreads the IDs of a quiet service,
 * whose lowest bits may all be alike. The sum makes the consecutive IDs of a busy tick fill the slots exactly evenly.
 */
export function slotOf(id: bigint): number {
  words.setBigUint64(0, id);
  const high = words.getUint32(0);
  const low = words.getUint32(4);
  const offset = scramble(scramble(high >>> SLOT_BITS) ^ ((high << (32 - SLOT_BITS)) | (low >>> SLOT_BITS)));
  return (offset + low) & (SLOTS - 1);
}
