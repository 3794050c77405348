import type { Blocked, Generator, IdProducer } from '../generate/generator.js';
import type { Geometry } from '../id/geometry.js';
import { RingReadBuffer } from './read-buffer.js';
import type { Ring } from './ring.js';

export interface RefillSettings {
  readonly geometry: Geometry;
  /** The ring is refilled when it holds fewer IDs than this. */
  readonly lowWater: number;
  /** A refill drops the IDs that are older than this. */
  readonly staleMs: number;
}

/** Hands out the ring's IDs in the thread that opened it, and refills the ring from a generator. */
export class Refiller implements IdProducer {
  readonly #ring: Ring;
  readonly #buffer: RingReadBuffer;
  readonly #generator: Generator;
  readonly #settings: RefillSettings;
  #rewinds = 0;
  /** How many more IDs this thread takes before it looks at the ring's length again. */
  #untilRefill = 0;

  constructor(ring: Ring, generator: Generator, settings: RefillSettings) {
    this.#ring = ring;
    this.#buffer = new RingReadBuffer(ring);
    this.#generator = generator;
    this.#settings = settings;
  }

  /** An ID counts as used once it enters the ring. */
  get minted(): number {
    return this.#generator.minted;
  }

  get waitMs(): number {
    return this.#generator.waitMs;
  }

  next(): bigint | Blocked {
    if (--this.#untilRefill < 0 || this.#generator.rewinds !== this.#rewinds) this.refill();
    const id = this.#buffer.pop();
    if (id !== undefined) return id;
    // The ring is empty, so ask the generator. It waits if the next tick is near, and otherwise
    // returns why it cannot mint.
    this.#untilRefill = 0;
    const minted = this.#generator.next();
    // An alert's listener may have refilled the ring during that call. Those IDs are lower, and would
    // come out of order.
    if (typeof minted === 'bigint') this.#buffer.discard(minted);
    return minted;
  }

  fill(ids: bigint[], count: number): Blocked | undefined {
    this.#untilRefill -= count - ids.length;
    // A failover cannot come in the middle of this loop, so the IDs that one call appends are in order.
    let blocked =
      this.#untilRefill < 0 || this.#generator.rewinds !== this.#rewinds ? this.refill() : undefined;
    for (;;) {
      this.#buffer.popInto(ids, count);
      if (ids.length === count) return undefined;
      if (blocked) return blocked;
      blocked = this.refill();
    }
  }

  close(): void {
    this.#buffer.discard();
    this.#ring.close();
  }

  refill(): Blocked | undefined {
    const { geometry, lowWater, staleMs } = this.#settings;
    const ring = this.#ring;
    const buffer = this.#buffer;
    // After a failover the IDs in the ring sort above the new ones.
    if (this.#generator.rewinds !== this.#rewinds) buffer.discard();
    this.#rewinds = this.#generator.rewinds;
    buffer.discard(geometry.place('time', Math.max(0, geometry.tickAt(this.#generator.now - staleMs))));
    const blocked = this.#generator.mintRuns(ring.size - buffer.length, (first, length, step) => {
      // Measure the room again: the generator may have raised an alert, whose listener took an ID and
      // so refilled the ring.
      const room = ring.size - buffer.length;
      if (room > 0) ring.publish(first, Math.min(length, room), step);
    });
    // Refill at the low-water mark. If a blocked generator left the ring low, wait until half of the rest is gone.
    this.#untilRefill = Math.max(buffer.length - lowWater, buffer.length >> 1);
    return blocked;
  }
}
