// Rows are placed by these functions, so their results are stored data and can never change.

const SLOT_BITS = 11;
/** The slots of a layout that has no shard field. */
export const SLOTS = 2 ** SLOT_BITS;

// Splits an ID with no bigint shifts, which the engine leaves to its slow path.
const words = new DataView(new ArrayBuffer(8));

/** MurmurHash3's 32-bit finalizer: every input bit affects every output bit. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/**
 * The ID's lowest 11 bits, turned by a hash of the rest. The hash spreads IDs that all end alike, and the IDs of
 * a busy tick fill the slots exactly evenly.
 */
export function slotOf(id: bigint): number {
  words.setBigUint64(0, id);
  const high = words.getUint32(0);
  const low = words.getUint32(4);
  const turn = scramble(scramble(high >>> SLOT_BITS) ^ ((high << (32 - SLOT_BITS)) | (low >>> SLOT_BITS)));
  return (turn + low) & (SLOTS - 1);
}
