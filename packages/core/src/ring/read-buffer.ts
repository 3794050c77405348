import type { Ring } from './ring.js';

const MAX_HELD = 64;

/**
 * Takes IDs from a ring in batches, because the ring's compare-and-swap is most of the cost of an ID. Only the writer's
 * thread may use one: the writer must be able to discard stale IDs, and cannot reach another thread's buffer.
 */
export class RingReadBuffer {
  readonly #ring: Ring;
  readonly #size: number;
  #held: bigint[] = [];
  #taken = 0;

  constructor(ring: Ring) {
    this.#ring = ring;
    this.#size = Math.min(MAX_HELD, Math.ceil(ring.size / 4));
  }

  /** The IDs in the buffer and in the ring. */
  get length(): number {
    return this.#held.length - this.#taken + this.#ring.length;
  }

  /** Undefined if the ring is empty. */
  pop(): bigint | undefined {
    if (this.#taken === this.#held.length) {
      this.#taken = 0;
      this.#ring.popInto((this.#held = []), this.#size);
      if (this.#held.length === 0) return undefined;
    }
    return this.#held[this.#taken++];
  }

  /** Appends as many IDs as the buffer and the ring have, until there are `count`. */
  popInto(ids: bigint[], count: number): void {
    while (ids.length < count && this.#taken < this.#held.length) ids.push(this.#held[this.#taken++]!);
    this.#ring.popInto(ids, count);
  }

  /** Discards the IDs below `id`, or all of them, in the ring too. */
  discard(id?: bigint): void {
    while (this.#taken < this.#held.length && (id === undefined || this.#held[this.#taken]! < id))
      this.#taken++;
    this.#ring.discard(id);
  }
}
