// Rows are placed by these functions, so their results are stored data and can never change.

/** MurmurHash3's 32-bit finalizer: every input bit affects every output bit. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/** 32 evenly spread bits, however regular the IDs are. */
export function hashId(id: bigint): number {
  return scramble(scramble(Number(id >> 32n)) ^ Number(id & 0xffffffffn));
}
