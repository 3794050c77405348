import { scramble } from '../shard/slot.js';

/** Eight digits that keep long names apart, and `a_b.c` from `a.b_c`. Installed objects are found by them, so they cannot change. */
export function hashOf(...names: string[]): string {
  const bytes = new TextEncoder().encode(names.join('\0'));
  return bytes
    .reduce((sum: number, byte) => scramble(sum + byte), 0)
    .toString(16)
    .padStart(8, '0');
}
