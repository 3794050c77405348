// Rows are placed by these functions, so their results are stored data and can never change.

const SLOT_BITS = 11n;
/** The slots of a layout that has no shard field. */
export const SLOTS = 2 ** Number(SLOT_BITS);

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
  const upper = id >> SLOT_BITS;
  const turn = scramble(scramble(Number(upper >> 32n)) ^ Number(upper & 0xffffffffn));
  return (turn + Number(id - (upper << SLOT_BITS))) % SLOTS;
}
